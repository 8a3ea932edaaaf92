#pragma once

#include "core/random.hpp"
#include "model/recipe.hpp"

namespace gridpress {

/// Divides a solved puzzle into cages. They are connected, repeat no digit, and have 2 to `longest`
/// cells; each aims at a number within `sizes`. Returns false if a cell had no cage to join.
bool add_cages(Puzzle& puzzle, Range<int> sizes, int longest, Random& random);

/// Draws the cages of a cell and of its neighbours afresh, if they can be.
void redraw_cages(Puzzle& puzzle, Cell cell, Range<int> sizes, int longest, Random& random);

}  // namespace gridpress
