#pragma once

#include <vector>

#include "model/figure.hpp"

namespace gridpress {

/// Something round that a link should keep away from. All lengths are in cells.
struct Obstacle {
    CellPoint centre;
    double radius = 0;
};

using Route = std::vector<CellPoint>;

/// Returns the gentlest curve between two points that passes the fewest obstacles and stays on a
/// grid of `size`. It stops `clearance` short of each end, and may then be empty.
Route route_between(CellPoint from, CellPoint to, double clearance,
                    const std::vector<Obstacle>& obstacles, int size);

/// Cuts a route into dashes, with one at each end.
std::vector<Route> dashes_along(const Route& route, double dash, double gap);

}  // namespace gridpress
