#pragma once

#include "kinds/kind.hpp"

namespace gridpress {

/// A few seconds of work, and many times what the slowest shipped level needs on average.
constexpr std::int64_t kDealingBudget = 5'000'000;

/// Makes and grades puzzles until one meets the recipe, or the budget is spent. The puzzle has no
/// level or family yet.
std::optional<Puzzle> puzzle_meeting(const Kind& kind, const Recipe& recipe, Random& random,
                                     Budget& budget);

}  // namespace gridpress
