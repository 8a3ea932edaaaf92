#pragma once

#include "core/budget.hpp"
#include "engine/fleet/ship_board.hpp"
#include "engine/technique_limit.hpp"

namespace gridpress {

/// The steps that a solver of fleets may take.
struct FleetRules {
    FleetRung highest = FleetRung::Fleet;
    TechniqueLimit limit;
    /// Counts any number of a line's fillings as the `lines` rung. The levels that need the `fleet`
    /// rung are dealt so, as a longer list is not what should make them hard.
    bool reads_lines_in_full = false;
};

/// Takes the easiest fleet step there is until none is left. Where the techniques of the limit
/// stall it uses others. `needs.fleet` is `Beyond` if all stall.
Path solve_fleet_with_steps(ShipBoard ship_board, const FleetRules& rules);

/// The rung that the rules need, or `Beyond`. It keeps no record, and is much quicker.
FleetRung solve_fleet_fast(ShipBoard ship_board, const FleetRules& rules, Budget& budget);

/// The same, but it stops once the `wanted` cells are marked.
FleetRung solve_fleet_cells(ShipBoard ship_board, const CellSet& wanted, const FleetRules& rules,
                            Budget& budget);

/// Counts the ways to lay the fleet, up to `cap`.
Verdict search_fleet(const ShipBoard& ship_board, int cap, Budget& budget);

}  // namespace gridpress
