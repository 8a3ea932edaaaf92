#pragma once

#include <optional>
#include <string_view>

#include "formats/cells.hpp"
#include "formats/reader.hpp"

namespace gridpress {

/// How a file writes its grids, where one line cannot show it.
struct Notation {
    Zero zero = Zero::ByContent;
    /// Sixteen symbols are a 4x4 puzzle, unless the file shows itself to hold 16x16 grids.
    bool sixteen_is_a_row = false;
    /// A header has named the columns, so the numbers beside a puzzle are not clues.
    bool has_header = false;
};

/// A whole puzzle among the line's fields, with its solution if that is there too. Throws for a
/// field that was surely meant as a puzzle and is not one, or that holds a variant's clues.
std::optional<Puzzle> puzzle_in_line(std::string_view line, const Notation& notation,
                                     const ReadOptions& options);

}  // namespace gridpress
