#pragma once

#include "kinds/rules/killer/cage_rules.hpp"

namespace gridpress {

constexpr std::string_view kCagePhrase = kCageCombinations.name;
constexpr Technique kCageLast{"cage-last", Rung::HiddenSingles, 1.6, {}, kCagePhrase};
constexpr Technique kCageRepeat{"cage-repeat", Rung::HiddenSingles, 1.6, {}, kCagePhrase};
constexpr Technique kCageLeastMost{"cage-least-most", Rung::HiddenSingles, 2.0, {}, kCagePhrase};
constexpr Technique kCageNeeds{"cage-needs", Rung::HiddenSingles, 2.0, {}, kCagePhrase};
constexpr Technique kCageFillings{"cage-fillings", Rung::HiddenSingles, 2.1, {}, kCagePhrase};
constexpr Technique kCageMoreCombinations{
    "cage-more-combinations", Rung::NakedSingles, 2.4, {}, kCagePhrase};
constexpr Technique kCageMoreFillings{
    "cage-more-fillings", Rung::NakedSingles, 2.4, {}, kCagePhrase};

/// Adds the arguments of rungs 1 and 2 about one cage, each of which weighs only a few cases.
void add_cage_steps(const Topology& topology, const Cage& cage, Constraints& all);

}  // namespace gridpress
