#pragma once

#include "engine/board.hpp"
#include "model/puzzle.hpp"

/// One of a puzzle's overlapping grids, for the sentences and diagrams that show only that grid.
/// Grids count from 1, as in `Step::grid`.
namespace gridpress {

/// A grid as a puzzle of its own, of the kind that its other rules make. It has its part of the
/// givens and of the solution, though those givens alone allow others.
Puzzle one_grid(const Puzzle& puzzle, int grid);

/// A step of the puzzle's path, with its cells as its own grid counts them.
Step in_own_grid(const Step& step, const Puzzle& puzzle);

/// The board of a grid after some steps of the puzzle's path, with all that the other grids have
/// told it.
Board board_after(const Puzzle& puzzle, std::span<const Step> steps, int grid);

}  // namespace gridpress
