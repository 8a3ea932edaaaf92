#pragma once

#include "kinds/kind.hpp"

/// A rule that marks all neighbours that differ by 1 all but solves an ordinary grid alone. It says
/// much less about a grid that has few such neighbours, and so leaves work for another rule.
namespace gridpress {

/// Whether such a rule is joined to another, at a level that has few givens.
bool needs_few_bars(const Kind& kind, const Recipe& recipe);

/// Tries some relabellings of the digits, and keeps the one with the fewest such neighbours.
void relabel_for_few_bars(Grid& solution, int size, Random& random);

/// Cells to keep empty, so that the bars alone cannot solve the puzzle: two digits could change
/// places in them without moving a bar, and only another rule forbids it. The set is empty for a
/// kind that needs no such cells. There is no result if this puzzle has none.
std::optional<CellSet> cells_that_bars_leave_open(const Kind& kind, const Puzzle& puzzle,
                                                  const Recipe& recipe, Budget& budget);

}  // namespace gridpress
