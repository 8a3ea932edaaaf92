#pragma once

#include "output/printed.hpp"

namespace gridpress {

/// Whether the last line of a page names the page `wanted`, by itself or within a range.
bool foot_points_to(const PrintedPage& page, int wanted);

}  // namespace gridpress
