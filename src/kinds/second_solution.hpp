#pragma once

#include "kinds/kind.hpp"

namespace gridpress {

/// Whether these of a kind's rules are shown to leave a solved puzzle a second solution. Where
/// grids are scarce or overlap, it may give up long before it could prove that there is none.
bool leave_second_solution(const Kind& kind, const std::vector<const Rule*>& rules,
                           const Puzzle& puzzle, Budget& budget);

}  // namespace gridpress
