#pragma once

#include <span>

#include "core/budget.hpp"
#include "engine/rules.hpp"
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
techniques::Found easiest_step(const Rules& rules, const Board& board, Rung highest);

/// Takes easiest steps one at a time and records them. `needs.digits` is `Beyond` if it stalls.
Path walk(const Rules& rules, Board board, Rung highest);

/// Reaches the same board as `walk`, without the record and much sooner. Returns the highest
/// rung that it needed on the way.
Rung climb(const Rules& rules, Board& board, Rung highest, Budget& budget);

}  // namespace gridpress
