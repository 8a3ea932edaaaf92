#pragma once

#include "engine/constraint.hpp"

namespace gridpress {

struct PathOptions {
    Rung highest = Rung::Chains;
    /// Writes a naked single before reading any clue, even where rung 1 would finish the puzzle.
    /// That is the easiest help for a reader who is part of the way through.
    bool takes_any_single = false;
    /// Gives the steps that read clues their `relies_on` too, which takes some time.
    bool with_all_premises = false;
};

/// The steps that a person could take, one digit at a time. For each digit it takes the easiest
/// steps until some cell can be filled, and keeps only those that the digit rests on. Where the
/// techniques of `rules.limit` stall it uses others. `needs.digits` is `Beyond` if all stall.
Path find_path(const SolverRules& rules, const Board& start, PathOptions options);

}  // namespace gridpress
