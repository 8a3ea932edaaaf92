#pragma once

#include <array>
#include <optional>

#include "model/puzzle.hpp"

namespace gridpress {

/// Solutions without a variant's clues are counted up to this many.
constexpr int kBareSolutionCap = 200;

/// What one puzzle contributes to a level's row in the audit.
struct Measurements {
    bool has_digits = true;
    int givens = 0;
    std::optional<int> sums;
    std::optional<int> reveals;
    /// Cages, thermos, arrows, views or counts.
    std::optional<int> clues;
    /// After the clues have been read until they say no more, with no digit yet written in.
    std::optional<int> marks_struck;
    std::optional<int> cells_fixed;
    /// The cells known to be ship or water after the counts rung, and after the lines rung.
    std::optional<int> fixed_by_counts;
    std::optional<int> fixed_by_lines;
    std::optional<int> bare_solutions;
    /// Found by switching the higher techniques off: rungs 1 to 5, and counts, lines and fleet.
    std::array<bool, 5> finished_by_rung{};
    std::array<bool, 3> finished_by_fleet_rung{};
    /// With only singles, locked candidates, naked pairs and triples, and X-wing.
    /// It is not measured where grids overlap.
    std::optional<bool> finished_by_common_solver;
};

Measurements measure(const Puzzle& puzzle);

}  // namespace gridpress
