#pragma once

#include <span>

#include "publish/worksheet/class_set.hpp"

namespace gridpress {

/// The part of a worksheet's page that any office printer can reach.
Rect printable_area(Size page, const Printer& printer);

/// A pupil's page; in a booklet, the pages of their booklet.
std::vector<Frame> draw_sheet(const WorksheetSpec& worksheet, Edition& edition, const Sheet& sheet);

/// One or two pupils' pages on a piece of paper, with a line to cut along.
Frame side_by_side(std::span<const Frame> sheets, const Printer& printer);

}  // namespace gridpress
