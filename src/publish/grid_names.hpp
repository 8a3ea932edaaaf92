#pragma once

#include "config/wording.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// "In the top-left grid:", for one of a puzzle's overlapping grids, counted from 1. The rows and
/// columns that a sentence then names are that grid's own.
std::string in_grid_named(const Puzzle& puzzle, int grid, const Wording& wording);

}  // namespace gridpress
