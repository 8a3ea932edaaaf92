#pragma once

#include <optional>
#include <vector>

#include "scene/length.hpp"

namespace gridpress {

/// Collects the path that a PDF's operators describe, one list of points for each subpath.
class PathBuilder {
public:
    using Subpaths = std::vector<std::vector<Point>>;

    void move_to(Point point);
    void line_to(Point point);
    /// A cubic Bezier curve. Without a first handle, the current point serves as one.
    void curve_to(std::optional<Point> first, Point second, Point end);
    void close();
    void clear();

    /// The points that the operators named, without the handles of curves.
    [[nodiscard]] const Subpaths& corners() const { return corners_; }
    /// Points close enough together to follow the curves. A lone point is left out.
    [[nodiscard]] Subpaths contours() const;

private:
    Subpaths corners_;
    Subpaths contours_;
};

}  // namespace gridpress
