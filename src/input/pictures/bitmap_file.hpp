#pragma once

#include <string_view>

#include "scene/picture.hpp"

namespace gridpress {

bool is_png(std::string_view bytes);
bool is_jpeg(std::string_view bytes);

/// Returns the pixels of a PNG or a JPEG, upright. Grey and RGB ones are converted to sRGB from any
/// profile that they came with.
Pixels decode_bitmap(std::string_view bytes);

}  // namespace gridpress
