#pragma once

#include "core/random.hpp"
#include "engine/overlap/overlap.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// The puzzle with its digits renamed, and turned or mirrored in a way that leaves its grids where
/// they are. It drops the grade, as the path may differ.
Puzzle random_overlap_variation(const Puzzle& puzzle, Random& random);

/// Equal for two solved puzzles when one is the other turned, mirrored, relabelled, or with lines
/// reordered. Catalogues store it, so its value for a puzzle may never change.
std::string family_of(const Puzzle& puzzle, const Overlap& overlap);

}  // namespace gridpress
