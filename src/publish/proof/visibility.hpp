#pragma once

#include "publish/proof/grid_marks.hpp"

namespace gridpress {

/// The overlaps that a puzzle's record accounts for.
struct AllowedOverlaps {
    /// Pairs of neighbouring cells with a shape, such as a ship, across the line between them.
    std::vector<std::pair<Cell, Cell>> joined_cells;
    /// The centres of the dots that lie over the lines between cells.
    std::vector<CellPoint> dots;
    /// The same for bars, letters and signs, which are larger.
    std::vector<CellPoint> signs;
    /// The grey marks of clues lie on grey ships.
    bool marks_on_ships = false;
    /// The cells are not for writing in, and may be filled with black.
    bool solid_cells = false;
    /// Solid drawings stand in for digits. They lie on tints, and may touch each other.
    bool solid_symbols = false;
    /// The pictures that stand in for digits. They may lie on anything, but nothing on them.
    std::vector<const PrintedPaint*> symbol_pictures;
};

/// Says which of the text, lines and shapes in a grid's panel a reader could not see, because they
/// are clipped, painted over, or too like what lies under them. It goes by geometry, ink and the
/// order of painting, and does not know what any mark means.
Strings visibility_faults(const PrintedPage& page, const GridPlace& place,
                          const AllowedOverlaps& allowed);

}  // namespace gridpress
