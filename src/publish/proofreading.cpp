#include "publish/proofreading.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/fleet/sea.hpp"

namespace gridpress {
namespace {

Rect rect_of(const std::array<double, 4>& box) {
    return {mm(box[0]), mm(box[1]), mm(box[2]), mm(box[3])};
}

std::string without_spaces(std::string_view text) {
    return joined(words_of(replaced(text, "\u00A0", " ")), "");
}

std::string or_nothing(const std::string& text) {
    return text.empty() ? "nothing" : text;
}

/// Right-to-left text is painted in the other order, and a font may split an accent from its
/// letter.
bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; });
}

class Proofreader {
public:
    Proofreader(const PrintedPage& page, const ManifestGrid& grid, const Puzzle& puzzle)
        : grid_(grid),
          puzzle_(puzzle),
          size_(puzzle.size),
          box_(rect_of(grid.box_mm)),
          cell_(box_.width / size_),
          cells_(cell_count()),
          shaded_(cell_count()),
          drawn_(cell_count()) {
        const Rect panel = rect_of(grid.panel_mm).grown(pt(0.5));
        for (const PrintedGlyph& glyph : page.glyphs) {
            if (panel.contains(glyph.centre) && !trimmed(glyph.text).empty()) {
                sort_glyph(glyph);
            }
        }
        for (const PrintedMark& mark : page.marks) {
            if (box_.grown(cell_ * 0.1).contains(mark.bounds)) {
                sort_mark(mark);
            }
        }
    }

    Strings faults() {
        check_label();
        check_digits();
        if (grid_.role != Role::Answer && puzzle_.sums) {
            check_edges(*puzzle_.sums, Side::Left, Side::Top, "sum");
        }
        if (puzzle_.fleet) {
            check_fleet(*puzzle_.fleet);
        }
        if (grid_.answer_page > 0 && numbers_below_.find(" " + std::to_string(grid_.answer_page) +
                                                         " ") == std::string::npos) {
            faults_.push_back(
                fmt::format("it should say that its answer is on page {}", grid_.answer_page));
        }
        return faults_;
    }

private:
    /// In cells from the grid's top left corner, as the reader sees it.
    struct Spot {
        double x = 0;
        double y = 0;
    };

    [[nodiscard]] std::size_t cell_count() const { return static_cast<std::size_t>(size_) * size_; }

    [[nodiscard]] Spot spot_of(Point point) const {
        const Spot spot{(point.x - box_.left) / cell_, (point.y - box_.top) / cell_};
        return grid_.upside_down ? Spot{size_ - spot.x, size_ - spot.y} : spot;
    }

    [[nodiscard]] std::string symbol(Digit digit) const {
        if (digit == 0) {
            return "";
        }
        return digit <= std::ssize(grid_.symbols) ? without_spaces(grid_.symbols[digit - 1])
                                                  : std::string(1, digit_symbol(digit));
    }

    void sort_glyph(const PrintedGlyph& glyph) {
        const auto [x, y] = spot_of(glyph.centre);
        const int column = static_cast<int>(std::floor(x));
        const int row = static_cast<int>(std::floor(y));
        const bool beside_column = column >= 0 && column < size_;
        const bool beside_row = row >= 0 && row < size_;
        const std::string text = glyph.visible ? glyph.text : "";
        if (beside_column && beside_row) {
            // Pencil marks are small, or off the middle.
            const bool is_digit =
                std::abs(y - row - 0.5) < 0.12 && (glyph.size > cell_ * 0.35 || has_wide_symbols());
            if (is_digit) {
                cells_[row * size_ + column] += text;
            }
        } else if (beside_row && (column == -1 || column == size_)) {
            edges_[{column < 0 ? Side::Left : Side::Right, row}] += text;
        } else if (beside_column && row == -1 && puzzle_.sums && grid_.role != Role::Answer) {
            edges_[{Side::Top, column}] += text;
        } else if (beside_column && row == size_ && puzzle_.fleet && grid_.role != Role::Answer) {
            edges_[{Side::Bottom, column}] += text;
        } else if (y < 0) {
            above_.push_back(&glyph);
        } else {
            below_ += text;
            note_number_below(glyph);
        }
    }

    [[nodiscard]] bool has_wide_symbols() const {
        return std::any_of(grid_.symbols.begin(), grid_.symbols.end(),
                           [](const std::string& name) { return characters_of(name).size() > 1; });
    }

    void note_number_below(const PrintedGlyph& glyph) {
        if (parse_whole(glyph.text)) {
            numbers_below_.insert(numbers_below_.size() - 1, glyph.text);
        } else if (!numbers_below_.ends_with("  ")) {
            numbers_below_ += " ";
        }
    }

    void sort_mark(const PrintedMark& mark) {
        const Spot one = spot_of(mark.bounds.corner());
        const Spot other = spot_of({mark.bounds.right(), mark.bounds.bottom()});
        const auto [left, right] = std::minmax(one.x, other.x);
        const auto [top, bottom] = std::minmax(one.y, other.y);
        if (right - left < 0.3 || bottom - top < 0.3) {
            return;
        }
        const bool is_tint = mark.fill && *mark.fill > 0.01 && *mark.fill < 0.9;
        for (int row = std::max(0, static_cast<int>(std::ceil(top - 0.5)));
             row + 0.5 < bottom && row < size_; ++row) {
            for (int column = std::max(0, static_cast<int>(std::ceil(left - 0.5)));
                 column + 0.5 < right && column < size_; ++column) {
                (is_tint ? shaded_ : drawn_)[row * size_ + column] = true;
            }
        }
    }

    void check_label() {
        const std::string label = without_spaces(grid_.label);
        std::string read;
        std::size_t next = 0;
        // The label is painted first; a digit close behind it would make it another number.
        const auto runs_on = [&] {
            const Length gap = above_[next]->bounds.left - above_[next - 1]->bounds.right();
            return parse_whole(above_[next]->text) && gap < above_[next]->size * 0.2 &&
                   gap > -above_[next]->size * 0.2;
        };
        while (next < above_.size() && (read.size() < label.size() || (next > 0 && runs_on()))) {
            read += above_[next++]->text;
        }
        if (!is_ascii(label)) {
            std::string wanted = label;
            for (std::string* text : {&read, &wanted}) {
                std::erase_if(*text, [](char letter) { return letter < '0' || letter > '9'; });
            }
            if (read == wanted) {
                return;
            }
        }
        if (read != label) {
            faults_.push_back(fmt::format("its label reads {}", or_nothing(read)));
        }
    }

    void check_digits() {
        const Grid& wanted = grid_.role == Role::Puzzle ? puzzle_.givens : puzzle_.solution;
        for (Cell cell = 0; cell < std::ssize(wanted); ++cell) {
            if (grid_.drawn_symbols && drawn_[cell] != (wanted[cell] != 0)) {
                faults_.push_back(fmt::format(
                    "{} shows {}, where the record has {}", cell_name(cell, size_),
                    drawn_[cell] ? "a picture" : "nothing", or_nothing(symbol(wanted[cell]))));
            } else if (!grid_.drawn_symbols && cells_[cell] != symbol(wanted[cell])) {
                faults_.push_back(fmt::format("{} shows {}, where the record has {}",
                                              cell_name(cell, size_), or_nothing(cells_[cell]),
                                              or_nothing(symbol(wanted[cell]))));
            }
        }
    }

    void check_edges(const LineClues& clues, Side of_rows, Side of_columns, const char* noun) {
        for (const HouseName line : all_lines(size_)) {
            const bool is_row = line.type == HouseType::Row;
            const Clue clue = clues[line];
            const std::string wanted = clue ? std::to_string(*clue) : "";
            const std::string& read = edges_[{is_row ? of_rows : of_columns, line.index}];
            if (read == wanted) {
                continue;
            }
            faults_.push_back(fmt::format("the {} of {} {} reads {}, where the record has {}", noun,
                                          is_row ? "row" : "column", line.index + 1,
                                          or_nothing(read), or_nothing(wanted)));
        }
    }

    void check_fleet(const Fleet& fleet) {
        if (grid_.role != Role::Answer) {
            check_edges(fleet.counts, Side::Right, Side::Bottom, "ship count");
        }
        const CellSet ships = fleet.solution.value_or(CellSet());
        for (Cell cell = 0; cell < size_ * size_; ++cell) {
            const bool wanted = grid_.role == Role::Puzzle ? fleet.revealed[cell] != Reveal::Unknown
                                                           : ships.contains(cell);
            if (shaded_[cell] != wanted) {
                faults_.push_back(fmt::format("{} is {}shown as ship, unlike the record",
                                              cell_name(cell, size_), wanted ? "not " : ""));
            }
        }
        if (grid_.role == Role::Example || (grid_.drawn_symbols && grid_.role == Role::Answer)) {
            return;
        }
        std::string list;
        for (const ShipMark& ship : ships_in(ships, size_)) {
            for (const Cell cell : cells_of(ship, size_)) {
                list += grid_.role == Role::Puzzle ? "?" : symbol(puzzle_.solution[cell]);
            }
        }
        if (!below_.starts_with(list) || below_.substr(list.size()).starts_with('?')) {
            faults_.push_back(fmt::format("its fleet list reads {}, where the record has {}",
                                          or_nothing(excerpt(below_)), list));
        }
    }

    const ManifestGrid& grid_;
    const Puzzle& puzzle_;
    int size_;
    Rect box_;
    Length cell_;
    Strings cells_;
    std::vector<bool> shaded_;
    std::vector<bool> drawn_;
    std::map<std::pair<Side, int>, std::string> edges_;
    std::vector<const PrintedGlyph*> above_;
    std::string below_;
    /// Each between spaces.
    std::string numbers_below_ = "  ";
    Strings faults_;
};

}  // namespace

Strings proofread(const PrintedPage& page, const ManifestGrid& grid, const Puzzle& puzzle) {
    ManifestGrid as_drawn = grid;
    if (grid.unsolved) {
        as_drawn.role = Role::Puzzle;
    }
    return Proofreader(page, as_drawn, puzzle).faults();
}

}  // namespace gridpress
