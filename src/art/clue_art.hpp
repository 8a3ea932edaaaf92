#pragma once

#include "art/grid_art.hpp"

namespace gridpress {

/// The marks that clues and ships are drawn with inside the grid.

/// The most of a cell's height that the number in its corner may take.
constexpr double kLargestCornerNumber = 0.33;

/// Lines, discs and badges lie under the grid's own lines, and so does the grey of any ships that
/// they lie on. The other marks lie over them.
void draw_lines_and_discs(const DrawContext& context, Frame& frame, const Figure& figure,
                          const GridMetrics& metrics);
/// Draws the dashed outlines with their numbers, and the dots and signs between cells.
void draw_outlines_and_edge_marks(DrawContext& context, Frame& frame, const Figure& figure,
                                  const GridMetrics& metrics);
void draw_diagonal_labels(DrawContext& context, Frame& frame, const Figure& figure,
                          const GridMetrics& metrics, Length type_size);
void draw_reveals(const DrawContext& context, Frame& frame, const Figure& figure,
                  const GridMetrics& metrics);
void draw_ships(const DrawContext& context, Frame& frame, const Figure& figure,
                const GridMetrics& metrics);

/// The outlines of a reveal, without ink: two open waves for water, or one part of a ship.
std::vector<Shape> reveal_shapes(const RevealMark& reveal, const GridMetrics& metrics);
/// The outline of a whole ship, without ink. One that has digits on it is a roomier shape.
Shape ship_shape(const ShipMark& ship, bool has_digits, const GridMetrics& metrics);

/// A submarine, an end or a middle part that fills a square.
Shape ship_part(const Rect& square, Reveal shape);

}  // namespace gridpress
