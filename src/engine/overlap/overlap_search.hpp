#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "engine/overlap/overlap.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// Counts the solutions of overlapping grids up to `cap`.
Verdict search(OverlapBoard boards, int cap, Budget& budget);

/// All the grids filled at random, or nothing if this try came to a dead end.
std::optional<Grid> random_solution(const Overlap& overlap, Random& random, Budget& budget);

}  // namespace gridpress
