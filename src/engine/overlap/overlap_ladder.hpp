#pragma once

#include "core/budget.hpp"
#include "engine/overlap/overlap.hpp"

/// Solving overlapping grids as a person does: each technique is used within one grid.
namespace gridpress {

/// Uses rungs up to `highest` in all the grids until they lead no further, or until the cells in
/// `goal` are filled, if it has any.
void advance_all(OverlapBoard& boards, Rung highest, Budget& budget, const Cells& goal = {});

/// Takes easiest steps one at a time, and stays in a grid while no other has an easier one. The
/// steps' cells count across the extent.
Path solve_with_steps(OverlapBoard boards, Rung highest);

/// A step of such a path with its cells as its own grid counts them.
Step in_own_grid(Step step, const Overlap& overlap);

/// The Explainer knows only one grid, so a path through several is rated by its own hardest step.
double highest_rating_on(const Path& path);
/// About a practised solver's minutes along a path: the sum of the effort in each grid.
double effort_along(OverlapBoard boards, const Path& path);

}  // namespace gridpress
