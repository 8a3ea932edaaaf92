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

/// The easiest step there is, up to rung `highest`. Clues are read straight after hidden singles.
techniques::Found easiest_step(const SolverRules& rules, const Board& board, Rung highest);

/// Takes easiest steps one at a time and records them. `needs.digits` is `Beyond` if it stalls.
Path solve_with_steps(const SolverRules& rules, Board board, Rung highest);

/// Reaches the same board as `solve_with_steps`, without the record and much sooner. Returns the
/// highest rung that it needed on the way.
Rung solve_fast(const SolverRules& rules, Board& board, Rung highest, Budget& budget);

}  // namespace gridpress
