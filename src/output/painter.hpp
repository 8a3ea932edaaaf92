#pragma once

#include <string>

#include <cairo.h>

#include "core/owned.hpp"
#include "output/ink_converter.hpp"
#include "output/stand_ins.hpp"

/// Only this folder includes this header, so that no other depends on Cairo.
namespace gridpress {

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

enum class Medium {
    /// Points, in colour or grey.
    Vector,
    /// Pixels of red, green and blue.
    Colour,
    /// Pixels that hold the amount of black.
    Grey,
    /// The same, with hatching for tints and no soft edges.
    OneBit,
};

/// `scale` is the surface's units to a point. Pictures are shown as they look in `inks`.
/// With `stand_ins`, it paints those for the caller to replace in the finished file.
void paint(const Frame& frame, cairo_surface_t* surface, Medium medium, double scale,
           const InkConverter& inks, StandIns* stand_ins = nullptr);

/// A Cairo write function whose closure is a `std::string`.
cairo_status_t append_to_string(void* closure, const unsigned char* data, unsigned int length);
/// Finishes a surface; throws if Cairo met an error on the way.
void finish(cairo_surface_t* surface);

}  // namespace gridpress
