#include "art/grid_art.hpp"

#include "config/looks.hpp"
#include "config/resources.hpp"
#include "kinds/judging.hpp"
#include "support/frames.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

/// Calls `visit` with every stored reference puzzle and its answer, in every theme.
void each_figure(const std::function<void(DrawContext&, const Figure&)>& visit) {
    const Printer printer = load_printer("newsprint");
    const std::vector<Puzzle> puzzles =
        puzzles_in(file_text(source_path("tests/fixtures/reference/puzzles.jsonl")));
    for (const char* theme : {"classic", "modern", "ink-saver"}) {
        DrawContext context(load_theme(theme), printer.least, printer.most_tint);
        for (const Puzzle& puzzle : puzzles) {
            for (const Role role : {Role::Puzzle, Role::Answer}) {
                INFO(theme << " " << puzzle.kind << " " << puzzle.size << " " << role_name(role));
                visit(context, figure_of(puzzle, role));
            }
        }
    }
}

/// A line or a corner of a shape, with the weight at which it is stroked.
struct StrokedPoint {
    Point point;
    Length weight;
};

std::vector<StrokedPoint> stroked_points(const Frame& frame) {
    std::vector<StrokedPoint> points;
    each_item(frame, {}, [&](const Item& item, const Placement& placement) {
        if (const auto* lines = std::get_if<Lines>(&item)) {
            for (const Segment& segment : lines->segments) {
                points.push_back({placement.of(segment.from), lines->weight});
                points.push_back({placement.of(segment.to), lines->weight});
            }
        } else if (const auto* shape = std::get_if<Shape>(&item);
                   shape && shape->weight > Length()) {
            for (const Shape::Piece& piece : shape->pieces) {
                points.push_back({placement.of(piece.to), shape->weight});
            }
        }
    });
    return points;
}

}  // namespace

TEST_CASE(
    "at its least cell a figure keeps the printer's least line and type, and its own bounds") {
    each_figure([](DrawContext& context, const Figure& figure) {
        const GridMetrics metrics = grid_metrics(context, figure, least_cell(context, figure, {}));
        const Frame frame = draw_grid(context, figure, {}, metrics);
        const Rect bounds = Rect{{}, {}, frame.size.width, frame.size.height}.grown(pt(0.001));
        CHECK(std::ranges::all_of(stroked_points(frame), [&](const StrokedPoint& stroked) {
            return stroked.weight >= context.least().line &&
                   bounds.grown(-stroked.weight / 2).contains(stroked.point);
        }));
        CHECK(std::ranges::all_of(runs_in(frame), [&](const GlyphRun& run) {
            return run.size >= context.least().type && bounds.contains(run.glyphs.at(0).origin);
        }));
    });
}

TEST_CASE("box lines are at least twice as heavy as cell lines, at any size") {
    each_figure([](DrawContext& context, const Figure& figure) {
        for (const Length cell : {mm(2.5), mm(8), mm(30)}) {
            const GridMetrics metrics = grid_metrics(context, figure, cell);
            CHECK(metrics.box_line / metrics.cell_line >= 2);
            CHECK(metrics.border_line >= metrics.box_line);
        }
    });
}

TEST_CASE("the cell that fits a room is the largest that does") {
    each_figure([](DrawContext& context, const Figure& figure) {
        for (const Size room : {Size{mm(80), mm(200)}, Size{mm(200), mm(90)}}) {
            const auto fits = [&](Length cell) {
                const Size size = grid_metrics(context, figure, cell).size;
                return size.width <= room.width && size.height <= room.height;
            };
            const Length cell = cell_to_fit(context, figure, room);
            CHECK(fits(cell));
            CHECK_FALSE(fits(cell * 1.001));
        }
    });
}

TEST_CASE("each digit of a figure is drawn once, in its own cell") {
    each_figure([](DrawContext& context, const Figure& figure) {
        const GridMetrics metrics = grid_metrics(context, figure, mm(9));
        const std::vector<GlyphRun> runs = runs_in(draw_grid(context, figure, {}, metrics));
        for (const DigitMark& mark : figure.digits) {
            // A cage's sum stands in the top of its cell.
            Rect lower_half = metrics.rect_of(mark.cell);
            lower_half.top += metrics.cell / 2;
            lower_half.height = metrics.cell / 2;
            std::string drawn;
            for (const GlyphRun& run : runs) {
                for (std::size_t i = 0; i < run.glyphs.size(); ++i) {
                    if (lower_half.contains(run.glyphs[i].origin)) {
                        drawn += run.text.at(i);
                    }
                }
            }
            CHECK(drawn == std::string(1, digit_symbol(mark.digit)));
        }
    });
}

TEST_CASE("every theme's box lines are at least 2.6 times its cell lines") {
    for (const std::string& name : kThemes.names()) {
        const Theme theme = load_theme(name);
        INFO(name);
        CHECK(theme.box_line >= theme.cell_line * 2.6);
    }
}

}  // namespace gridpress::test
