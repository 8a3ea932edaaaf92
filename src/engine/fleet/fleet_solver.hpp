#pragma once

#include "core/budget.hpp"
#include "engine/fleet/ship_board.hpp"

namespace gridpress {

/// Takes the easiest fleet step there is until none is left. `needs.fleet` is `Beyond` if it
/// stalls.
Path solve_fleet_with_steps(ShipBoard ship_board, FleetRung highest);

/// The rung that `solve_fleet_with_steps` would need, without the record and sooner.
FleetRung solve_fleet_fast(ShipBoard ship_board, FleetRung highest, Budget& budget);

/// Counts the ways to lay the fleet, up to `cap`.
Verdict search_fleet(const ShipBoard& ship_board, int cap, Budget& budget);

}  // namespace gridpress
