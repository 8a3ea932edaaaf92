#pragma once

#include <algorithm>
#include <array>

#include "scene/ink.hpp"

namespace gridpress {

/// Returns cyan, magenta, yellow and black, with all grey on the black plate and the sum held
/// within `ink_limit`. It uses no colour profile, so hues are near, not matched.
inline std::array<double, 4> separated(Rgb ink, double ink_limit) {
    const double light = std::max({ink.red, ink.green, ink.blue});
    if (light <= 0) {
        return {0, 0, 0, 1};
    }
    std::array plates{1 - ink.red / light, 1 - ink.green / light, 1 - ink.blue / light, 1 - light};
    const double colours = plates[0] + plates[1] + plates[2];
    // A hundredth is kept back for rounding.
    const double allowed = ink_limit - 0.01 - plates[3];
    for (std::size_t i = 0; i < 3 && colours > allowed; ++i) {
        plates[i] *= allowed / colours;
    }
    return plates;
}

/// Returns the lightness of the red, green and blue at `pixel`, from 0 to 255.
inline std::uint8_t grey_of_pixel(const std::uint8_t* pixel) {
    return static_cast<std::uint8_t>((pixel[0] * 30 + pixel[1] * 59 + pixel[2] * 11 + 50) / 100);
}

/// Returns what a device that lacks a spot ink prints in its place.
inline std::array<double, 4> plates_of_solid(const Ink::Spot& spot) {
    constexpr double kNoLimit = 5;
    return separated({spot.look[0] / 255.0, spot.look[1] / 255.0, spot.look[2] / 255.0}, kNoLimit);
}

}  // namespace gridpress
