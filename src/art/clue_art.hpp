#pragma once

#include "art/grid_art.hpp"

namespace gridpress {

/// The clues that variants draw inside the grid.

/// The most of a cell's height that a cage's sum may take.
constexpr double kLargestCageSum = 0.33;

/// Thermos and arrows, which lie under the grid's lines.
void draw_paths(const Studio& studio, Frame& frame, const Figure& figure,
                const GridMetrics& metrics);
void draw_cages(Studio& studio, Frame& frame, const Figure& figure, const GridMetrics& metrics);
void draw_reveals(const Studio& studio, Frame& frame, const Figure& figure,
                  const GridMetrics& metrics);

/// A submarine, an end or a middle part that fills a square.
Shape ship_part(const Rect& square, Reveal shape);

}  // namespace gridpress
