#pragma once

#include "publish/proof/grid_marks.hpp"

namespace gridpress {

/// The part of a glyph's bounds that its ink is sure to span.
Rect core_of(const Rect& glyph);

/// Tests where the paints in a grid's panel put ink, at points a small share of a cell apart.
class PaintSampler {
public:
    /// The arguments must outlive it.
    PaintSampler(const PrintedPage& page, const GridPlace& place) : page_(page), place_(place) {}

    [[nodiscard]] bool is_clipped(const PrintedPaint& paint, Point point) const;
    /// Whether it inks `point`, and the four points that are `radius` cells away.
    [[nodiscard]] bool inks(const PrintedPaint& paint, Point point, double radius = 0) const;
    [[nodiscard]] std::vector<Point> samples_in(const Rect& area) const;
    /// Points within `area` that stand for a paint: along the middle of a line, or all over a
    /// shape.
    [[nodiscard]] std::vector<Point> samples_of(const PrintedPaint& paint, const Rect& area) const;

private:
    [[nodiscard]] int steps_in(Length length) const;

    const PrintedPage& page_;
    const GridPlace& place_;
};

}  // namespace gridpress
