#include "output/path_builder.hpp"

#include <algorithm>
#include <iterator>

namespace gridpress {

void PathBuilder::move_to(Point point) {
    corners_.push_back({point});
    contours_.push_back({point});
}

void PathBuilder::line_to(Point point) {
    if (contours_.empty()) {
        return move_to(point);
    }
    corners_.back().push_back(point);
    contours_.back().push_back(point);
}

void PathBuilder::curve_to(std::optional<Point> first, Point second, Point end) {
    if (contours_.empty()) {
        return move_to(end);
    }
    // Six pieces follow a quarter of a circle to within a hundredth of its radius.
    constexpr int kPieces = 6;
    const Point start = contours_.back().back();
    const Point handle = first.value_or(start);
    for (int piece = 1; piece < kPieces; ++piece) {
        const double t = static_cast<double>(piece) / kPieces;
        const double u = 1 - t;
        const auto blend = [&](Length Point::*axis) {
            return start.*axis * (u * u * u) + handle.*axis * (3 * u * u * t) +
                   second.*axis * (3 * u * t * t) + end.*axis * (t * t * t);
        };
        contours_.back().push_back({blend(&Point::x), blend(&Point::y)});
    }
    line_to(end);
}

void PathBuilder::close() {
    if (!contours_.empty()) {
        const Point start = contours_.back().front();
        contours_.back().push_back(start);
    }
}

void PathBuilder::clear() {
    corners_.clear();
    contours_.clear();
}

PathBuilder::Subpaths PathBuilder::contours() const {
    Subpaths drawn;
    std::ranges::copy_if(contours_, std::back_inserter(drawn),
                         [](const std::vector<Point>& contour) { return contour.size() > 1; });
    return drawn;
}

}  // namespace gridpress
