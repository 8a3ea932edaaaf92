#pragma once

#include "publish/daily/calendar.hpp"
#include "publish/daily/issues.hpp"
#include "publish/puzzle_provider.hpp"

namespace gridpress {

/// Gives each of `issues` its number. `before` is the record as the build found it: a paper keeps
/// its number there unless an earlier one needs it, or the job or the user asks for another. Throws
/// if a paper outside the range would have to move.
void number_issues(Issues& issues, const Issues& before, const Calendar& calendar,
                   PuzzleProvider& provider);

/// What an edition adds to the series' numbers. It is worked out once and recorded, so that later
/// changes to the series cannot shift it.
int number_offset(const Job& edition, const Issues& issues, PuzzleProvider& provider);

}  // namespace gridpress
