#include "art/grid_art.hpp"

#include "art/clue_art.hpp"
#include "art/fleet_list.hpp"
#include "art/grid_lines.hpp"
#include "art/mark_shapes.hpp"

namespace gridpress {
namespace {

/// In cells: the band that holds edge clues, and the space above the fleet list.
constexpr double kLabelBand = 0.8;
constexpr double kListGap = 0.26;
/// The most of a cell that type may fill.
constexpr double kFullest = 0.8;
/// In cells: a heavier line would crowd the digits.
constexpr double kHeaviestLine = 0.28;
constexpr double kPencilSize = 0.24;
constexpr double kLesserDrawing = 0.6;

bool has_side(const Figure& figure, Side side) {
    return std::find(figure.label_sides.begin(), figure.label_sides.end(), side) !=
           figure.label_sides.end();
}

/// On small cells an edge clue grows towards a size that is easy to read.
Length edge_clue_size(const DrawContext& context, Length cell) {
    constexpr Length kReadableSize = pt(8);
    constexpr double kLargestShare = 0.62;
    return context.size(
        std::max(cell * context.theme().clue_size, std::min(kReadableSize, cell * kLargestShare)));
}

class GridPainter {
public:
    GridPainter(DrawContext& context, const Figure& figure, const Symbols& symbols,
                const GridMetrics& metrics, Emphasis emphasis)
        : context_(context),
          figure_(figure),
          symbols_(symbols),
          metrics_(metrics),
          emphasis_(emphasis),
          has_corner_numbers_(figure.has_corner_numbers()),
          has_dots_(has_edge_marks(figure)),
          frame_{.size = metrics.size} {}

    Frame paint() {
        for (const Cell cell : figure_.tinted) {
            frame_.add(Block{rect_of(cell), context_.shading(context_.theme().reveal_tint)});
        }
        draw_lines_and_discs(context_, frame_, figure_, metrics_);
        draw_grid_lines(frame_, figure_, metrics_);
        draw_outlines_and_edge_marks(context_, frame_, figure_, metrics_);
        draw_reveals(context_, frame_, figure_, metrics_);
        draw_ships(context_, frame_, figure_, metrics_);
        add_digits(true);
        add_digits(false);
        for (const PencilMarks& marks : figure_.pencil_marks) {
            add_pencil_marks(marks);
        }
        for (const EdgeLabel* label : figure_.marks<EdgeLabel>()) {
            add_label(*label);
        }
        draw_diagonal_labels(context_, frame_, figure_, metrics_,
                             edge_clue_size(context_, metrics_.cell));
        if (!figure_.fleet_list.empty()) {
            const FleetList list(context_, figure_, metrics_.cell, metrics_.cells.width);
            frame_.place(list.draw(context_, symbols_),
                         {metrics_.cells.left, metrics_.size.height - list.height()});
        }
        return std::move(frame_);
    }

private:
    [[nodiscard]] Point at(double column, double row) const { return metrics_.at(column, row); }
    [[nodiscard]] Rect rect_of(Cell cell) const { return metrics_.rect_of(cell); }

    [[nodiscard]] TextStyle digit_style(bool given, Length size) const {
        if (emphasis_ == Emphasis::Givens) {
            return context_.style(given ? Face::Given : Face::Solved, size);
        }
        if (!given) {
            return context_.style(Face::Bold, size);
        }
        // A drawing has no light face, so it gives way by being smaller.
        return context_.style(Face::Solved, symbols_.drawn ? size * kLesserDrawing : size);
    }

    void add_digits(bool given) {
        // Digits give way to the numbers in corners, and must fit inside rings.
        const double share = has_corner_numbers_ || has_rings(figure_) ? 0.84 : 1;
        const Length wanted =
            std::min(metrics_.cell * context_.theme().digit_size * share,
                     metrics_.cell * kFullest / widest_symbol(context_, symbols_));
        const TextStyle style = digit_style(given, wanted);
        const Point shift{{}, metrics_.cell * (has_corner_numbers_ ? 0.075 : 0)};
        for (const DigitMark& mark : figure_.digits) {
            if (mark.given == given) {
                draw_symbol(context_, frame_, symbols_, mark.digit, style,
                            rect_of(mark.cell).centre() + shift);
            }
        }
    }

    void add_pencil_marks(const PencilMarks& marks) {
        const int across = figure_.size <= 4 ? 2 : figure_.size <= 9 ? 3 : 4;
        const int down = (figure_.size + across - 1) / across;
        Rect area = rect_of(marks.cell).grown(-metrics_.cell * 0.07);
        double share = 0.9;
        if (has_corner_numbers_) {
            area = area.grown(-metrics_.cell * 0.06);
            area.top += metrics_.cell * 0.2;
            area.height -= metrics_.cell * 0.2;
            share = 0.7;
        } else if (has_dots_) {
            area = area.grown(-metrics_.cell * 0.05);
            share = 0.8;
        }
        // A word must keep to its own part of the cell.
        const Length widest = area.width / across / widest_symbol(context_, symbols_);
        const TextStyle style = context_.style(
            Face::Solved, std::min({metrics_.cell * kPencilSize * share, pt(11), widest}));
        for (const Digit digit : marks.digits) {
            const int row = (digit - 1) / across;
            const Point centre{area.left + area.width * (((digit - 1) % across + 0.5) / across),
                               area.top + area.height * ((row + 0.5) / down)};
            draw_symbol(context_, frame_, symbols_, digit, style, centre);
        }
    }

    void add_label(const EdgeLabel& label) {
        const bool is_far = label.side == Side::Right || label.side == Side::Bottom;
        const double out = is_far ? figure_.size + 0.5 : -0.5;
        const TextStyle style =
            context_.style(Face::EdgeClue, edge_clue_size(context_, metrics_.cell));
        const bool beside_row = label.line().type == HouseType::Row;
        const Point centre = beside_row ? at(out, label.index + 0.5) : at(label.index + 0.5, out);
        context_.type().centre(frame_, std::to_string(label.number), style, centre);
    }

    DrawContext& context_;
    const Figure& figure_;
    const Symbols& symbols_;
    const GridMetrics& metrics_;
    Emphasis emphasis_;
    bool has_corner_numbers_;
    bool has_dots_;
    Frame frame_;
};

}  // namespace

GridMetrics grid_metrics(const DrawContext& context, const Figure& figure, Length cell) {
    const Theme& theme = context.theme();
    // Lines stop growing on huge cells, where they would turn into bars.
    const Length scale = std::min(cell, mm(14));
    GridMetrics metrics{.cell = cell, .cell_line = context.weight(scale * theme.cell_line)};
    const Extent extent = figure.extent();
    metrics.cells_a_side = extent.columns;
    // Where the printer thickens the cell lines, the boxes must still stand out.
    const bool is_solved = std::ranges::count(figure.digits, false, &DigitMark::given) > 0;
    const double contrast = figure.has_irregular_regions ? 3.2 : 2.6;
    const Length standing_out = metrics.cell_line * (is_solved ? contrast - 0.4 : contrast);
    metrics.box_line =
        std::max(scale * theme.box_line, std::min(standing_out, cell * kHeaviestLine));
    // A page of answers would look heavy if each had a puzzle's frame.
    metrics.border_line =
        std::max(is_solved ? Length() : scale * theme.border_line, metrics.box_line);
    // Only its border shows where each of several grids ends.
    if (!figure.grids.empty()) {
        const double emphasis = is_solved ? 1.3 : 1.65;
        metrics.border_line = std::min(metrics.box_line * emphasis, cell * kHeaviestLine);
        metrics.border_line = std::max(metrics.border_line, metrics.box_line);
    }

    const Length clue_size = edge_clue_size(context, cell);
    const auto margin = [&](Side side) {
        return has_side(figure, side) ? std::max(cell * kLabelBand, cell / 2 + clue_size * 0.68)
                                      : metrics.border_line / 2;
    };
    const Length side = cell * extent.columns;
    metrics.cells = {margin(Side::Left), margin(Side::Top), side, cell * extent.rows};
    metrics.size = {metrics.cells.right() + margin(Side::Right),
                    metrics.cells.bottom() + margin(Side::Bottom)};
    if (!figure.fleet_list.empty()) {
        metrics.size.height += cell * kListGap + FleetList(context, figure, cell, side).height();
    }
    return metrics;
}

Length least_cell(DrawContext& context, const Figure& figure, const Symbols& symbols) {
    const Minimums& least = context.least();
    const bool has_wide_labels = has_side(figure, Side::Top) && !has_side(figure, Side::Bottom);
    Length cell = std::max(least.type * std::max(1.0, widest_symbol(context, symbols)) / kFullest,
                           least.line * 12);
    if (has_wide_labels) {
        cell = std::max(cell, least.type * 1.55);
    }
    if (figure.has_corner_numbers()) {
        cell = std::max(cell, least.type / kLargestCornerNumber);
    }
    const bool has_dots = has_edge_marks(figure);
    if (has_dots) {
        // The white inside a dot must stay three times as wide as its outline, and the dots round a
        // cell must leave room for its digit.
        cell = std::max({cell, least.line * 2 / DotMark::kRadius, least.type * 1.7});
    }
    if (!figure.marks<SignMark>().empty() || !figure.marks<DiagonalLabel>().empty()) {
        // Signs are read like small type, and a number of two digits must clear its arrow.
        cell = std::max(cell, least.type * 2.1);
    }
    if (!figure.pencil_marks.empty()) {
        const bool is_crowded = figure.size > 9 || figure.has_corner_numbers() || has_dots;
        cell = std::max(cell, least.type / (is_crowded ? 0.2 : 0.28));
        // Where the symbols are wide, only its size tells a pencil mark from a given.
        const double widest = widest_symbol(context, symbols);
        cell =
            std::max(cell, least.type * widest * (symbols.pictures.empty() ? 1.5 / kFullest : 3.5));
    }
    return cell;
}

Length cell_to_fit(const DrawContext& context, const Figure& figure, Size room) {
    Length fits;
    Length too_large = room.width / figure.extent().columns;
    for (int halving = 0; halving < 30; ++halving) {
        const Length cell = (fits + too_large) / 2;
        const Size size = grid_metrics(context, figure, cell).size;
        (size.width <= room.width && size.height <= room.height ? fits : too_large) = cell;
    }
    return fits;
}

Frame draw_grid(DrawContext& context, const Figure& figure, const Symbols& symbols,
                const GridMetrics& metrics, Emphasis emphasis) {
    return GridPainter(context, figure, symbols, metrics, emphasis).paint();
}

}  // namespace gridpress
