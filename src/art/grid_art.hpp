#pragma once

#include "art/symbols.hpp"
#include "model/figure.hpp"

namespace gridpress {

/// Where the parts of a figure lie, once its cell has a size.
struct GridMetrics {
    Length cell;
    /// The whole artwork: edge clues and fleet list included.
    Size size;
    Rect cells;
    Length cell_line;
    Length box_line;
    Length border_line;
};

GridMetrics grid_metrics(const Studio& studio, const Figure& figure, Length cell);

/// The smallest cell in which the printer's least type and line still work.
Length least_cell(Studio& studio, const Figure& figure, const Symbols& symbols);
/// The largest cell with which the artwork stays within `room`.
Length cell_to_fit(const Studio& studio, const Figure& figure, Size room);

Frame draw_grid(Studio& studio, const Figure& figure, const Symbols& symbols,
                const GridMetrics& metrics);

}  // namespace gridpress
