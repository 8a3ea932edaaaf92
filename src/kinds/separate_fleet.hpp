#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "model/recipe.hpp"
#include "model/step.hpp"

/// A fleet that shares its grid with a puzzle of digits, but no rule. Each function adds the
/// fleet's half to a result for the digits.
namespace gridpress {

/// A fleet with the reveals that the recipe asks for. Nothing, if this try missed.
std::optional<Fleet> separate_fleet(const Recipe& recipe, Random& random, Budget& budget);

Verdict with_fleet_solved(const Verdict& digits, const Puzzle& puzzle, int cap, Budget& budget);
/// The same by the verifier.
Verdict with_fleet_verified(const Verdict& digits, const Puzzle& puzzle);
Path with_fleet_steps(Path digits, const Puzzle& puzzle, FleetRung highest);

}  // namespace gridpress
