#pragma once

#include "model/puzzle.hpp"

namespace gridpress::plain {

/// Looks for two ways to lay the fleet, by trying every ship in every place.
Verdict solve_fleet(const Fleet& fleet, int size);

}  // namespace gridpress::plain
