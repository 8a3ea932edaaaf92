#pragma once

#include <optional>

#include "engine/board.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// A step with the position in which it is taken. Where grids overlap, all but `whole` is in the
/// terms of the step's own grid.
struct WorkedStep {
    Puzzle whole;
    Puzzle grid;
    Step step;
    /// Both are empty for ships alone. A filled cell has no candidates.
    Grid digits;
    std::vector<DigitSet> candidates;
    CellSet ships;
    CellSet water;
    /// Its position in the path, from 0.
    std::size_t index = 0;
    /// How many cells have been filled before it.
    int filled = 0;
    /// Earlier steps have struck candidates that no written digit rules out.
    bool has_earlier_strikes = false;
    /// The single that its strikes open at once, if they do.
    std::optional<Step> opens;
};

/// Step number `index` of a puzzle's path, from 0.
WorkedStep worked_step(const Puzzle& puzzle, const Path& path, std::size_t index);
/// The same for a path that starts from a reader's position, and not from the givens alone.
WorkedStep worked_step(const Puzzle& puzzle, const Grid& position, const Path& path,
                       std::size_t index);
/// A step that was found on a board of a puzzle with one grid.
WorkedStep worked_step(const Puzzle& puzzle, const Board& board, Step step);

/// Whether a step is about ships and water, though it may settle digits too.
bool is_fleet_step(const Step& step);
bool is_single(const Step& step);
/// Whether a technique is one of those that every sudoku has.
bool is_standard(const Technique& technique);

}  // namespace gridpress
