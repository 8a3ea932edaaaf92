#pragma once

#include "publish/daily/calendar.hpp"
#include "publish/daily/issues.hpp"
#include "publish/puzzle_provider.hpp"

namespace gridpress {

/// Warns of dates outside the range on which a daily's job and its record disagree.
void warn_of_gaps(const Issues& issues, bool is_first_build, const Calendar& calendar,
                  PuzzleProvider& provider);

}  // namespace gridpress
