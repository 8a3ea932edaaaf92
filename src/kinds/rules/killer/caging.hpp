#pragma once

#include "core/random.hpp"
#include "model/recipe.hpp"

namespace gridpress {

/// Cages are connected, repeat no digit, and have 2 to `longest` cells.
struct CagePlan {
    /// Each cage aims at a number of cells within these.
    Range<int> sizes;
    int longest = 0;
    /// Each cage has a partner of the same shape, or is its own.
    Symmetry symmetry = Symmetry::None;
};

/// Divides a solved puzzle into cages. Returns false if some cell had no cage to join.
bool add_cages(Puzzle& puzzle, const CagePlan& plan, Random& random);

/// Draws the cages of a cell and of its neighbours afresh, with their partners, if they can be.
void redraw_cages(Puzzle& puzzle, Cell cell, const CagePlan& plan, Random& random);

}  // namespace gridpress
