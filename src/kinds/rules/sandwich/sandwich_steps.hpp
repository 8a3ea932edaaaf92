#pragma once

#include "kinds/rules/sandwich/sandwich_sum.hpp"

namespace gridpress {

constexpr std::string_view kSumPhrase = kSandwichSum.name;
constexpr Technique kSandwichLast{"sandwich-last", Rung::HiddenSingles, 1.6, {}, kSumPhrase};
constexpr Technique kSandwichGap{"sandwich-gap", Rung::HiddenSingles, 1.7, {}, kSumPhrase};
constexpr Technique kSandwichEnds{"sandwich-ends", Rung::HiddenSingles, 1.8, {}, kSumPhrase};
constexpr Technique kSandwichFilling{"sandwich-filling", Rung::HiddenSingles, 1.9, {}, kSumPhrase};
constexpr Technique kSandwichWays{"sandwich-ways", Rung::NakedSingles, 2.4, {}, kSumPhrase};
constexpr Technique kSandwichAllWays{"sandwich-all-ways", Rung::Subsets, 2.7, {}, kSumPhrase};

/// Adds the arguments about one line's sum.
void add_sandwich_steps(HouseName line, int sum, SolverRules& rules);

}  // namespace gridpress
