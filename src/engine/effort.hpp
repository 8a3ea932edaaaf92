#pragma once

#include "engine/board.hpp"

namespace gridpress {

/// How many cells a solver must look at to follow a path: at each step, the empty cells over one
/// more than the moves that are open. It is the mean of several orders of taking the singles.
double looking_along(const Board& start, const Path& path);
/// The same measure over the path's steps in the ship board.
double looking_for_ships(const Path& path);

/// About a practised solver's minutes (docs/levels.md gives the model and its fit).
double effort_from(double looking, double rating);

}  // namespace gridpress
