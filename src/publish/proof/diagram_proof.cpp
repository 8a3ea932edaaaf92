// A diagram's own marks are found and set aside. What is left must read as an ordinary puzzle whose
// givens are the position, so every check of a puzzle's grid applies to a diagram too.
#include "publish/proof/diagram_proof.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "art/diagram_shapes.hpp"
#include "kinds/judging.hpp"
#include "kinds/overlap/one_grid.hpp"
#include "publish/proof/grid_marks.hpp"
#include "publish/proof/proofreading.hpp"

namespace gridpress {
namespace {

/// In cells: how far a diagram's mark may lie from its place.
constexpr double kMarkTolerance = 0.02;
constexpr double kNoteTolerance = 0.07;

bool is_close(CellPoint one, CellPoint other, double tolerance) {
    return std::abs(one.x - other.x) < tolerance && std::abs(one.y - other.y) < tolerance;
}

std::string_view name_of_mark(DiagramShape::Sort sort) {
    using enum DiagramShape::Sort;
    switch (sort) {
        case Shading:
        case Pattern:
            return "the shading of";
        case Ray:
            return "the line from";
        case StrongLink:
            return "the strong link from";
        case WeakLink:
            return "the weak link from";
        case FoundWater:
        case NewWater:
            return "the water in";
        case DigitRing:
        case NoteRing:
            return "a ring in";
        case Stroke:
            return "a stroke through a pencil mark in";
        case NoEntry:
            return "the struck ring in";
        case Cross:
            return "the cross in";
        default:
            return "the ship in";
    }
}

class DiagramReader {
public:
    DiagramReader(PrintedPage page, const ManifestGrid& grid, const Puzzle& backdrop)
        : rest_(std::move(page)),
          grid_(grid),
          diagram_(*grid.diagram),
          backdrop_(backdrop),
          figure_(figure_of(backdrop, Role::Puzzle)),
          size_(backdrop.size),
          place_(grid, size_) {}

    Strings faults() {
        std::erase_if(rest_.marks, [&](const PrintedMark& mark) {
            return !place_.panel.contains(mark.bounds.centre());
        });
        for (const DiagramShape& shape : diagram_shapes(diagram_, figure_, grid_.drawn_symbols)) {
            take_shape(shape);
        }
        if (darkest_shading_ >= lightest_pattern_) {
            faults_.emplace_back("its pattern does not stand out from its other shading");
        }
        take_notes();
        for (const HouseName line : all_lines(size_)) {
            take_label(line);
        }
        ManifestGrid as_puzzle = grid_;
        as_puzzle.role = Role::Puzzle;
        // A diagram's label stands in the text beside it.
        as_puzzle.label.clear();
        const Strings others = proofread(rest_, as_puzzle, backdrop_);
        faults_.insert(faults_.end(), others.begin(), others.end());
        return faults_;
    }

private:
    [[nodiscard]] bool is_printing_of(const PrintedMark& mark, const DiagramShape& shape,
                                      const std::vector<CellPoint>& corners) const {
        const double darkness = shape.is_filled() ? mark.fill.value_or(0) : mark.stroke_darkness;
        if (darkness <= kFaintestInk || (darkness > kDarkInk) != shape.is_black() ||
            (mark.weight == Length()) != shape.is_filled() || mark.point_count < 2 ||
            !mark.bounds.grown(pt(1)).contains(
                place_.box.corner() +
                Point{place_.cell * corners.front().x, place_.cell * corners.front().y})) {
            return false;
        }
        std::vector<CellPoint> printed;
        printed.reserve(mark.point_count);
        for (std::size_t i = 0; i < mark.point_count; ++i) {
            printed.push_back(place_.in_cells(rest_.points[mark.first_point + i]));
        }
        const auto is_printed = [&](CellPoint corner) {
            return std::ranges::any_of(
                printed, [&](CellPoint point) { return is_close(point, corner, kMarkTolerance); });
        };
        // A PDF may leave out the points along a straight stretch, so a line is known by its ends.
        const bool has_corners = shape.outline.is_open
                                     ? is_printed(corners.front()) && is_printed(corners.back())
                                     : std::ranges::all_of(corners, is_printed);
        const CellBounds wanted = CellBounds::of(corners);
        const CellBounds found = CellBounds::of(printed);
        return has_corners && is_close(wanted.least, found.least, kMarkTolerance) &&
               is_close(wanted.most, found.most, kMarkTolerance);
    }

    void take_shape(const DiagramShape& shape) {
        const std::vector<CellPoint> corners = corners_in_cells(shape.outline);
        // A rule may shade the same cell, and that tint is painted first.
        const auto mark = std::find_if(
            rest_.marks.rbegin(), rest_.marks.rend(),
            [&](const PrintedMark& printed) { return is_printing_of(printed, shape, corners); });
        if (mark == rest_.marks.rend()) {
            faults_.push_back(fmt::format("{} {} is missing", name_of_mark(shape.sort),
                                          cell_name(shape.cell, size_)));
            return;
        }
        if (shape.sort == DiagramShape::Sort::Shading) {
            darkest_shading_ = std::max(darkest_shading_, mark->fill.value_or(0));
        } else if (shape.sort == DiagramShape::Sort::Pattern) {
            lightest_pattern_ = std::min(lightest_pattern_, mark->fill.value_or(0));
        }
        rest_.marks.erase(std::next(mark).base());
    }

    /// Returns the text that a test picks out. It is hidden from the proofreader of puzzles, which
    /// still checks that nothing covers it.
    template <typename Test>
    std::string take_text(Test is_wanted) {
        std::string text;
        for (PrintedGlyph& glyph : rest_.glyphs) {
            if (glyph.visible && place_.panel.contains(glyph.centre) &&
                is_wanted(place_.in_cells(glyph.centre), glyph.size / place_.cell)) {
                text += glyph.text;
                glyph.visible = false;
            }
        }
        return text;
    }

    void take_notes() {
        const NoteLayout layout(figure_);
        const auto is_note_size = [&](double size) { return size < layout.type_size() * 1.1; };
        for (const PencilMarks& marks : diagram_.notes) {
            for (const Digit digit : marks.digits) {
                const CellPoint centre = layout.centre({marks.cell, digit});
                const std::string read = take_text([&](CellPoint at, double size) {
                    return is_note_size(size) && is_close(at, centre, kNoteTolerance);
                });
                const std::string wanted = digit <= std::ssize(grid_.symbols)
                                               ? grid_.symbols[digit - 1]
                                               : std::string(1, digit_symbol(digit));
                if (read != wanted) {
                    faults_.push_back(fmt::format("the pencil mark {} in {} is missing", wanted,
                                                  cell_name(marks.cell, size_)));
                }
            }
        }
        for (Cell cell = 0; cell < size_ * size_ && !diagram_.notes.empty(); ++cell) {
            const std::string stray = take_text([&](CellPoint at, double size) {
                bool is_in_slot = false;
                for (Digit digit = 1; digit <= size_ && is_close(at, centre_of(cell, size_), 0.5);
                     ++digit) {
                    is_in_slot |= is_close(at, layout.centre({cell, digit}), kNoteTolerance);
                }
                return is_in_slot && is_note_size(size);
            });
            if (!stray.empty()) {
                faults_.push_back(fmt::format("{} has a pencil mark {} that it should not have",
                                              cell_name(cell, size_), stray));
            }
        }
    }

    void take_label(HouseName line) {
        const bool is_row = line.type == HouseType::Row;
        const Side side = label_side(figure_, line.type);
        const double band = clue_band(figure_, side);
        const std::string read = take_text([&](CellPoint at, double /*size*/) {
            const double along = is_row ? at.y : at.x;
            const double across = is_row ? at.x : at.y;
            const double out = side == Side::Left || side == Side::Top ? -across : across - size_;
            return out > band && std::abs(along - line.index - 0.5) < 0.5;
        });
        if (read != line_label(diagram_, line)) {
            faults_.push_back(fmt::format("{} {} is not labelled {}", is_row ? "row" : "column",
                                          line.index + 1, line_label(diagram_, line)));
        }
    }

    PrintedPage rest_;
    const ManifestGrid& grid_;
    const Diagram& diagram_;
    const Puzzle& backdrop_;
    Figure figure_;
    int size_;
    GridPlace place_;
    double darkest_shading_ = 0;
    double lightest_pattern_ = 1;
    Strings faults_;
};

}  // namespace

Strings proofread_diagram(const PrintedPage& page, const ManifestGrid& grid, const Puzzle& puzzle) {
    if (!grid.diagram) {
        return {"the manifest does not say what it shows"};
    }
    const int number = grid.diagram->grid;
    if (number > std::ssize(puzzle.grids) || (number == 0 && !puzzle.grids.empty())) {
        return {"it shows a grid that its record does not have"};
    }
    const Puzzle shown = number == 0 ? puzzle : one_grid(puzzle, number);
    if (Strings untruths = untruths_in(*grid.diagram, shown); !untruths.empty()) {
        return untruths;
    }
    const Puzzle backdrop = backdrop_of(shown, *grid.diagram);
    return DiagramReader(page, grid, backdrop).faults();
}

}  // namespace gridpress
