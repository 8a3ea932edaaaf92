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

/// One or two givens that are taken away together. A single one is named twice.
struct Removal {
    Cell first = 0;
    Cell second = 0;
};

/// For each removal by itself, looks for one solution that differs in a removed cell.
std::vector<Verdict> search_without(const Grid& givens, std::span<const Removal> removals,
                                    Budget& budget);

}  // namespace gridpress::nine
