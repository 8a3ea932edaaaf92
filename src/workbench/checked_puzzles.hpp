#pragma once

#include "publish/sources.hpp"
#include "workbench/call.hpp"

namespace gridpress::workbench {

struct CheckedPuzzle {
    Puzzle puzzle;
    SourceLocation place;
    /// The same grid with a player's digits too, if the file has that below the puzzle.
    std::optional<Imported> game;
};

/// Reads the file that the page sent. A grid that continues the one before it may be a game in
/// progress. If no label settles that, the call's `continued` must be `game` or `puzzle`.
std::vector<CheckedPuzzle> puzzles_to_check(const Call& call);

}  // namespace gridpress::workbench
