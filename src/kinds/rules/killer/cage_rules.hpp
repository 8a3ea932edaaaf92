#pragma once

#include "engine/constraint.hpp"
#include "kinds/rules/killer/cage.hpp"

namespace gridpress {

constexpr Technique kCageCombinations{"cage-combinations", Rung::HiddenSingles, 2.0};
/// The rule of 45 where it leaves one cell, and where it leaves two or three.
constexpr Technique kLoneInnie{"lone-innie", Rung::NakedSingles, 2.5};
constexpr Technique kInnies{"innies", Rung::Subsets, 3.4};
constexpr Technique kCageLocked{"cage-locked", Rung::Subsets, 3.0};
constexpr Technique kCageAllWays{"cage-all-ways", Rung::Subsets, 2.7, {}, kCageCombinations.name};

using Constraints = std::vector<std::shared_ptr<const Constraint>>;

/// The sets of `count` digits that add up to `sum`.
const std::vector<DigitSet>& cage_combinations(int size, int count, int sum);

/// The steps that a person takes with cages. `in_full` is as `SolverRules::reads_clues_in_full`.
Constraints cage_techniques(const Topology& topology, const std::vector<Cage>& cages, bool in_full);

/// The same rules at full strength, and more sums than a person would work out, for the search.
Constraints cage_pruning(const Topology& topology, const std::vector<Cage>& cages);

}  // namespace gridpress
