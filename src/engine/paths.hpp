#pragma once

#include <functional>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "model/recipe.hpp"

namespace gridpress {

/// Whether some cells can start a path that is to have `length` of them, or be all of it.
using PathTest = std::function<bool(const Cells& start, int length)>;

/// Lays `count` paths of king's moves that read well in print: none shares a cell, crosses or
/// squeezes between others, bends sharply, or runs beside itself or another. `taken` holds the
/// cells of paths that are already there. The result is empty if they will not fit.
std::vector<Cells> lay_paths(int size, int count, Range<int> lengths, const CellSet& taken,
                             const PathTest& suits, Random& random, Budget& budget);

}  // namespace gridpress
