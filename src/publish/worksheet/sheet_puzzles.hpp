#pragma once

#include "content/block.hpp"
#include "publish/worksheet/class_set.hpp"

namespace gridpress {

/// The puzzles of a sheet from number `first` up to but not including `end`, counted from 0.
struct PuzzleRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// Returns a block that fills `room` with some of a sheet's puzzles, as large as they can be, and
/// any tiles to cut out. `text` is the sheet's type size.
content::Block sheet_puzzles(const WorksheetSpec& worksheet, Edition& edition, const Sheet& sheet,
                             PuzzleRange range, Size room, Length text);

}  // namespace gridpress
