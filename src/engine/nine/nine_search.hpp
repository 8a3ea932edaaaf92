#pragma once

#include <optional>
#include <span>

#include "core/budget.hpp"
#include "engine/nine/bands.hpp"
#include "model/puzzle.hpp"
#include "model/step.hpp"

namespace gridpress::nine {

/// Counts the solutions of a plain 9x9 up to `cap`.
Verdict search(const Grid& givens, int cap, Budget& budget, Vectors vectors = Vectors::Best);

/// Looks for two solutions of each grid. Easy grids fill the lanes only when they come together.
std::vector<Verdict> search_each(std::span<const Grid* const> grids, Budget& budget);

/// Looks for one solution that lacks any of these candidates.
Verdict search_without(const Grid& givens, std::span<const Candidate> candidates, Budget& budget);

}  // namespace gridpress::nine
