#pragma once

#include <functional>

#include "output/painter.hpp"
#include "scene/outlines.hpp"

namespace gridpress {

/// A picture as Cairo paints it.
struct PictureSurfaces {
    Surface colours;
    /// Null unless some of its pixels are clear.
    Surface mask;
};

/// Takes RGB pixels. With `as_black`, each comes to hold only its amount of black.
PictureSurfaces picture_surfaces(const Pixels& rgb, bool as_black);
/// Returns an opaque image that is `width` pixels wide and shows nothing in particular.
Surface blank_surface(int width);

/// Paints outlines in their own units. `least_line` is in those too.
void paint_outlines(cairo_t* cairo, const Outlines& outlines, double least_line,
                    const std::function<void(Rgb)>& set_colour);

/// Turns the greys within a bitmap's clip into diagonal lines of pure black, wider where the grey
/// is darker. `scale` is the pixels to a point.
void screen_clipped_area(cairo_t* cairo, double scale);

}  // namespace gridpress
