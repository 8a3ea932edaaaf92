#pragma once

#include "scene/theme.hpp"

namespace gridpress {

/// Returns the room that a layout gives each of its puzzles.
Size slot_size(const Layout& layout, Size body);

/// Returns where one of a layout's areas lies.
Rect area_rect(const Layout& layout, const LayoutArea& area, Size body);

/// Sets frames in a layout's slots, row by row; an empty frame leaves its slot free. The spare
/// room is shared out evenly, and rows keep their place on a page that is not full.
Frame fill_slots(const Layout& layout, Size body, std::vector<Frame> frames);

}  // namespace gridpress
