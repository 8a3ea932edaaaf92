#pragma once

#include <functional>
#include <optional>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "engine/constraint.hpp"
#include "model/recipe.hpp"

namespace gridpress {

struct DigInput {
    SolverRules rules;
    Grid solution;
    /// Cells that may not hold a given.
    CellSet keep_empty;
};

/// Chooses givens from a solution so that the puzzle is unique and has the recipe's number of
/// givens, symmetry, rungs and technique. Nothing, if this solution will not yield one soon.
std::optional<Grid> dig(const DigInput& input, const Recipe& recipe, Random& random,
                        Budget& budget);

/// The cell that a symmetry pairs with this one, which may be itself.
Cell partner(Cell cell, int size, Symmetry symmetry);

}  // namespace gridpress
