#pragma once

#include "core/budget.hpp"
#include "engine/fleet/sea.hpp"

namespace gridpress {

/// Takes the easiest fleet step there is until none is left. `needs.fleet` is `Beyond` if it
/// stalls.
Path walk_fleet(Sea sea, FleetRung highest);

/// The rung that `walk_fleet` would need, without the record and sooner.
FleetRung climb_fleet(Sea sea, FleetRung highest, Budget& budget);

/// Counts the ways to lay the fleet, up to `cap`.
Verdict search_fleet(const Sea& sea, int cap, Budget& budget);

}  // namespace gridpress
