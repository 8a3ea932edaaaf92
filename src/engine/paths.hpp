#pragma once

#include <functional>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "model/recipe.hpp"

namespace gridpress {

/// Whether some cells can start a path that is to have `length` of them, or be all of it.
using PathTest = std::function<bool(const Cells& start, int length)>;

struct PathRequest {
    int size = 0;
    Range<int> count;
    Range<int> lengths;
    Symmetry symmetry = Symmetry::None;
    /// The cells of paths that are already there.
    CellSet taken;
    /// Cells that a path may pass beside, but not through.
    CellSet blocked;
    /// If it is empty, any path will do.
    PathTest suits;
};

/// Lays paths of king's moves as a setter would draw them: straight or with a bend or two, spread
/// over the grid, and clear of each other. The result is empty if they will not fit.
std::vector<Cells> lay_paths(const PathRequest& request, Random& random, Budget& budget);

}  // namespace gridpress
