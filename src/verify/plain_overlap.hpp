#pragma once

#include "verify/plain_digits.hpp"

namespace gridpress::plain {

/// Looks for two solutions of a puzzle of overlapping grids, each of which obeys `one_grid`.
Verdict solve_overlapping(const DigitRules& one_grid, const Puzzle& puzzle);

}  // namespace gridpress::plain
