#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "engine/overlap/overlap.hpp"
#include "model/recipe.hpp"

namespace gridpress {

/// Chooses givens from a solution so that the puzzle has the recipe's number of givens and rungs,
/// and none of its grids can be finished alone. The givens have the recipe's symmetry if the grids
/// do. Nothing, if this solution does not yield such a puzzle.
std::optional<Grid> dig(const Overlap& overlap, const Grid& solution, const Recipe& recipe,
                        Random& random, Budget& budget);

/// Whether the grids cover the same cells when they are turned or mirrored.
bool has_symmetry(const Arrangement& grids, int size, Symmetry symmetry);

}  // namespace gridpress
