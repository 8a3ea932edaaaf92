#include "publish/cover/ornaments.hpp"

#include <cmath>
#include <cstdint>
#include <numbers>

namespace gridpress {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

}  // namespace

Point towards(Point from, Length distance, double turns) {
    return from + Point{distance * std::sin(turns * kTurn), distance * -std::cos(turns * kTurn)};
}

Shape starburst(Point centre, Length radius, int points, double inner_share) {
    std::vector<Point> corners;
    corners.reserve(points * 2);
    for (int i = 0; i < points * 2; ++i) {
        corners.push_back(
            towards(centre, radius * (i % 2 == 0 ? 1 : inner_share), 0.5 * i / points));
    }
    return polygon(corners);
}

Shape sector(Point centre, Length radius, double from, double sweep) {
    Shape shape{.start = centre, .pieces = {{towards(centre, radius, from), std::nullopt}}};
    const int arcs = static_cast<int>(std::ceil(sweep * 4));
    const double step = sweep / arcs;
    const Length handle = radius * (4.0 / 3 * std::tan(step * kTurn / 4));
    for (int arc = 0; arc < arcs; ++arc) {
        const double start = from + step * arc;
        const Point end = towards(centre, radius, start + step);
        shape.pieces.push_back(
            {end, Segment{towards(towards(centre, radius, start), handle, start + 0.25),
                          towards(end, handle, start + step - 0.25)}});
    }
    return shape;
}

Shape leaf(Point stalk, Length length, double turns, double width) {
    const Stencil stencil{stalk, length, turns};
    const double bulge = width * 0.78;
    return {
        .start = stalk,
        .pieces = {
            {stencil.at(0, -1), Segment{stencil.at(bulge, -0.22), stencil.at(bulge * 0.65, -0.7)}},
            {stalk, Segment{stencil.at(-bulge * 0.65, -0.7), stencil.at(-bulge, -0.22)}}}};
}

Length hill_level(const Rect& area, Length swell, double waves, double phase, Length x) {
    return area.top + swell * std::sin(((x - area.left) / area.width * waves + phase) * kTurn);
}

Shape hills(const Rect& area, Length swell, double waves, double phase) {
    const int steps = static_cast<int>(std::ceil(waves * 8));
    const Length step = area.width / steps;
    const auto on_line = [&](Length x) {
        return Point{x, hill_level(area, swell, waves, phase, x)};
    };
    const auto handle = [&](Length x, double direction) {
        const double slope = (on_line(x + pt(0.01)).y - on_line(x).y) / pt(0.01);
        return on_line(x) + Point{step * (direction / 3), step * (direction * slope / 3)};
    };
    Shape shape{.start = on_line(area.left)};
    for (int i = 0; i < steps; ++i) {
        const Length x = area.left + step * i;
        shape.pieces.push_back({on_line(x + step), Segment{handle(x, 1), handle(x + step, -1)}});
    }
    shape.pieces.push_back({{area.right(), area.bottom()}, std::nullopt});
    shape.pieces.push_back({{area.left, area.bottom()}, std::nullopt});
    return shape;
}

Point Stencil::at(double x, double y) const {
    return towards(towards(origin, unit * x, turns + 0.25), unit * y, turns + 0.5);
}

Shape Stencil::polygon(const std::vector<std::pair<double, double>>& corners) const {
    std::vector<Point> points;
    points.reserve(corners.size());
    for (const auto& [x, y] : corners) {
        points.push_back(at(x, y));
    }
    return gridpress::polygon(points);
}

double jitter(int index) {
    std::uint32_t bits = static_cast<std::uint32_t>(index + 1) * 2654435761U;
    bits = (bits ^ (bits >> 15U)) * 2246822519U;
    return ((bits ^ (bits >> 13U)) % 1000U) / 1000.0;
}

std::vector<Point> scattered(const Rect& area, Length spacing) {
    std::vector<Point> points;
    // They count from the right, so that the front stays the same whatever the spine's width.
    for (int row = 0; spacing * (row * 0.87) < area.height; ++row) {
        for (int column = 0; spacing * column < area.width; ++column) {
            const int index = (row * 101 + column) * 2;
            const double across = column + (row % 2) * 0.5 + (jitter(index) - 0.5) * 0.55;
            const double down = row * 0.87 + (jitter(index + 1) - 0.5) * 0.55;
            points.push_back({area.right() - spacing * across, area.top + spacing * down});
        }
    }
    return points;
}

}  // namespace gridpress
