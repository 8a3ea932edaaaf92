#include "output/ink_converter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "output/pixel_conversion.hpp"

namespace gridpress {
namespace {

using Samples = std::vector<std::uint8_t>;

/// Cyan ink is much bluer than a screen's cyan, so a green needs more yellow than its blue
/// suggests.
std::uint8_t yellow_for(const std::uint8_t* rgb, const std::uint8_t* plates) {
    if (rgb[1] <= rgb[0]) {
        return plates[2];
    }
    const double greenness =
        std::clamp(0.3 + 3.0 * (rgb[1] - rgb[2]) / (rgb[1] - rgb[0]), 0.0, 1.0);
    const double cyan = (plates[0] - plates[1]) / 255.0;
    return sample_of((plates[2] + (255 - plates[2]) * 0.75 * greenness * cyan) / 255);
}

/// Puts all grey on the black plate. With no profile, hues are near, not matched.
Samples plainly_separated(const Samples& rgb) {
    Samples plates(rgb.size() / 3 * 4);
    for (std::size_t i = 0; i < rgb.size() / 3; ++i) {
        const std::uint8_t* pixel = &rgb[i * 3];
        const int light = std::max({pixel[0], pixel[1], pixel[2]});
        for (std::size_t plate = 0; plate < 3 && light > 0; ++plate) {
            plates[i * 4 + plate] = ((light - pixel[plate]) * 255 + light / 2) / light;
        }
        plates[i * 4 + 2] = yellow_for(pixel, &plates[i * 4]);
        plates[i * 4 + 3] = 255 - light;
    }
    return plates;
}

/// Where the inks add up to too much, black takes over from the other three.
void hold_to_ink_limit(Samples& plates, double ink_limit) {
    // A hundredth is kept back for rounding.
    const int most = static_cast<int>((ink_limit - 0.01) * 255);
    for (std::size_t i = 0; ink_limit < 4 && i < plates.size(); i += 4) {
        std::uint8_t* pixel = &plates[i];
        const int excess = pixel[0] + pixel[1] + pixel[2] + pixel[3] - most;
        if (excess <= 0) {
            continue;
        }
        const int grey = std::min<int>(std::min({pixel[0], pixel[1], pixel[2]}), excess / 2);
        pixel[3] = std::min(255, pixel[3] + grey);
        const int colours = pixel[0] + pixel[1] + pixel[2] - 3 * grey;
        const int allowed = std::min(colours, most - pixel[3]);
        for (std::size_t plate = 0; plate < 3; ++plate) {
            pixel[plate] = (pixel[plate] - grey) * allowed / std::max(colours, 1);
        }
    }
}

/// In a logo or a diagram most pixels repeat the one before, and in a photograph few do.
bool is_flat_art(const Samples& rgb) {
    std::size_t repeats = 0;
    for (std::size_t i = 3; i < rgb.size(); i += 3) {
        repeats += std::equal(&rgb[i - 3], &rgb[i], &rgb[i]) ? 1 : 0;
    }
    return repeats * 4 > rgb.size() / 3 * 3;
}

/// Black lettering that is made of four inks blurs when the plates are out of register.
void keep_greys_black(const Samples& rgb, Samples& plates) {
    for (std::size_t i = 0; i < rgb.size() / 3; ++i) {
        const std::uint8_t* pixel = &rgb[i * 3];
        if (pixel[0] == pixel[1] && pixel[1] == pixel[2]) {
            std::fill_n(&plates[i * 4], 3, 0);
            plates[i * 4 + 3] = 255 - pixel[0];
        }
    }
}

}  // namespace

InkConverter::InkConverter(JobInks inks, const Printer& printer)
    : inks_(std::move(inks)),
      wants_cmyk_(printer.pdf_x),
      takes_spot_inks_(printer.takes_spot_inks),
      ink_limit_(printer.cover.ink_limit),
      least_line_(printer.least.line) {}

Ink InkConverter::nearest_ink(Rgb colour) const {
    if (inks_.sort == JobInks::Sort::Full) {
        return Ink::rgb(colour);
    }
    if (inks_.sort == JobInks::Sort::BlackAndSpot) {
        const TwoInks shares = in_two_inks(colour, inks_.spot);
        if (shares.spot > shares.black + 0.01) {
            return Ink::spot(inks_.spot, std::min(1.0, shares.spot + shares.black));
        }
    }
    return Ink::tint(std::clamp(1 - colour.lightness(), 0.0, 1.0));
}

Ink InkConverter::printed(const Ink& ink) {
    const bool is_kept = ink.is_grey() || ink.as<Ink::Cmyk>() != nullptr ||
                         (ink.as<Ink::Spot>() != nullptr && takes_spot_inks_);
    if (is_kept) {
        return ink;
    }
    const Ink look = Ink::rgb(ink.on_screen());
    return wants_cmyk_ && !look.is_grey() ? Ink::cmyk(separated(look.on_screen())) : look;
}

Ink::Cmyk InkConverter::plates_of_solid(const Ink::Spot& spot) {
    return separated(Rgb{spot.look[0] / 255.0, spot.look[1] / 255.0, spot.look[2] / 255.0});
}

ColourModel InkConverter::model_for(const Picture& picture, const Ink& ground) const {
    const bool takes_on_colour = picture.has_transparency && !ground.is_grey();
    if (!inks_.has_colour() || (picture.is_colourless && !takes_on_colour)) {
        return ColourModel::Grey;
    }
    if (inks_.sort == JobInks::Sort::BlackAndSpot && takes_spot_inks_) {
        return ColourModel::BlackAndSpot;
    }
    return wants_cmyk_ ? ColourModel::Cmyk : ColourModel::Rgb;
}

Pixels InkConverter::printed(Pixels pixels, ColourModel model, const Ink& ground) {
    switch (model) {
        case ColourModel::Grey:
            return in_grey(std::move(pixels), ground.on_screen());
        case ColourModel::BlackAndSpot:
            return in_two_inks(in_rgb(std::move(pixels), ground.on_screen()), inks_.spot);
        case ColourModel::Cmyk:
            return in_process_inks(std::move(pixels), ground);
        default:
            return on_screen(std::move(pixels), ground);
    }
}

Pixels InkConverter::on_screen(Pixels pixels, const Ink& ground) const {
    if (!inks_.has_colour()) {
        return in_rgb(in_grey(std::move(pixels), ground.on_screen()), ground.on_screen());
    }
    pixels = in_rgb(std::move(pixels), ground.on_screen());
    if (inks_.sort == JobInks::Sort::BlackAndSpot) {
        return look_of_two_inks(in_two_inks(std::move(pixels), inks_.spot), inks_.spot);
    }
    return pixels;
}

Pixels InkConverter::in_process_inks(Pixels pixels, const Ink& ground) {
    if (pixels.model != ColourModel::Cmyk || inks_.sort != JobInks::Sort::Full) {
        pixels = on_screen(std::move(pixels), ground);
        Samples plates = separated(pixels.samples);
        if (is_flat_art(pixels.samples)) {
            keep_greys_black(pixels.samples, plates);
        }
        pixels.samples = std::move(plates);
        pixels.model = ColourModel::Cmyk;
        return pixels;
    }
    // Plates that were made for this press, or for one that is not known, are left as they are.
    if (inks_.cmyk_profile && !pixels.profile.empty() && pixels.profile != *inks_.cmyk_profile) {
        pixels.samples = ColourTransform(pixels.profile, *inks_.cmyk_profile).of(pixels.samples);
    }
    hold_to_ink_limit(pixels.samples, ink_limit_);
    return pixels;
}

Samples InkConverter::separated(const Samples& rgb) {
    if (inks_.cmyk_profile && !to_press_) {
        to_press_.emplace("", *inks_.cmyk_profile);
    }
    Samples plates = to_press_ ? to_press_->of(rgb) : plainly_separated(rgb);
    hold_to_ink_limit(plates, ink_limit_);
    return plates;
}

Ink::Cmyk InkConverter::separated(Rgb colour) {
    const Samples bytes =
        separated(Samples{sample_of(colour.red), sample_of(colour.green), sample_of(colour.blue)});
    Ink::Cmyk plates{};
    std::ranges::transform(bytes, plates.begin(), [](float byte) { return byte / 255; });
    return plates;
}

}  // namespace gridpress
