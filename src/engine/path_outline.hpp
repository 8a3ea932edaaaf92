#pragma once

#include "engine/constraint.hpp"

namespace gridpress {

/// The path that `find_path` gives, but with each run of hidden singles as one step that has only
/// its digits. That is all that a grade needs, and much quicker. The rules must have no clues.
Path outline_path(const SolverRules& rules, const Board& start);

}  // namespace gridpress
