#pragma once

#include "model/figure.hpp"

namespace gridpress {

/// The parts of a figure that several kinds share.

void add_labels(Figure& figure, const LineClues& clues, Side of_rows, Side of_columns);
/// Counts, reveals and the fleet list; in an answer, the ships with their digits.
void add_fleet(Figure& figure, const Puzzle& puzzle, Role role);

/// "2 + 5 + 4 = 11", for an example's caption.
std::string addition_text(const Cells& cells, const Grid& solution);

}  // namespace gridpress
