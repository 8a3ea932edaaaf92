#include "model/arrangement.hpp"

#include <algorithm>

namespace gridpress {

Extent extent_of(const Arrangement& grids, int size) {
    Extent extent{size, size};
    for (const GridCorner corner : grids) {
        extent.rows = std::max(extent.rows, corner.row + size);
        extent.columns = std::max(extent.columns, corner.column + size);
    }
    return extent;
}

Cells cells_of_grid(GridCorner corner, int size, Extent extent) {
    Cells cells(static_cast<std::size_t>(size) * size);
    for (Cell cell = 0; cell < size * size; ++cell) {
        cells[cell] = (corner.row + cell / size) * extent.columns + corner.column + cell % size;
    }
    return cells;
}

std::vector<int> grids_over_cells(const Arrangement& grids, int size) {
    const Extent extent = extent_of(grids, size);
    std::vector<int> counts(extent.cell_count(), grids.empty() ? 1 : 0);
    for (const GridCorner corner : grids) {
        for (const Cell cell : cells_of_grid(corner, size, extent)) {
            ++counts[cell];
        }
    }
    return counts;
}

}  // namespace gridpress
