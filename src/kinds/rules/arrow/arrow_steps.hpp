#pragma once

#include "engine/constraint.hpp"

namespace gridpress {

constexpr Technique kArrowSum{"arrow-sum", Rung::HiddenSingles, 2.0};
constexpr Technique kArrowLast{"arrow-last", Rung::HiddenSingles, 1.6, {}, kArrowSum.name};
constexpr Technique kArrowLeastMost{
    "arrow-least-most", Rung::HiddenSingles, 1.8, {}, kArrowSum.name};
constexpr Technique kArrowMoreSums{"arrow-more-sums", Rung::NakedSingles, 2.4, {}, kArrowSum.name};
constexpr Technique kArrowAllWays{"arrow-all-ways", Rung::Subsets, 2.7, {}, kArrowSum.name};

/// Adds the arguments about one arrow, whose cells are its circle and then its shaft.
void add_arrow_steps(const Cells& cells, SolverRules& rules);

}  // namespace gridpress
