#pragma once

#include "output/painter.hpp"

namespace gridpress {

/// Returns a picture's pixels for Cairo. With `as_black`, each holds only its amount of black.
Surface picture_surface(const Image& image, bool as_black);
/// Returns an opaque image that is `width` pixels wide and shows nothing in particular.
Surface blank_surface(int width);

/// Turns the greys within a bitmap's clip into diagonal lines of pure black, wider where the grey
/// is darker. `scale` is the pixels to a point.
void screen_clipped_area(cairo_t* cairo, double scale);

}  // namespace gridpress
