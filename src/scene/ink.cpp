#include "scene/ink.hpp"

#include <cmath>

#include <fmt/core.h>

namespace gridpress {

std::string Ink::Spot::name() const {
    return fmt::format("Spot {:02X}{:02X}{:02X}", look[0], look[1], look[2]);
}

Ink Ink::rgb(Rgb colour) {
    const bool is_neutral = colour.red == colour.green && colour.green == colour.blue;
    return is_neutral ? Ink(Grey{colour.red}) : Ink(colour);
}

Ink Ink::spot(Rgb look, double tint) {
    const auto byte = [](double part) {
        return static_cast<std::uint8_t>(std::lround(part * 255));
    };
    return Ink(Spot{{byte(look.red), byte(look.green), byte(look.blue)}, static_cast<float>(tint)});
}

Rgb Ink::on_screen() const {
    if (const auto* grey = as<Grey>()) {
        return {grey->level, grey->level, grey->level};
    }
    if (const auto* plates = as<Cmyk>()) {
        const auto part = [&](int plate) { return (1.0 - (*plates)[plate]) * (1 - (*plates)[3]); };
        return {part(0), part(1), part(2)};
    }
    if (const auto* own = as<Spot>()) {
        const auto part = [&](int index) { return 1 - (1 - own->look[index] / 255.0) * own->tint; };
        return {part(0), part(1), part(2)};
    }
    return std::get<Rgb>(value_);
}

double Ink::darkness() const {
    return 1 - on_screen().lightness();
}

Ink Ink::towards(const Ink& other, double share) const {
    const Rgb from = on_screen();
    const Rgb to = other.on_screen();
    return rgb({from.red + (to.red - from.red) * share,
                from.green + (to.green - from.green) * share,
                from.blue + (to.blue - from.blue) * share});
}

Ink JobInks::accent(const Ink& wanted, double tint) const {
    if (sort == Sort::Black) {
        return Ink::tint(tint);
    }
    if (sort == Sort::BlackAndSpot) {
        return Ink::spot(spot, tint);
    }
    return tint >= 1 ? wanted : Ink::white().towards(wanted, tint);
}

std::string JobInks::name() const {
    if (sort != Sort::BlackAndSpot) {
        return sort == Sort::Full ? "full" : "black";
    }
    return fmt::format("#{:02x}{:02x}{:02x}", std::lround(spot.red * 255),
                       std::lround(spot.green * 255), std::lround(spot.blue * 255));
}

}  // namespace gridpress
