#pragma once

#include "model/puzzle.hpp"

namespace gridpress::plain {

/// Looks for two ways to lay the fleet, by trying every ship in every place. With `givens`, each
/// ship must lie on its listed digits in a sudoku that has those givens, and on none of them.
Verdict solve_fleet(const Fleet& fleet, int size, const Grid& givens = {});

}  // namespace gridpress::plain
