#include "publish/cover/palette.hpp"

#include <algorithm>
#include <cmath>

namespace gridpress {
namespace {

double luminance_of(const Ink& ink) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const Rgb look = ink.on_screen();
    return 0.2126 * linear(look.red) + 0.7152 * linear(look.green) + 0.0722 * linear(look.blue);
}

/// This is the L of HSL.
double lightness_of(const Ink& ink) {
    const Rgb look = ink.on_screen();
    const auto [least, most] = std::minmax({look.red, look.green, look.blue});
    return (least + most) / 2;
}

}  // namespace

Ink colour_of(unsigned hex) {
    return Ink::rgb({(hex >> 16U) / 255.0, ((hex >> 8U) & 255U) / 255.0, (hex & 255U) / 255.0});
}

double contrast_of(const Ink& one, const Ink& other) {
    const auto [darker, lighter] = std::minmax({luminance_of(one), luminance_of(other)});
    return (lighter + 0.05) / (darker + 0.05);
}

bool is_dark(const Ink& ink) {
    return contrast_of(ink, Ink::white()) >= 3.4;
}

Ink at_lightness(const Ink& ink, double lightness) {
    const auto most_chroma = [](double level) { return 1 - std::abs(2 * level - 1); };
    const double from = lightness_of(ink);
    const double to = std::clamp(lightness, 0.0, 1.0);
    const double scale = most_chroma(to) / std::max(most_chroma(from), 0.001);
    const auto moved = [&](double part) {
        return std::clamp(to + (part - from) * scale, 0.0, 1.0);
    };
    const Rgb look = ink.on_screen();
    Rgb result{moved(look.red), moved(look.green), moved(look.blue)};
    // A yellow that is only darkened looks olive, so it turns towards orange as it goes.
    if (to < from && look.red >= look.green && look.green > look.blue) {
        const double yellowness = (look.green - look.blue) / (look.red - look.blue);
        const double turn = 0.6 * yellowness * std::min(1.0, (from - to) / 0.2);
        result.green -= (result.green - result.blue) * turn;
    }
    return Ink::rgb(result);
}

Ink lightened(const Ink& ink, double step) {
    return at_lightness(ink, lightness_of(ink) + step);
}

Ink legible_on(const Ink& ground, const Ink& ink, double least_contrast) {
    constexpr int kSteps = 50;
    const double step = (is_dark(ground) ? 1.0 : -1.0) / kSteps;
    Ink moved = ink;
    for (int i = 1; i <= kSteps && contrast_of(moved, ground) < least_contrast; ++i) {
        moved = lightened(ink, step * i);
    }
    return moved;
}

Ink text_on(const Ink& ground) {
    return is_dark(ground) ? Ink::white() : legible_on(ground, at_lightness(ground, 0.18), 7);
}

Palette::Palette(const Ink& colour, const Ink& wanted_accent)
    : ground(colour),
      text(text_on(colour)),
      accent(legible_on(colour, wanted_accent, 3.4)),
      bright(wanted_accent),
      deep(legible_on(Ink::white(), lightened(colour, -0.08), 10)),
      quiet(colour.towards(text, 0.14)) {}

}  // namespace gridpress
