#pragma once

#include "model/puzzle.hpp"
#include "model/step.hpp"

/// Which steps of a path are worth showing. Each function returns positions in the path, in order.
namespace gridpress {

/// The first real hurdle: the first step of the highest rung or, where hidden singles suffice, the
/// step with the fewest moves open. With a fleet, its hurdle follows.
std::vector<std::size_t> hurdles_of(const Path& path);

/// The hurdles, the first use of each technique, and then the other hard steps, up to `most`.
std::vector<std::size_t> turning_points_of(const Path& path, std::size_t most);

/// The first use of each technique that the puzzle's own rules bring, up to `most`. Where they
/// bring none, these are singles that only those rules allow, or else the first steps. Joined
/// rules get one step each.
std::vector<std::size_t> steps_by_the_rules(const Puzzle& puzzle, const Path& path,
                                            std::size_t most);

/// The very first step, and one more that shows what the puzzle's own rules add. Two joined rules
/// get a step each.
std::vector<std::size_t> first_moves_of(const Puzzle& puzzle, const Path& path);

}  // namespace gridpress
