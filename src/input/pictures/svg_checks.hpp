#pragma once

#include <string>

namespace gridpress {

/// librsvg leaves out in silence what it may not open or cannot read, and sets text in whatever
/// font it finds. This throws an Error for an SVG that would suffer either.
void check_svg(const std::string& bytes);

}  // namespace gridpress
