#pragma once

#include <limits>

#include "model/recipe.hpp"
#include "publish/proof/grid_marks.hpp"

namespace gridpress {

struct CellSegment {
    CellPoint from;
    CellPoint to;
};

/// A line or a shape that must be printed in a grid. Every sort of mark comes down to these.
struct ExpectedPath {
    Inking inking = Inking::DarkLine;
    /// A printed path belongs to it if it runs along these.
    std::vector<CellSegment> segments;
    /// It is whole if the printed paths that belong to it pass through all of these.
    std::vector<CellPoint> probes;
    /// What to report if it is not whole. `{cell}` stands for where it is broken.
    std::string fault;
    Range<double> weight{0, std::numeric_limits<double>::max()};
};

/// All the paths that a puzzle's grid must show in a role. Lines, shading and ships come straight
/// from the record; the marks of clues come from `figure`. `cell_line` is the weight of the
/// lightest line that is printed across the grid.
std::vector<ExpectedPath> expected_paths(const Puzzle& puzzle, Role role, const Figure& figure,
                                         double cell_line, const Cells& prize_cells = {});

/// The clues of the record that `figure` does not mark in full, with every cell and any value.
/// This check does not trust a rule's drawing, so it catches a clue that the rule has lost.
Clues unmarked_clues(const Puzzle& puzzle, const Figure& figure);

}  // namespace gridpress
