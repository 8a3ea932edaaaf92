#pragma once

#include "art/grid_art.hpp"

namespace gridpress {

/// Adds the lines between cells, the heavier ones between boxes, and a border round each grid.
void draw_grid_lines(Frame& frame, const Figure& figure, const GridMetrics& metrics);

}  // namespace gridpress
