#include "art/clue_art.hpp"

#include <cmath>

#include "art/shapes.hpp"

namespace gridpress {
namespace {

std::vector<Point> centres_of(const Cells& cells, const GridMetrics& metrics) {
    std::vector<Point> points;
    for (const Cell cell : cells) {
        points.push_back(metrics.rect_of(cell).centre());
    }
    return points;
}

/// `distance` from `from` in the direction of `to`, turned by `angle`.
Point towards(Point from, Point to, Length distance, double angle = 0) {
    angle += std::atan2((to.y - from.y).points(), (to.x - from.x).points());
    return from + Point{distance * std::cos(angle), distance * std::sin(angle)};
}

void draw_arrow(const Studio& studio, Frame& frame, std::vector<Point> points, Length cell) {
    const Length weight = studio.weight(cell * 0.06);
    const Length radius = cell * 0.39;
    const Ink ink = studio.tint(0.4);
    frame.add(outlined(circle(points.front(), radius), weight, ink));
    const Point before_tip = points[points.size() - 2];
    const Point tip = towards(points.back(), before_tip, cell * -0.2);
    points.front() = towards(points.front(), points[1], radius);
    points.back() = tip;
    frame.add(outlined(polyline(points), weight, ink));
    const auto barb = [&](double angle) { return towards(tip, before_tip, cell * 0.3, angle); };
    frame.add(outlined(polyline({barb(0.62), tip, barb(-0.62)}), weight, ink));
}

/// A cage's dashed outline, set in from its cells' edges.
class CageOutline {
public:
    CageOutline(const Cage& cage, const GridMetrics& metrics, double inset)
        : cells_(CellSet::of(cage.cells)), metrics_(metrics), inset_(inset) {}

    /// `sum` is kept clear.
    void add_to(Lines& lines, const Rect& sum) const {
        for (const Cell cell : cells_) {
            for (const bool level : {true, false}) {
                for (const int outward : {-1, 1}) {
                    add_side(lines, {cell, level, outward}, sum);
                }
            }
        }
    }

private:
    /// A side of a cell: level or upright, and the first or the last of the two.
    struct Wall {
        Cell cell = 0;
        bool level = true;
        int outward = 0;
    };

    [[nodiscard]] bool has(const Wall& wall, int along, int out) const {
        const auto near = neighbour(wall.cell, metrics_.cells_a_side, wall.level ? out : along,
                                    wall.level ? along : out);
        return near && cells_.contains(*near);
    }

    /// Draws the whole straight run of the outline that starts at this side, if one does.
    void add_side(Lines& lines, const Wall& wall, const Rect& sum) const {
        const auto is_wall = [&](int along) {
            return has(wall, along, 0) && !has(wall, along, wall.outward);
        };
        if (!is_wall(0) || is_wall(-1)) {
            return;
        }
        int length = 1;
        while (is_wall(length)) {
            ++length;
        }
        // At an inner corner the run goes on past its cells, to meet the next.
        double start = has(wall, -1, 0) ? -inset_ : inset_;
        const double end = length + (has(wall, length, 0) ? inset_ : -inset_);
        const Rect first = metrics_.rect_of(wall.cell);
        const Length across = metrics_.cell * (wall.outward < 0 ? inset_ : 1 - inset_);
        const auto point = [&](double along) {
            return first.corner() + (wall.level ? Point{metrics_.cell * along, across}
                                                : Point{across, metrics_.cell * along});
        };
        if (sum.contains(point(start))) {
            start =
                (wall.level ? sum.right() - first.left : sum.bottom() - first.top) / metrics_.cell;
        }
        // A whole number of dashes, so that one stands in each corner. Their ends are square.
        const double cap = lines.weight / metrics_.cell;
        const double gap = 0.045 + cap * 1.3;
        const int dashes =
            std::max(1, static_cast<int>(std::lround((end - start + gap) / (gap + 0.075))));
        const double pitch = (end - start + gap) / dashes;
        for (int i = 0; i < dashes; ++i) {
            lines.segments.push_back(
                {point(start + pitch * i), point(start + pitch * (i + 1) - gap)});
        }
    }

    CellSet cells_;
    const GridMetrics& metrics_;
    double inset_;
};

}  // namespace

void draw_paths(const Studio& studio, Frame& frame, const Figure& figure,
                const GridMetrics& metrics) {
    const Ink ink = studio.tint(studio.theme().ship_tint);
    for (const Cells& thermo : figure.thermos) {
        const std::vector<Point> points = centres_of(thermo, metrics);
        frame.add(outlined(polyline(points), metrics.cell * 0.3, ink));
        frame.add(filled(circle(points.front(), metrics.cell * 0.39), ink));
    }
    for (const Cells& arrow : figure.arrows) {
        draw_arrow(studio, frame, centres_of(arrow, metrics), metrics.cell);
    }
}

void draw_cages(Studio& studio, Frame& frame, const Figure& figure, const GridMetrics& metrics) {
    if (figure.cages.empty()) {
        return;
    }
    Lines dashes{.weight = studio.weight(std::min(metrics.cell, mm(14)) * 0.013)};
    const Length clear = metrics.border_line / 2;
    const double inset = std::max(0.1, (clear + dashes.weight * 1.5) / metrics.cell);
    const TextStyle style = studio.style(Face::EdgeClue, metrics.cell * 0.25);
    for (const Cage& cage : figure.cages) {
        const Frame sum = studio.type().line(std::to_string(cage.sum), style);
        const Rect first = metrics.rect_of(cage.cells.front());
        const Point corner =
            first.corner() + Point{clear + metrics.cell * 0.03, clear + metrics.cell * 0.015};
        frame.place(sum, corner);
        const Rect kept_clear{first.left, first.top,
                              corner.x + sum.size.width + style.size * 0.2 - first.left,
                              corner.y + style.size * 1.04 - first.top};
        CageOutline(cage, metrics, inset).add_to(dashes, kept_clear);
    }
    frame.add(std::move(dashes));
}

Shape ship_part(const Rect& square, Reveal shape) {
    switch (shape) {
        case Reveal::Submarine:
            return circle(square.centre(), square.width / 2);
        case Reveal::LeftEnd:
            return round_ended(square, Side::Left);
        case Reveal::RightEnd:
            return round_ended(square, Side::Right);
        case Reveal::TopEnd:
            return round_ended(square, Side::Top);
        case Reveal::BottomEnd:
            return round_ended(square, Side::Bottom);
        default:
            break;
    }
    Shape middle = polyline({square.corner(),
                             {square.right(), square.top},
                             {square.right(), square.bottom()},
                             {square.left, square.bottom()}});
    middle.is_open = false;
    return middle;
}

void draw_reveals(const Studio& studio, Frame& frame, const Figure& figure,
                  const GridMetrics& metrics) {
    // Where a digit must still be written, the mark is a tint.
    const Ink ink = figure.has_digits ? studio.tint(0.3) : Ink::black();
    for (const auto& [cell, shape] : figure.reveals) {
        const Rect square = metrics.rect_of(cell).grown(-metrics.cell * 0.12);
        if (shape != Reveal::Water) {
            frame.add(filled(ship_part(square, shape), ink));
            continue;
        }
        for (const Shape& wave : waves(square.centre(), square.width * 0.85)) {
            frame.add(outlined(wave, studio.weight(metrics.cell * 0.045), ink));
        }
    }
}

}  // namespace gridpress
