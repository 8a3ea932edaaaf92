#pragma once

#include "scene/picture.hpp"

namespace gridpress {

/// Has poppler's `pdftocairo` draw a page, with its bleed. It runs with no shell, and with limits
/// on its time and its memory.
Pixels rendered_page(const SuppliedPage& page, PixelSize size);

}  // namespace gridpress
