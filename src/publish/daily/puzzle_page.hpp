#pragma once

#include "layout/box.hpp"
#include "publish/daily/paper.hpp"

namespace gridpress {

/// Lays a paper's puzzles out as a whole page of exactly `size`: a masthead, the first puzzle as
/// the lead, the others in ruled columns, each with its name and rules, and the solutions. Returns
/// nothing if the page is too small.
std::optional<Box> page_filling(Size size, const DailySpec& daily, Edition& edition,
                                const Paper& paper, const Solutions& solved);

}  // namespace gridpress
