#include "output/printed_paint.hpp"

#include <algorithm>
#include <cmath>

namespace gridpress {
namespace {

/// Where a point lies in points: along a piece from its start, and to one side of it.
struct PieceOffset {
    double along = 0;
    double aside = 0;
    double piece_length = 0;
};

PieceOffset offset_from(Point from, Point to, Point point) {
    const double dx = (to.x - from.x).points();
    const double dy = (to.y - from.y).points();
    const double x = (point.x - from.x).points();
    const double y = (point.y - from.y).points();
    const double length = std::sqrt(dx * dx + dy * dy);
    if (length == 0) {
        return {x, y, 0};
    }
    return {(x * dx + y * dy) / length, (y * dx - x * dy) / length, length};
}

/// Every join is taken to be round.
bool stroke_reaches(const std::vector<Point>& line, double radius, PrintedPaint::Cap cap,
                    Point point) {
    const double overhang = cap == PrintedPaint::Cap::Square ? radius : 0;
    const bool has_round_ends = cap == PrintedPaint::Cap::Round;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto [along, aside, length] = offset_from(line[i - 1], line[i], point);
        if (std::abs(aside) > radius) {
            continue;
        }
        const bool is_first = i == 1;
        const bool is_last = i + 1 == line.size();
        const bool is_beside =
            along >= (is_first ? -overhang : 0) && along <= length + (is_last ? overhang : 0);
        const bool is_at_start = has_round_ends && std::hypot(along, aside) <= radius;
        const bool is_at_end =
            (has_round_ends || !is_last) && std::hypot(along - length, aside) <= radius;
        if (is_beside || is_at_start || is_at_end) {
            return true;
        }
    }
    return false;
}

}  // namespace

Rect bounds_of(const std::vector<Point>& points) {
    Point least = points.front();
    Point most = least;
    for (const Point point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

Rect PrintedPath::bounds() const {
    std::vector<Point> all;
    for (const std::vector<Point>& contour : contours) {
        all.insert(all.end(), contour.begin(), contour.end());
    }
    return all.empty() ? Rect() : bounds_of(all);
}

bool PrintedPath::encloses(Point point) const {
    // Counts the pieces that cross a ray going right from the point, downward ones as positive.
    int winding = 0;
    for (const std::vector<Point>& contour : contours) {
        Point from = contour.back();
        for (const Point to : contour) {
            if ((from.y <= point.y) != (to.y <= point.y) &&
                from.x + (to.x - from.x) * ((point.y - from.y) / (to.y - from.y)) > point.x) {
                winding += to.y > from.y ? 1 : -1;
            }
            from = to;
        }
    }
    return even_odd ? winding % 2 != 0 : winding != 0;
}

bool PrintedPaint::reaches(Point point) const {
    if (!bounds.contains(point)) {
        return false;
    }
    if (sort == Sort::Stroke) {
        return stroke_reaches(path.contours.front(), weight.points() / 2, cap, point);
    }
    return path.contours.empty() || path.encloses(point);
}

}  // namespace gridpress
