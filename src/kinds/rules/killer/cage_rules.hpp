#pragma once

#include "engine/constraint.hpp"
#include "kinds/rules/killer/cage.hpp"

namespace gridpress {

constexpr Technique kCageCombinations{"cage-combinations", Rung::HiddenSingles, 2.0};
/// The rule of 45 where it leaves one cell, and where it leaves two or three.
constexpr Technique kLoneInnie{"lone-innie", Rung::NakedSingles, 2.5};
constexpr Technique kInnies{"innies", Rung::Subsets, 3.4};
constexpr Technique kCageLocked{"cage-locked", Rung::Subsets, 3.0};

using Constraints = std::vector<std::shared_ptr<const Constraint>>;

/// The steps that a person takes with cages.
Constraints cage_techniques(const Topology& topology, const std::vector<Cage>& cages);

/// The same rules at full strength, and more sums than a person would work out, for the search.
Constraints cage_pruning(const Topology& topology, const std::vector<Cage>& cages);

}  // namespace gridpress
