#pragma once

#include "art/diagram_shapes.hpp"
#include "art/grid_art.hpp"

namespace gridpress {

/// All that is needed to draw a diagram at any size.
struct DiagramPicture {
    Diagram diagram;
    /// That of the diagram's backdrop.
    Figure figure;
    Symbols symbols;
};

/// The smallest cell in which the printer's least type and line still work.
Length least_diagram_cell(DrawContext& context, const DiagramPicture& picture);
/// The size of the grid with its edge clues and the labels of its rows and columns.
Size diagram_size(DrawContext& context, const DiagramPicture& picture, Length cell);
/// How much height the labels of the columns add above the grid.
Length diagram_labels_above(DrawContext& context, const DiagramPicture& picture, Length cell);
/// The largest cell with which the diagram stays within `room`.
Length diagram_cell_to_fit(DrawContext& context, const DiagramPicture& picture, Size room);

/// `tag` is its place among the manifest's entries. A diagram of no puzzle has none.
Frame draw_diagram(DrawContext& context, const DiagramPicture& picture, Length cell,
                   std::optional<std::size_t> tag);

/// Draws one sort of mark by itself, for a key that is set in type of `type_size`.
Frame draw_mark_sample(DrawContext& context, DiagramShape::Sort sort, const Symbols& symbols,
                       Digit digit, Length type_size);

}  // namespace gridpress
