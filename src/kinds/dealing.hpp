#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "model/levels.hpp"

namespace gridpress {

/// Puzzle number `index` of a run, graded and with its family. It depends on nothing but the seed,
/// the recipe and the index. Throws, saying what to relax, when the recipe cannot be met.
Puzzle deal(const Recipe& asked, const Levels& levels, Seed seed, std::uint64_t index);

/// The recipe of the worked example that explains the rules of this puzzle.
Recipe example_recipe(const Puzzle& puzzle, const Levels& levels);

/// Returns a graded copy that is turned, mirrored, reordered and relabelled as its kind allows.
Puzzle disguised(const Puzzle& starter, Random& random);

}  // namespace gridpress
