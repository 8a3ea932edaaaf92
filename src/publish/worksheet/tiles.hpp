#pragma once

#include "publish/edition.hpp"

namespace gridpress {

/// A tile to cut out for each empty cell of a puzzle, a little smaller than the cell, in rows that
/// are no wider than `width`. They are sorted, so that their order gives nothing away.
Frame draw_tiles(DrawContext& context, const StyledPuzzle& styled, Length cell, Length width);

}  // namespace gridpress
