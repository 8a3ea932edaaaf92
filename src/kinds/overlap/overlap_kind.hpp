#pragma once

#include "engine/overlap/overlap.hpp"
#include "kinds/kind.hpp"

/// What a kind does in another way for a puzzle that has several grids.
namespace gridpress {

Overlap overlap_of(const Kind& kind, const Puzzle& puzzle);

/// Tries once to make a puzzle with its solution.
std::optional<Puzzle> attempt_overlapping(const Kind& kind, const Recipe& recipe, Random& random,
                                          Budget& budget);

/// The candidates of each empty cell, going by the givens of all the grids that it lies in.
std::vector<PencilMarks> pencil_marks_across(const Overlap& overlap, const Grid& givens);

/// Each cell's box, numbered from 1 in reading order, and 0 where there is no cell.
Grid boxes_across_extent(const Puzzle& puzzle);
/// Some cells of one grid, repeated in each of the puzzle's grids.
Cells in_every_grid(const CellSet& cells, const Puzzle& puzzle);

}  // namespace gridpress
