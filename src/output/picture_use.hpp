#pragma once

#include "scene/frame.hpp"

namespace gridpress {

/// All that decides how a picture is written. Equal uses share one copy in a file.
struct PictureUse {
    std::shared_ptr<const Picture> picture;
    /// What shows through it. It is white for an opaque picture.
    Ink ground = Ink::white();
    /// The printer's least line in the units of its outlines, or 0 if none of them is thinner.
    double least_line = 0;
    bool is_whole_page = false;
    bool is_on_cover = false;

    bool operator==(const PictureUse&) const = default;
};

/// Returns the pixels with which vector art is rendered over `size`, at `dpi` or as near to it as
/// the limit on pixels allows.
PixelSize pixels_for(Size size, double dpi);

/// The resolution of vector art that must become a bitmap within a vector file.
constexpr double kRenderingDpi = 600;

}  // namespace gridpress
