#pragma once

#include <functional>
#include <optional>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "engine/constraint.hpp"
#include "model/recipe.hpp"

namespace gridpress {

struct PatternInput {
    SolverRules rules;
    /// The search starts from this solution's digits.
    Grid solution;
    /// The cells that are givens.
    CellSet pattern;
    /// Cells whose digit in the solution may not change.
    CellSet fixed;
    /// Has the last word on a solution whose givens need the right rungs.
    std::function<bool(const Grid& solution)> accepts;
};

/// Finds a solution whose digits on the pattern make a puzzle that needs `rungs`. Nothing, if this
/// start does not lead to one soon.
std::optional<Grid> fit_pattern(const PatternInput& input, Range<Rung> rungs, Random& random,
                                Budget& budget);

/// The grid's digits in these cells, and no others.
Grid only_in(const CellSet& cells, const Grid& grid);

}  // namespace gridpress
