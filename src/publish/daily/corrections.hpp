#pragma once

#include "publish/daily/schedule.hpp"

namespace gridpress {

/// Compares a daily's new record with the one that the build found, whose entries were
/// `entries_before`, and notes in `schedule` the panels that have become untrue. Throws if one of
/// them is locked.
void find_corrections(const Issues& before, const std::vector<Entry>& entries_before,
                      Schedule& schedule, PuzzleProvider& provider);

}  // namespace gridpress
