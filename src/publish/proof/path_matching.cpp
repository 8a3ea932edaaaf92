#include "publish/proof/path_matching.hpp"

#include <algorithm>
#include <cmath>

namespace gridpress {
namespace {

/// In cells: how far a printed path may lie from where it is expected.
constexpr double kTolerance = 0.06;
/// In cells: the most between two points at which a printed path is tested.
constexpr double kLongestStep = 0.2;

bool is_near(CellPoint point, CellSegment segment, double reach) {
    const double across = segment.to.x - segment.from.x;
    const double down = segment.to.y - segment.from.y;
    const double x = point.x - segment.from.x;
    const double y = point.y - segment.from.y;
    const double squared_length = across * across + down * down;
    const double share =
        squared_length > 0 ? std::clamp((x * across + y * down) / squared_length, 0.0, 1.0) : 0;
    const double off_x = x - share * across;
    const double off_y = y - share * down;
    return off_x * off_x + off_y * off_y <= reach * reach;
}

bool is_near(CellPoint point, const CellBounds& bounds, double reach) {
    return point.x >= bounds.least.x - reach && point.x <= bounds.most.x + reach &&
           point.y >= bounds.least.y - reach && point.y <= bounds.most.y + reach;
}

CellBounds bounds_of_segments(const std::vector<CellSegment>& segments) {
    std::vector<CellPoint> ends;
    for (const CellSegment& segment : segments) {
        ends.insert(ends.end(), {segment.from, segment.to});
    }
    return CellBounds::of(ends);
}

bool runs_along(const GridPath& printed, const ExpectedPath& expected) {
    const auto is_on_path = [&](CellPoint point) {
        return std::ranges::any_of(expected.segments, [&](const CellSegment& segment) {
            return is_near(point, segment, kTolerance);
        });
    };
    for (std::size_t i = 1; i < printed.points.size(); ++i) {
        const CellPoint from = printed.points[i - 1];
        const CellPoint to = printed.points[i];
        const auto holds_both_ends = [&](const CellSegment& segment) {
            return is_near(from, segment, kTolerance) && is_near(to, segment, kTolerance);
        };
        // All that lies between two points near a segment is near it too.
        if (std::ranges::any_of(expected.segments, holds_both_ends)) {
            continue;
        }
        const double across = to.x - from.x;
        const double down = to.y - from.y;
        const int steps = 1 + static_cast<int>(std::hypot(across, down) / kLongestStep);
        for (int step = 0; step < steps; ++step) {
            if (!is_on_path({from.x + across * step / steps, from.y + down * step / steps})) {
                return false;
            }
        }
    }
    return is_on_path(printed.points.back());
}

bool passes_through(const GridPath& printed, CellPoint probe) {
    const double reach = kTolerance + printed.weight / 2;
    if (!is_near(probe, printed.bounds, reach)) {
        return false;
    }
    for (std::size_t i = 1; i < printed.points.size(); ++i) {
        if (is_near(probe, CellSegment{printed.points[i - 1], printed.points[i]}, reach)) {
            return true;
        }
    }
    return false;
}

}  // namespace

PathComparison compare_paths(const std::vector<GridPath>& printed,
                             const std::vector<ExpectedPath>& expected, Extent extent) {
    PathComparison result;
    std::vector<bool> is_expected(printed.size());
    for (const ExpectedPath& wanted : expected) {
        if (wanted.segments.empty()) {
            continue;
        }
        const CellBounds bounds = bounds_of_segments(wanted.segments);
        std::vector<CellPoint> unmet = wanted.probes;
        for (std::size_t i = 0; i < printed.size(); ++i) {
            const GridPath& path = printed[i];
            if (path.inking == wanted.inking && wanted.weight.contains(path.weight) &&
                is_near(path.points.front(), bounds, kTolerance) && runs_along(path, wanted)) {
                is_expected[i] = true;
                std::erase_if(unmet, [&](CellPoint probe) { return passes_through(path, probe); });
            }
        }
        if (!unmet.empty()) {
            const std::string cell = cell_name(cell_at(unmet.front(), extent), extent.columns);
            result.faults.push_back(replaced(wanted.fault, "{cell}", cell));
        }
    }
    for (std::size_t i = 0; i < printed.size(); ++i) {
        if (!is_expected[i]) {
            result.strays.push_back(&printed[i]);
        }
    }
    return result;
}

}  // namespace gridpress
