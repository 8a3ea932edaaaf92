#include "art/clue_art.hpp"

#include <cmath>

#include "art/mark_shapes.hpp"
#include "art/shapes.hpp"

namespace gridpress {
namespace {

Ink ink_of(const DrawContext& context, Shade shade) {
    return shade == Shade::Light ? context.shading(context.theme().ship_tint) : context.tint(0.4);
}

/// A light mark must be darker than the shaded cells or the ships that it may lie on.
Ink ink_of_mark(const DrawContext& context, Shade shade, const Figure& figure) {
    constexpr double kContrast = 0.15;
    if (shade != Shade::Light || (figure.tinted.empty() && figure.ships.empty())) {
        return ink_of(context, shade);
    }
    const Theme& theme = context.theme();
    return context.shading(std::max(theme.reveal_tint, theme.ship_tint) + kContrast);
}

/// A wavy line is thin, so the pale tint that suits a thermometer would be lost in a photocopy.
Ink ink_of_line(const DrawContext& context, const LineMark& line, const Figure& figure) {
    constexpr double kPalestWave = 0.2;
    const bool is_on_white = figure.tinted.empty() && figure.ships.empty();
    if (line.style == LineStyle::Wavy && line.shade == Shade::Light && is_on_white) {
        return context.shading(std::max(context.theme().ship_tint, kPalestWave));
    }
    return ink_of_mark(context, line.shade, figure);
}

void draw_stroke(Frame& frame, const Stroke& stroke, const GridMetrics& metrics, Length weight,
                 Ink ink = Ink::black()) {
    std::vector<Point> points;
    points.reserve(stroke.size());
    for (const CellPoint point : stroke) {
        points.push_back(metrics.at(point.x, point.y));
    }
    frame.add(outlined(polyline(points), weight, ink));
}

/// A dashed outline, set in from the edges of its cells.
class DashedOutline {
public:
    DashedOutline(const Cells& cells, const GridMetrics& metrics, double inset)
        : cells_(CellSet::of(cells)), metrics_(metrics), inset_(inset) {}

    /// No dash is drawn inside `sum`, where the number stands.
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
    struct CellSide {
        Cell cell = 0;
        bool level = true;
        int outward = 0;
    };

    [[nodiscard]] bool has(const CellSide& cell_side, int along, int out) const {
        const auto near = neighbour(cell_side.cell, metrics_.cells_a_side,
                                    cell_side.level ? out : along, cell_side.level ? along : out);
        return near && cells_.contains(*near);
    }

    /// Draws the whole straight run of the outline that starts at this side, if one does.
    void add_side(Lines& lines, const CellSide& cell_side, const Rect& sum) const {
        const auto is_wall = [&](int along) {
            return has(cell_side, along, 0) && !has(cell_side, along, cell_side.outward);
        };
        if (!is_wall(0) || is_wall(-1)) {
            return;
        }
        int length = 1;
        while (is_wall(length)) {
            ++length;
        }
        // At an inner corner the run goes on past its cells, to meet the next.
        double start = has(cell_side, -1, 0) ? -inset_ : inset_;
        const double end = length + (has(cell_side, length, 0) ? inset_ : -inset_);
        const Rect first = metrics_.rect_of(cell_side.cell);
        const Length across = metrics_.cell * (cell_side.outward < 0 ? inset_ : 1 - inset_);
        const auto point = [&](double along) {
            return first.corner() + (cell_side.level ? Point{metrics_.cell * along, across}
                                                     : Point{across, metrics_.cell * along});
        };
        if (sum.contains(point(start))) {
            start = (cell_side.level ? sum.right() - first.left : sum.bottom() - first.top) /
                    metrics_.cell;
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

void draw_signs(const DrawContext& context, Frame& frame, const Figure& figure,
                const GridMetrics& metrics) {
    const bool framed = frames_letters(figure);
    for (const SignMark* sign : figure.marks<SignMark>()) {
        const SignPatch patch = patch_of(*sign, framed, metrics);
        const Shape white = filled(patch.shape, Ink::white());
        frame.add(patch.is_outlined ? outlined(white, context.weight(metrics.cell * 0.024))
                                    : white);
        for (const Stroke& stroke : strokes_of(*sign, framed, figure.size)) {
            draw_stroke(frame, stroke, metrics, context.weight(metrics.cell * 0.04));
        }
    }
}

void draw_dots(const DrawContext& context, Frame& frame, const Figure& figure,
               const GridMetrics& metrics) {
    for (const DotMark* dot : figure.marks<DotMark>()) {
        const CellPoint centre = dot->centre(figure.size);
        const Shape shape = circle(metrics.at(centre.x, centre.y), metrics.cell * DotMark::kRadius);
        frame.add(outlined(filled(shape, dot->is_black ? Ink::black() : Ink::white()),
                           context.weight(metrics.cell * 0.024)));
    }
}

void draw_outlines(DrawContext& context, Frame& frame, Frame& numbers, const Figure& figure,
                   const GridMetrics& metrics) {
    const std::vector<const OutlineMark*> outlines = figure.marks<OutlineMark>();
    if (outlines.empty()) {
        return;
    }
    Lines dashes{.weight = context.weight(std::min(metrics.cell, mm(14)) * 0.013)};
    const Length clear = metrics.border_line / 2;
    const double inset = std::max(0.1, (clear + dashes.weight * 1.5) / metrics.cell);
    // On small cells a sum grows towards a size that is easy to read.
    const Length readable = std::min(pt(6.5), metrics.cell * kLargestCornerNumber);
    const TextStyle style = context.style(Face::EdgeClue, std::max(metrics.cell * 0.25, readable));
    // A number gives way to the marks on the edges of its cell.
    const Point shift =
        has_edge_marks(figure) ? Point{metrics.cell * 0.03, metrics.cell * 0.06} : Point();
    for (const OutlineMark* outline : outlines) {
        const Frame sum = context.type().line(std::to_string(outline->number), style);
        const Rect first = metrics.rect_of(outline->cells.front());
        const Point corner = first.corner() + shift +
                             Point{clear + metrics.cell * 0.03, clear + metrics.cell * 0.015};
        numbers.place(sum, corner);
        const Rect kept_clear{first.left, first.top,
                              corner.x + sum.size.width + style.size * 0.2 - first.left,
                              corner.y + style.size * 1.04 - first.top};
        DashedOutline(outline->cells, metrics, inset).add_to(dashes, kept_clear);
    }
    frame.add(std::move(dashes));
}

}  // namespace

void draw_lines_and_discs(const DrawContext& context, Frame& frame, const Figure& figure,
                          const GridMetrics& metrics) {
    const auto draw_line = [&](const LineMark& line) {
        draw_stroke(frame, stroke_of(line), metrics,
                    context.weight(metrics.cell * pen_weight_of(line)),
                    ink_of_line(context, line, figure));
    };
    if (has_marks_on_ships(figure)) {
        for (const ShipMark& ship : figure.ships) {
            frame.add(filled(ship_shape(ship, true, metrics), ink_of(context, Shade::Light)));
        }
    }
    for (const LineMark* line : figure.marks<LineMark>()) {
        draw_line(*line);
    }
    for (const DiscMark* disc : figure.marks<DiscMark>()) {
        const Shape shape =
            circle(metrics.rect_of(disc->cell).centre(), metrics.cell * disc->radius);
        const Ink ink = ink_of_mark(context, disc->shade, figure);
        frame.add(disc->ring_weight > 0
                      ? outlined(shape, context.weight(metrics.cell * disc->ring_weight), ink)
                      : filled(shape, ink));
    }
    for (const BadgeMark* badge : figure.marks<BadgeMark>()) {
        const Ink ink = ink_of_mark(context, Shade::Light, figure);
        frame.add(outlined(filled(badge_shape(*badge, metrics), ink),
                           context.weight(metrics.cell * 0.03), ink_of(context, Shade::Medium)));
    }
    std::ranges::for_each(figure.house_lines, draw_line);
}

void draw_diagonal_labels(DrawContext& context, Frame& frame, const Figure& figure,
                          const GridMetrics& metrics, Length type_size) {
    // The number shares its square with the arrow, so it is smaller than a number beside a line.
    const TextStyle style = context.style(Face::EdgeClue, std::min(type_size, metrics.cell * 0.42));
    for (const DiagonalLabel* label : figure.marks<DiagonalLabel>()) {
        const CellPoint place = number_place_of(*label, figure.size);
        context.type().centre(frame, std::to_string(label->number), style,
                              metrics.at(place.x, place.y));
        for (const Stroke& stroke : arrow_of(*label, figure.size)) {
            draw_stroke(frame, stroke, metrics, context.weight(metrics.cell * 0.03));
        }
    }
}

void draw_outlines_and_edge_marks(DrawContext& context, Frame& frame, const Figure& figure,
                                  const GridMetrics& metrics) {
    // A sign's white patch would cut into a large number, so among signs the numbers come last.
    Frame late;
    draw_outlines(context, frame, figure.marks<SignMark>().empty() ? frame : late, figure, metrics);
    draw_dots(context, frame, figure, metrics);
    draw_signs(context, frame, figure, metrics);
    std::ranges::move(late.items, std::back_inserter(frame.items));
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
    return polygon({square.corner(),
                    {square.right(), square.top},
                    {square.right(), square.bottom()},
                    {square.left, square.bottom()}});
}

std::vector<Shape> reveal_shapes(const RevealMark& reveal, const GridMetrics& metrics) {
    const Rect square = metrics.rect_of(reveal.cell).grown(-metrics.cell * 0.12);
    if (reveal.shape != Reveal::Water) {
        return {ship_part(square, reveal.shape)};
    }
    const std::array<Shape, 2> both = waves(square.centre(), square.width * 0.85);
    return {both.begin(), both.end()};
}

void draw_reveals(const DrawContext& context, Frame& frame, const Figure& figure,
                  const GridMetrics& metrics) {
    // Where a digit must still be written, the mark is a tint.
    const Ink ink = figure.has_digits ? context.tint(0.3) : Ink::black();
    for (const RevealMark& reveal : figure.reveals) {
        for (const Shape& shape : reveal_shapes(reveal, metrics)) {
            frame.add(shape.is_open ? outlined(shape, context.weight(metrics.cell * 0.045), ink)
                                    : filled(shape, ink));
        }
    }
}

Shape ship_shape(const ShipMark& ship, bool has_digits, const GridMetrics& metrics) {
    Rect bounds = metrics.rect_of(ship.first);
    (ship.across ? bounds.width : bounds.height) = metrics.cell * ship.length;
    if (!has_digits) {
        return capsule(bounds.grown(-metrics.cell * 0.12));
    }
    bounds = bounds.grown(-metrics.cell * 0.08);
    return ship.length == 1 ? circle(bounds.centre(), bounds.width / 2) : hull(bounds, ship.across);
}

void draw_ships(const DrawContext& context, Frame& frame, const Figure& figure,
                const GridMetrics& metrics) {
    const bool is_filled_already = has_marks_on_ships(figure);
    for (const ShipMark& ship : figure.ships) {
        const Shape shape = ship_shape(ship, figure.has_digits, metrics);
        if (is_filled_already) {
            frame.add(outlined(shape, metrics.cell_line));
            continue;
        }
        frame.add(figure.has_digits
                      ? outlined(filled(shape, ink_of(context, Shade::Light)), metrics.cell_line)
                      : filled(shape, Ink::black()));
    }
}

}  // namespace gridpress
