#pragma once

#include "publish/daily/day_sources.hpp"

namespace gridpress {

/// A daily's papers after a build's range has been dealt.
struct Schedule {
    Issues issues;
    /// The dates with an earlier panel whose puzzles or number have changed.
    std::set<Date> changed;
    /// Those whose paper before has changed, which matters if they carry its solution.
    std::set<Date> solving_changed;
    /// The dates that have lost their paper.
    std::set<std::string> withdrawn;
    /// What each edition adds to the numbers, by its name.
    std::map<std::string, int> number_offsets;
};

/// Brings a daily's record into line with its job, from `from` to `to`. Other dates keep their
/// puzzles and numbers, apart from puzzles that were rejected. Throws if anything locked would
/// change.
Schedule deal_range(DaySources& sources, PuzzleProvider& provider);

/// Throws if the range asks for more puzzles than a job may have.
void check_range_size(const DailySpec& daily);

}  // namespace gridpress
