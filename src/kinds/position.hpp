#pragma once

#include "model/puzzle.hpp"
#include "model/step.hpp"

/// Help for a reader who is part of the way through a puzzle.
namespace gridpress {

/// Throws an Error unless `position` holds all the puzzle's givens, and no digit that differs from
/// its solution. The two grids must have the same number of cells.
void expect_true_position(const Puzzle& puzzle, const Grid& position);

/// The steps from a true position, of which the first is the easiest that helps now. They start
/// from the written digits alone, so they need none of the reader's notes.
Path path_from(const Puzzle& puzzle, const Grid& position);

}  // namespace gridpress
