#pragma once

#include <span>

#include "core/budget.hpp"
#include "engine/constraint.hpp"
#include "engine/techniques/techniques.hpp"

namespace gridpress {

struct LadderEntry {
    Technique technique;
    techniques::Found (*find)(const Board&) = nullptr;
    /// What one look for it costs on a 9x9 grid, in units of budget.
    int cost = 1;
};

/// Every digit technique, easiest first.
std::span<const LadderEntry> ladder();

constexpr Rung rung_above(Rung rung) {
    return static_cast<Rung>(static_cast<int>(rung) + 1);
}

constexpr Rung rung_below(Rung rung) {
    return static_cast<Rung>(static_cast<int>(rung) - 1);
}

/// The easiest step of one rung that needs no clue.
techniques::Found step_on(const Board& board, Rung rung, const TechniqueLimit& limit,
                          Budget& budget);

/// The easiest step there is, up to rung `highest`. A rung's clues come after its other techniques.
techniques::Found easiest_step(const SolverRules& rules, const Board& board, Rung highest);

/// The steps that lead to each digit in turn, as `find_path` gives them.
Path solve_with_steps(const SolverRules& rules, const Board& board, Rung highest);

/// Takes hidden singles, and reads the clues of rung 1 up to a rating, until they give no more.
void exhaust_first_rung(const SolverRules& rules, Board& board, double most_rating, Budget& budget);

/// Fills the same cells as `solve_with_steps`, without the record and much sooner. Returns the
/// highest rung that it needed on the way.
Rung solve_fast(const SolverRules& rules, Board& board, Rung highest, Budget& budget);

/// The same, but it takes no further rung once the `wanted` cells are filled.
Rung solve_cells(const SolverRules& rules, Board& board, const CellSet& wanted, Rung highest,
                 Budget& budget);

}  // namespace gridpress
