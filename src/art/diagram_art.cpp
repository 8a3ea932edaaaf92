#include "art/diagram_art.hpp"

#include <algorithm>

#include "art/clue_art.hpp"
#include "art/shapes.hpp"

namespace gridpress {
namespace {

using MarkSort = DiagramShape::Sort;

/// As a share of its type size: a heavier stroke would hide the pencil mark that it strikes.
constexpr double kHeaviestStroke = 0.135;

TextStyle line_label_style(const DrawContext& context, Length cell) {
    return context.style(Face::Solved, std::clamp(cell * 0.28, pt(5.5), pt(9)));
}

Length widest_line_label(DrawContext& context, const DiagramPicture& picture, Length cell) {
    const auto width_of = [&](HouseType lines) {
        const std::string last = line_label(picture.diagram, {lines, picture.figure.size - 1});
        return context.type().line(last, line_label_style(context, cell)).size.width;
    };
    return std::max(width_of(HouseType::Row), width_of(HouseType::Column));
}

/// Where the grid and the labels of its lines lie within a diagram.
struct DiagramMetrics {
    GridMetrics grid;
    Point grid_corner;
    /// The middle of the rows' labels from the left, and of the columns' from the top.
    Point labels;
    Size size;
};

DiagramMetrics diagram_metrics(DrawContext& context, const DiagramPicture& picture, Length cell) {
    const Figure& figure = picture.figure;
    DiagramMetrics metrics{grid_metrics(context, figure, cell)};
    const Rect& cells = metrics.grid.cells;
    const Length type_size = line_label_style(context, cell).size;
    const Length gap = metrics.grid.border_line / 2 + type_size * 0.35;
    // Lays out one direction. Returns how far the grid moves in, the labels' middle and the whole.
    const auto arrange = [&](HouseType lines, Length depth, Length before, Length whole) {
        const Side side = label_side(figure, lines);
        const Length reach = cell * clue_band(figure, side) + gap + depth;
        if (side == Side::Left || side == Side::Top) {
            const Length shift = std::max(Length(), reach - before);
            return std::tuple(shift, shift + before - reach + depth / 2, whole + shift);
        }
        const Length end = before + cells.width + reach;
        return std::tuple(Length(), end - depth / 2, std::max(whole, end));
    };
    std::tie(metrics.grid_corner.x, metrics.labels.x, metrics.size.width) =
        arrange(HouseType::Row, widest_line_label(context, picture, cell), cells.left,
                metrics.grid.size.width);
    std::tie(metrics.grid_corner.y, metrics.labels.y, metrics.size.height) =
        arrange(HouseType::Column, type_size * 0.9, cells.top, metrics.grid.size.height);
    return metrics;
}

Shape scaled_to(Shape shape, Point origin, Length cell) {
    const auto move = [&](Point& point) {
        point = origin + Point{cell * point.x.points(), cell * point.y.points()};
    };
    move(shape.start);
    for (Shape::Piece& piece : shape.pieces) {
        move(piece.to);
        if (piece.handles) {
            move(piece.handles->from);
            move(piece.handles->to);
        }
    }
    return shape;
}

/// Links and rays are grey and lie under the digits, so that they can hide nothing.
Shape inked(const DrawContext& context, MarkSort sort, Shape shape, Length cell, Length note_size) {
    const Ink link = context.tint(0.46);
    const auto line = [&](Length weight, Ink ink = Ink::black()) {
        return outlined(std::move(shape), context.weight(weight), ink);
    };
    switch (sort) {
        case MarkSort::Shading:
            return filled(std::move(shape), context.shading(0.1));
        case MarkSort::Pattern:
            return filled(std::move(shape),
                          context.shading(std::min(0.25, context.tint(1).darkness() * 0.62)));
        case MarkSort::Ray:
            return line(std::max(cell * 0.05, pt(1.1)), link);
        case MarkSort::StrongLink:
            return line(std::max(cell * 0.075, pt(1.5)), link);
        case MarkSort::WeakLink:
            return line(std::max(cell * 0.06, pt(1.2)), link);
        case MarkSort::ShipUnderDigit:
            return filled(std::move(shape), context.tint(0.4));
        case MarkSort::FoundShip:
            return filled(std::move(shape), context.tint(0.46));
        case MarkSort::FoundWater:
            return line(cell * 0.04, context.tint(0.46));
        case MarkSort::NewShip:
            return filled(std::move(shape), Ink::black());
        case MarkSort::NoteRing:
            return line(note_size * 0.075);
        case MarkSort::Stroke:
            return line(note_size * 0.09);
        case MarkSort::DigitRing:
            return line(cell * 0.03);
        default:
            return line(cell * 0.045);
    }
}

void add_notes(DrawContext& context, Frame& frame, const DiagramPicture& picture,
               const GridMetrics& grid, Length note_size) {
    const Diagram& diagram = picture.diagram;
    const NoteLayout layout(picture.figure);
    for (const PencilMarks& marks : diagram.notes) {
        for (const Digit digit : marks.digits) {
            const Candidate note{marks.cell, digit};
            const bool stands_out = std::ranges::count(diagram.ringed_notes, note) > 0 ||
                                    std::ranges::count(diagram.struck, note) > 0;
            const CellPoint centre = layout.centre(note);
            draw_symbol(context, frame, picture.symbols, digit,
                        context.style(stands_out ? Face::Given : Face::Solved, note_size),
                        grid.at(centre.x, centre.y));
        }
    }
}

/// Tints go over the grid's own and under its clues, and grey marks just under its lines.
Frame marked_grid(DrawContext& context, const DiagramPicture& picture, const GridMetrics& grid) {
    const Length note_size = context.size(grid.cell * NoteLayout(picture.figure).type_size());
    std::vector<Item> tints;
    std::vector<Item> greys;
    std::vector<Item> blacks;
    for (DiagramShape& shape :
         diagram_shapes(picture.diagram, picture.figure, picture.symbols.drawn)) {
        const Shape outline =
            inked(context, shape.sort,
                  scaled_to(std::move(shape.outline), grid.cells.corner(), grid.cell), grid.cell,
                  note_size);
        if (shape.sort <= MarkSort::Pattern) {
            tints.emplace_back(Block{grid.rect_of(shape.cell), outline.fill.value_or(Ink())});
        } else {
            (shape.is_black() ? blacks : greys).emplace_back(outline);
        }
    }
    Frame frame = draw_grid(context, picture.figure, picture.symbols, grid);
    std::vector<Item>& items = frame.items;
    const auto is_tint = [](const Item& item) { return std::holds_alternative<Block>(item); };
    const auto is_lines = [](const Item& item) { return std::holds_alternative<Lines>(item); };
    items.insert(std::ranges::find_if_not(items, is_tint), tints.begin(), tints.end());
    items.insert(std::ranges::find_if(items, is_lines), greys.begin(), greys.end());
    add_notes(context, frame, picture, grid, note_size);
    items.insert(items.end(), blacks.begin(), blacks.end());
    return frame;
}

/// Returns the outlines of a sample, in a square of one point.
std::vector<Shape> sample_outlines(MarkSort sort, bool has_drawings) {
    const Point middle{pt(0.5), pt(0.5)};
    const Rect square{pt(0.1), pt(0.1), pt(0.8), pt(0.8)};
    const auto line = [](double left, double top, double right, double bottom) {
        return polyline({{pt(left), pt(top)}, {pt(right), pt(bottom)}});
    };
    switch (sort) {
        case MarkSort::StrongLink:
            return {line(0.05, 0.5, 1.45, 0.5)};
        case MarkSort::WeakLink:
            return {line(0.05, 0.5, 0.2, 0.5), line(0.47, 0.5, 0.62, 0.5),
                    line(0.88, 0.5, 1.03, 0.5), line(1.3, 0.5, 1.45, 0.5)};
        case MarkSort::ShipUnderDigit:
        case MarkSort::FoundShip:
        case MarkSort::NewShip:
            return {rounded_box(square.grown(pt(-0.06)), pt(0.15))};
        case MarkSort::NewWater: {
            const std::array<Shape, 2> both = waves(middle, pt(0.75));
            return {both.begin(), both.end()};
        }
        case MarkSort::NoteRing:
            return {has_drawings ? rounded_box(square, pt(0.16)) : circle(middle, pt(0.42))};
        case MarkSort::Stroke:
            return {line(0.17, 0.17, 0.83, 0.83)};
        case MarkSort::Cross:
            return {line(0.3, 0.3, 0.7, 0.7), line(0.3, 0.7, 0.7, 0.3)};
        case MarkSort::NoEntry:
            return {line(0.3, 0.3, 0.7, 0.7), circle(middle, pt(0.283))};
        default:
            return {ship_part(square, Reveal::Middle)};
    }
}

}  // namespace

Length least_diagram_cell(DrawContext& context, const DiagramPicture& picture) {
    const Minimums& least = context.least();
    Length cell = std::max({least_cell(context, picture.figure, picture.symbols), least.type * 1.55,
                            widest_line_label(context, picture, {}) * 1.2});
    if (!picture.diagram.notes.empty()) {
        // A pencil mark must be readable through its stroke, whatever the printer could hold.
        const Length type = std::max({least.type, pt(5.5), least.line / kHeaviestStroke});
        cell = std::max(cell, type / NoteLayout(picture.figure).type_size());
    }
    return cell;
}

Size diagram_size(DrawContext& context, const DiagramPicture& picture, Length cell) {
    return diagram_metrics(context, picture, cell).size;
}

Length diagram_labels_above(DrawContext& context, const DiagramPicture& picture, Length cell) {
    return diagram_metrics(context, picture, cell).grid_corner.y;
}

Length diagram_cell_to_fit(DrawContext& context, const DiagramPicture& picture, Size room) {
    constexpr int kHalvings = 12;
    Length fits;
    Length too_large = room.width / picture.figure.size;
    for (int halving = 0; halving < kHalvings; ++halving) {
        const Length cell = (fits + too_large) / 2;
        const Size size = diagram_size(context, picture, cell);
        (size.width <= room.width && size.height <= room.height ? fits : too_large) = cell;
    }
    return fits;
}

Frame draw_diagram(DrawContext& context, const DiagramPicture& picture, Length cell,
                   std::optional<std::size_t> tag) {
    const DiagramMetrics metrics = diagram_metrics(context, picture, cell);
    Frame frame{.size = metrics.size};
    frame.place(marked_grid(context, picture, metrics.grid), metrics.grid_corner);
    const TextStyle style = line_label_style(context, cell);
    for (const HouseName line : all_lines(picture.figure.size)) {
        const Point along =
            metrics.grid_corner + metrics.grid.at(line.index + 0.5, line.index + 0.5);
        const Point centre = line.type == HouseType::Row ? Point{metrics.labels.x, along.y}
                                                         : Point{along.x, metrics.labels.y};
        context.type().centre(frame, line_label(picture.diagram, line), style, centre);
    }
    if (tag) {
        const Point corner = metrics.grid_corner + metrics.grid.cells.corner();
        const Length side = metrics.grid.cells.width;
        frame.add(GridTag{
            *tag, {corner.x, corner.y, side, side}, {{}, {}, frame.size.width, frame.size.height}});
    }
    return frame;
}

Frame draw_mark_sample(DrawContext& context, DiagramShape::Sort sort, const Symbols& symbols,
                       Digit digit, Length type_size) {
    const Length side = type_size * 1.35;
    const bool is_line = sort == MarkSort::StrongLink || sort == MarkSort::WeakLink;
    Frame frame{.size = {side * (is_line ? 1.5 : 1), side},
                .baseline = side / 2 + type_size * 0.35};
    const Length digit_size = context.size(type_size * 0.85);
    const bool has_digit = sort == MarkSort::NoteRing || sort == MarkSort::Stroke;
    if (has_digit && widest_symbol(context, symbols) < 1) {
        draw_symbol(context, frame, symbols, digit, {Face::Given, digit_size},
                    {side / 2, side / 2});
    }
    for (Shape& outline : sample_outlines(sort, symbols.drawn)) {
        frame.add(
            inked(context, sort, scaled_to(std::move(outline), {}, side), side * 2, digit_size));
    }
    return frame;
}

}  // namespace gridpress
