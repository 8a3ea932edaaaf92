#pragma once

#include <cstdint>

#include "scene/ink.hpp"
#include "scene/picture.hpp"

namespace gridpress {

/// Returns a share from 0 to 1 as a byte.
std::uint8_t sample_of(double share);

/// These two take grey, RGB or CMYK pixels. Partly transparent ones are mixed with `ground`, so
/// that each pixel is then either opaque or clear.
Pixels in_rgb(Pixels pixels, Rgb ground);
Pixels in_grey(Pixels pixels, Rgb ground);

struct TwoInks {
    double black = 0;
    double spot = 0;
};

/// The spot ink prints as much of a colour as has its hue, and black makes up the darkness.
TwoInks in_two_inks(Rgb colour, Rgb spot);
Pixels in_two_inks(Pixels rgb, Rgb spot);
Pixels look_of_two_inks(Pixels plates, Rgb spot);

/// Averages squares of `factor` pixels a side. The pixels must be opaque.
Pixels reduced(Pixels pixels, int factor);
PixelSize reduced(PixelSize size, int factor);

}  // namespace gridpress
