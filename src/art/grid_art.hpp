#pragma once

#include "art/symbols.hpp"
#include "model/figure.hpp"

namespace gridpress {

/// Which digits of an answer stand out. A teacher who marks a sheet looks at the solved ones.
enum class Emphasis { Givens, Solved };

/// Where the parts of a figure lie, once its cell has a size.
struct GridMetrics {
    Length cell;
    /// The whole artwork: edge clues and fleet list included.
    Size size;
    Rect cells;
    Length cell_line;
    Length box_line;
    Length border_line;
    int cells_a_side = 0;

    /// In cells from the grid's top left corner.
    [[nodiscard]] Point at(double column, double row) const {
        return cells.corner() + Point{cell * column, cell * row};
    }
    [[nodiscard]] Rect rect_of(Cell number) const {
        const int row = number / cells_a_side;
        const Point corner = at(number % cells_a_side, row);
        return {corner.x, corner.y, cell, cell};
    }
};

GridMetrics grid_metrics(const DrawContext& context, const Figure& figure, Length cell);

/// The smallest cell in which the printer's least type and line still work.
Length least_cell(DrawContext& context, const Figure& figure, const Symbols& symbols);
/// The largest cell with which the artwork stays within `room`.
Length cell_to_fit(const DrawContext& context, const Figure& figure, Size room);

Frame draw_grid(DrawContext& context, const Figure& figure, const Symbols& symbols,
                const GridMetrics& metrics, Emphasis emphasis = Emphasis::Givens);

}  // namespace gridpress
