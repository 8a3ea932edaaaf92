#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "engine/constraint.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// Counts solutions up to `cap`. Unlike the grader, it guesses and prunes as hard as it can.
Verdict search(const SolverRules& rules, const Board& start, int cap, Budget& budget);

/// The same from givens. A plain 9x9 takes the tuned path.
Verdict search(const SolverRules& rules, const Grid& givens, int cap, Budget& budget);

/// Looks for one solution, which is expected to have much in common with the `likely` grid.
Verdict search_near(const SolverRules& rules, const Board& start, const Grid& likely,
                    Budget& budget);

/// A random way to finish a board. Nothing, if one is not found soon.
std::optional<Grid> random_completion(const SolverRules& rules, const Board& start, Random& random,
                                      Budget& budget);

/// A random full grid. With plain boxes, each is as likely as any other.
Grid random_solution(const SolverRules& rules, Random& random);

/// The same for houses that few grids fit, or none. Nothing, if one is not found soon.
std::optional<Grid> scarce_solution(const SolverRules& rules, Random& random, Budget& budget);

}  // namespace gridpress
