#pragma once

#include <utility>
#include <vector>

#include "art/shapes.hpp"
#include "scene/frame.hpp"

/// Outlines that several designs share. Angles are in turns, clockwise from upright.
namespace gridpress {

Point towards(Point from, Length distance, double turns);
Shape starburst(Point centre, Length radius, int points, double inner_share);
/// Returns a slice of a disc, which is a quarter unless `sweep` says otherwise.
Shape sector(Point centre, Length radius, double from, double sweep = 0.25);
/// Returns a leaf that grows from `stalk`. Its width is a share of its length.
Shape leaf(Point stalk, Length length, double turns, double width = 0.42);
/// Returns the ground under a gently rolling line, with so many `waves` across `area`.
Shape hills(const Rect& area, Length swell, double waves, double phase);
/// Returns the level of that line at `x`.
Length hill_level(const Rect& area, Length swell, double waves, double phase, Length x);

/// Draws in multiples of a unit from an origin, turned about it.
struct Stencil {
    Point origin;
    Length unit;
    double turns = 0;

    [[nodiscard]] Point at(double x, double y) const;
    [[nodiscard]] Shape polygon(const std::vector<std::pair<double, double>>& corners) const;
};

/// Returns a number from 0 to 1 that looks random, and is the same for the same index.
double jitter(int index);
/// Returns points that are spread over an area about `spacing` apart, in no visible rows.
std::vector<Point> scattered(const Rect& area, Length spacing);

}  // namespace gridpress
