#include "art/mark_shapes.hpp"

#include <cmath>
#include <numbers>

#include "art/shapes.hpp"

namespace gridpress {
namespace {

using std::numbers::pi;
using Sign = SignMark::Sign;

CellPoint moved(CellPoint from, double angle, double distance) {
    return {from.x + distance * std::cos(angle), from.y + distance * std::sin(angle)};
}

double heading_of(CellPoint from, CellPoint to) {
    return std::atan2(to.y - from.y, to.x - from.x);
}

Stroke wavy(const Stroke& points) {
    constexpr int kPointsInStep = 28;
    constexpr double kSwing = 0.07;
    Stroke wave{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const CellPoint from = points[i - 1];
        const double heading = heading_of(from, points[i]);
        const double length = std::hypot(points[i].x - from.x, points[i].y - from.y);
        for (int point = 1; point <= kPointsInStep; ++point) {
            const double share = static_cast<double>(point) / kPointsInStep;
            wave.push_back(moved(moved(from, heading, length * share), heading + pi / 2,
                                 kSwing * std::sin(4 * pi * share)));
        }
    }
    return wave;
}

/// Adds one side of a band and the round end that it leads to. The outside of a bend is round too,
/// and the inside is a corner.
void add_side_of_band(const Stroke& points, double radius, Stroke& outline) {
    constexpr double kArcStep = pi / 20;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double heading = heading_of(points[i - 1], points[i]);
        const double turn =
            i + 1 == points.size()
                ? pi
                : std::remainder(heading_of(points[i], points[i + 1]) - heading, 2 * pi);
        const double side = heading - pi / 2;
        if (turn < kArcStep / 2) {
            outline.push_back(moved(points[i], side + turn / 2, radius / std::cos(turn / 2)));
            continue;
        }
        const auto steps = static_cast<int>(std::lround(turn / kArcStep));
        for (int step = 0; step <= steps; ++step) {
            outline.push_back(moved(points[i], side + turn * step / steps, radius));
        }
    }
}

Stroke hollow(const Stroke& points, double width) {
    Stroke outline;
    add_side_of_band(points, width / 2, outline);
    add_side_of_band({points.rbegin(), points.rend()}, width / 2, outline);
    outline.push_back(outline.front());
    return outline;
}

Rect rect_round(CellPoint centre, double width, double height, const GridMetrics& metrics) {
    const Point corner = metrics.at(centre.x - width / 2, centre.y - height / 2);
    return {corner.x, corner.y, metrics.cell * width, metrics.cell * height};
}

bool is_letter(const SignMark* sign) {
    return sign->sign == Sign::LetterX || sign->sign == Sign::LetterV;
}

}  // namespace

Stroke stroke_of(const LineMark& line) {
    if (line.style == LineStyle::Solid) {
        return line.points;
    }
    return line.style == LineStyle::Wavy ? wavy(line.points) : hollow(line.points, line.weight);
}

double pen_weight_of(const LineMark& line) {
    constexpr double kOutlineOfBand = 0.05;
    return line.style == LineStyle::Hollow ? kOutlineOfBand : line.weight;
}

Shape badge_shape(const BadgeMark& badge, const GridMetrics& metrics) {
    const Rect cell = metrics.rect_of(badge.cell);
    return badge.is_square ? rounded_box(cell.grown(metrics.cell * (BadgeMark::kHalfSide - 0.5)),
                                         metrics.cell * 0.03)
                           : circle(cell.centre(), metrics.cell * BadgeMark::kRadius);
}

bool frames_letters(const Figure& figure) {
    return std::ranges::count(figure.marks<SignMark>(), Sign::Greater, &SignMark::sign) > 0;
}

SignPatch patch_of(const SignMark& sign, bool framed_letters, const GridMetrics& metrics) {
    const CellPoint centre = sign.centre(metrics.cells_a_side);
    if (sign.sign == Sign::Bar) {
        constexpr double kAlong = 0.44;
        constexpr double kAcross = 0.15;
        const bool is_upright = std::abs(sign.cells.first - sign.cells.second) == 1;
        const Rect bar = is_upright ? rect_round(centre, kAcross, kAlong, metrics)
                                    : rect_round(centre, kAlong, kAcross, metrics);
        return {rounded_box(bar, metrics.cell * 0.04), true};
    }
    if (is_letter(&sign)) {
        return {rounded_box(rect_round(centre, 0.31, 0.34, metrics), metrics.cell * 0.07),
                framed_letters};
    }
    return {circle(metrics.at(centre.x, centre.y), metrics.cell * 0.13), false};
}

std::vector<Stroke> strokes_of(const SignMark& sign, bool framed_letters, int size) {
    const CellPoint centre = sign.centre(size);
    const double scale = framed_letters ? 0.76 : 1;
    const auto at = [&](double right, double down) {
        return CellPoint{centre.x + 0.095 * scale * right, centre.y + 0.12 * scale * down};
    };
    if (sign.sign == Sign::LetterX) {
        return {{at(-1, -1), at(1, 1)}, {at(1, -1), at(-1, 1)}};
    }
    if (sign.sign == Sign::LetterV) {
        return {{at(-1, -1), at(0, 1), at(1, -1)}};
    }
    if (sign.sign == Sign::Bar) {
        return {};
    }
    const double opening = heading_of(centre, centre_of(sign.cells.first, size));
    const CellPoint mouth = moved(centre, opening, 0.075);
    return {{moved(mouth, opening + pi / 2, 0.13), moved(centre, opening, -0.075),
             moved(mouth, opening - pi / 2, 0.13)}};
}

std::vector<Stroke> arrow_of(const DiagonalLabel& label, int size) {
    const CellPoint centre = label.centre(size);
    const auto at = [&](double across, double down) {
        return CellPoint{centre.x + across * label.right, centre.y + down * label.down};
    };
    constexpr double kTail = 0.22;
    constexpr double kTip = 0.41;
    constexpr double kBarb = 0.29;
    return {{at(kTail, kTail), at(kTip, kTip)}, {at(kBarb, kTip), at(kTip, kTip), at(kTip, kBarb)}};
}

CellPoint number_place_of(const DiagonalLabel& label, int size) {
    const CellPoint centre = label.centre(size);
    return {centre.x - 0.03 * label.right, centre.y - 0.03 * label.down};
}

bool has_rings(const Figure& figure) {
    return std::ranges::any_of(figure.marks<DiscMark>(),
                               [](const DiscMark* disc) { return disc->ring_weight > 0; });
}

bool has_edge_marks(const Figure& figure) {
    return !figure.marks<DotMark>().empty() || !figure.marks<SignMark>().empty();
}

bool has_marks_on_ships(const Figure& figure) {
    const auto is_in_cells = [](const DrawnClue& drawn) {
        return !std::holds_alternative<EdgeLabel>(drawn.marks.at(0));
    };
    return !figure.ships.empty() &&
           (!figure.house_lines.empty() || std::ranges::any_of(figure.clues, is_in_cells));
}

}  // namespace gridpress
