#pragma once

#include "scene/document.hpp"

namespace gridpress {

/// Sets pages two to a side, so that the sheets, printed on both sides and folded together, read
/// in order. Blank pages fill up the last sheet.
std::vector<Page> imposed(const std::vector<Frame>& pages);

}  // namespace gridpress
