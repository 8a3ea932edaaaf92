#pragma once

#include "publish/worksheet/class_set.hpp"

namespace gridpress {

/// The part of a worksheet's page that any office printer can reach.
Rect printable_area(Size page, const Printer& printer);

/// A pupil's page; in a booklet, the pages of their booklet.
std::vector<Frame> draw_sheet(const WorksheetSpec& worksheet, Edition& edition, const Sheet& sheet);

}  // namespace gridpress
