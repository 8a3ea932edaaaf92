#pragma once

#include "core/random.hpp"
#include "model/recipe.hpp"

namespace gridpress {

/// Puts every cell of a solved puzzle that has no cage into one. Cages are connected, repeat no
/// digit, and have 2 to `longest` cells; new ones aim at a number within `sizes`. False, with the
/// cages spoilt, if a cell was left with nowhere to go.
bool complete_cages(Puzzle& puzzle, Range<int> sizes, int longest, Random& random);

/// Draws the cages of a cell and of its neighbours afresh, if they can be.
void redraw_cages(Puzzle& puzzle, Cell cell, Range<int> sizes, int longest, Random& random);

}  // namespace gridpress
