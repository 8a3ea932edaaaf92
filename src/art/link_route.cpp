#include "art/link_route.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace gridpress {
namespace {

/// In cells: the distance between two points of a route.
constexpr double kRouteStep = 0.06;
/// In cells: how far the middle of a route may swing aside.
constexpr std::array kSwings{0.0, 0.2, -0.2, 0.36, -0.36, 0.5, -0.5, 0.66, -0.66};
/// A route that is shorter than this could hardly be seen.
constexpr double kShortestRoute = 0.14;

double distance_between(CellPoint one, CellPoint other) {
    return std::hypot(one.x - other.x, one.y - other.y);
}

CellPoint point_between(CellPoint one, CellPoint other, double share) {
    return {one.x + (other.x - one.x) * share, one.y + (other.y - one.y) * share};
}

/// A long route swings out early and runs level, so that it can pass a whole line of digits.
Route swung(CellPoint from, CellPoint to, double swing, double clearance) {
    const double length = distance_between(from, to);
    const CellPoint aside{(to.y - from.y) / length, (from.x - to.x) / length};
    const int flatness = length > 4.5 ? 4 : length > 2.5 ? 3 : 2;
    const int steps = std::max(24, static_cast<int>(length / kRouteStep));
    Route route;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const double out = swing * (1 - std::pow(std::abs(2 * share - 1), flatness));
        const CellPoint along = point_between(from, to, share);
        const CellPoint point{along.x + aside.x * out, along.y + aside.y * out};
        if (std::min(distance_between(point, from), distance_between(point, to)) >= clearance) {
            route.push_back(point);
        }
    }
    return route;
}

double length_of_route(const Route& route) {
    double length = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        length += distance_between(route[i - 1], route[i]);
    }
    return length;
}

/// Returns the share of a route's points that are badly placed.
double badly_placed_share(const Route& route, const std::vector<Obstacle>& obstacles, int size) {
    constexpr double kEdge = 0.08;
    constexpr double kOffTheGrid = 20;
    double count = 0;
    for (const CellPoint point : route) {
        if (std::min(point.x, point.y) < kEdge || std::max(point.x, point.y) > size - kEdge) {
            count += kOffTheGrid;
        }
        const auto is_hit = [&](const Obstacle& obstacle) {
            return std::abs(point.x - obstacle.centre.x) < obstacle.radius &&
                   distance_between(point, obstacle.centre) < obstacle.radius;
        };
        count += std::ranges::any_of(obstacles, is_hit) ? 1 : 0;
    }
    return count / static_cast<double>(route.size());
}

CellPoint point_along(const Route& route, double distance) {
    for (std::size_t i = 1; i < route.size(); ++i) {
        const double piece = distance_between(route[i - 1], route[i]);
        if (distance <= piece) {
            return point_between(route[i - 1], route[i], distance / piece);
        }
        distance -= piece;
    }
    return route.back();
}

}  // namespace

Route route_between(CellPoint from, CellPoint to, double clearance,
                    const std::vector<Obstacle>& obstacles, int size) {
    Route best;
    const double span = distance_between(from, to);
    if (span < kRouteStep) {
        return best;
    }
    double least_cost = std::numeric_limits<double>::max();
    for (const double swing : kSwings) {
        Route route = swung(from, to, swing, clearance);
        const double length = length_of_route(route);
        if (length < kShortestRoute) {
            continue;
        }
        const double cost = badly_placed_share(route, obstacles, size) * length +
                            std::abs(swing) * (0.25 + 0.6 / span);
        // Rounding must not choose between two routes that mirror each other.
        if (cost < least_cost - 1e-6) {
            least_cost = cost;
            best = std::move(route);
        }
    }
    return best;
}

std::vector<Route> dashes_along(const Route& route, double dash, double gap) {
    const double length = length_of_route(route);
    const int count = std::max(2, static_cast<int>(std::lround((length + gap) / (dash + gap))));
    const double scale = length / (count * (dash + gap) - gap);
    std::vector<Route> dashes;
    dashes.reserve(count);
    for (int i = 0; i < count; ++i) {
        const double start = i * (dash + gap) * scale;
        dashes.push_back({point_along(route, start), point_along(route, start + dash * scale)});
    }
    return dashes;
}

}  // namespace gridpress
