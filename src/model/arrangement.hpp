#pragma once

#include <compare>
#include <vector>

#include "core/grid.hpp"

namespace gridpress {

/// The top left cell of one of several overlapping grids.
struct GridCorner {
    int row = 0;
    int column = 0;

    auto operator<=>(const GridCorner&) const = default;
};

/// Where overlapping grids lie. It is empty for a puzzle of one grid.
using Arrangement = std::vector<GridCorner>;

/// The rectangle round all of a puzzle's grids. Cells count row by row across the whole of it, so
/// with several grids there can be more of them than a `CellSet` holds.
struct Extent {
    int rows = 0;
    int columns = 0;

    [[nodiscard]] constexpr int cell_count() const { return rows * columns; }
    bool operator==(const Extent&) const = default;
};

Extent extent_of(const Arrangement& grids, int size);
/// The cells of one grid, row by row.
Cells cells_of_grid(GridCorner corner, int size, Extent extent);
/// For each cell of the extent, how many grids it lies in.
std::vector<int> grids_over_cells(const Arrangement& grids, int size);

}  // namespace gridpress
