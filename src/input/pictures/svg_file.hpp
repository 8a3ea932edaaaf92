#pragma once

#include <string>
#include <string_view>

#include "scene/picture.hpp"

namespace gridpress {

/// Whether the bytes start as XML does. Only `svg_picture` finds out the rest.
bool is_svg(std::string_view bytes);

/// Refuses an SVG that has live text, or that refers to anything outside itself.
Picture svg_picture(const std::string& bytes);

}  // namespace gridpress
