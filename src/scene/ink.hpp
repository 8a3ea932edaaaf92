#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>

namespace gridpress {

/// A colour in sRGB. Each part runs from 0 to 1.
struct Rgb {
    double red = 0;
    double green = 0;
    double blue = 0;

    [[nodiscard]] double lightness() const { return 0.3 * red + 0.59 * green + 0.11 * blue; }
    bool operator==(const Rgb&) const = default;
};

/// An opaque colour, kept in the terms in which it was given. It is black unless stated.
class Ink {
public:
    /// A grey prints from the black plate alone. Its level runs from 0 for black to 1 for white.
    struct Grey {
        double level;
        bool operator==(const Grey&) const = default;
    };
    /// The shares of cyan, magenta, yellow and black.
    using Cmyk = std::array<float, 4>;
    /// An ink that the printer mixes beforehand, and prints from a plate of its own.
    struct Spot {
        /// The red, green and blue of the solid ink, from 0 to 255.
        std::array<std::uint8_t, 3> look;
        float tint;

        /// The plate is named after the look, as in "Spot C8372D".
        [[nodiscard]] std::string name() const;
        bool operator==(const Spot&) const = default;
    };

    static constexpr Ink black() { return {}; }
    static constexpr Ink white() { return tint(0); }
    /// A grey, from 0 for bare paper to 1 for solid black.
    static constexpr Ink tint(double amount) { return Ink(Grey{1 - amount}); }
    /// Three equal parts make a grey.
    static Ink rgb(Rgb colour);
    static Ink cmyk(Cmyk plates) { return Ink(plates); }
    static Ink spot(Rgb look, double tint = 1);

    Ink() = default;

    /// Returns null unless the ink was given as a `Grey`, `Rgb`, `Cmyk` or `Spot`, as asked.
    template <typename Model>
    [[nodiscard]] const Model* as() const {
        return std::get_if<Model>(&value_);
    }
    [[nodiscard]] bool is_grey() const { return as<Grey>() != nullptr; }
    /// No colour profile is used, so the hue of a CMYK ink is near, not matched.
    [[nodiscard]] Rgb on_screen() const;
    [[nodiscard]] double darkness() const;
    /// Returns the colour that looks `share` of the way from this ink to another.
    [[nodiscard]] Ink towards(const Ink& other, double share) const;
    bool operator==(const Ink&) const = default;

private:
    using Value = std::variant<Grey, Rgb, Cmyk, Spot>;
    explicit constexpr Ink(Value value) : value_(value) {}

    Value value_ = Grey{0};
};

/// The inks that a job pays for. A cover is in full colour whatever they are.
struct JobInks {
    enum class Sort { Black, BlackAndSpot, Full };

    Sort sort = Sort::Black;
    /// How the second ink looks when it is solid.
    Rgb spot;
    /// The bytes of the ICC profile through which colours become CMYK. It may be null.
    std::shared_ptr<const std::string> cmyk_profile;

    [[nodiscard]] bool has_colour() const { return sort != Sort::Black; }
    /// Returns what to print where a design wants a colour: a tint of black, of the second ink, or
    /// of that colour itself.
    [[nodiscard]] Ink accent(const Ink& wanted, double tint = 1) const;
    [[nodiscard]] JobInks for_cover() const { return {Sort::Full, {}, cmyk_profile}; }
    /// Returns the value of `colour` that gives these inks.
    [[nodiscard]] std::string name() const;
};

}  // namespace gridpress
