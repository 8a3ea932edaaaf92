#include "publish/proof/proofreading.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/fleet/ship_board.hpp"
#include "kinds/registry.hpp"
#include "publish/proof/grid_marks.hpp"
#include "publish/proof/visibility.hpp"

namespace gridpress {
namespace {

std::string without_spaces(std::string_view text) {
    return joined(words_of(replaced(text, "\u00A0", " ")), "");
}

std::string or_nothing(const std::string& text) {
    return text.empty() ? "nothing" : text;
}

class Proofreader {
public:
    Proofreader(const PrintedPage& page, const ManifestGrid& grid, const Puzzle& puzzle)
        : page_(page),
          grid_(grid),
          puzzle_(puzzle),
          size_(puzzle.size),
          place_(grid, size_),
          marks_(page, place_),
          cells_(cell_count()),
          corners_(cell_count()) {
        for (const PrintedGlyph& glyph : page.glyphs) {
            if (place_.panel.contains(glyph.centre) && !trimmed(glyph.text).empty()) {
                sort_glyph(glyph);
            }
        }
    }

    Strings faults() {
        check_label();
        check_digits();
        check_visibility();
        if (shows_clues() && puzzle_.sums) {
            check_edges(*puzzle_.sums, Side::Left, Side::Top, "sum");
        }
        if (shows_clues() && puzzle_.views) {
            check_edges(puzzle_.views->near, Side::Left, Side::Top, "view from the start");
            check_edges(puzzle_.views->far, Side::Right, Side::Bottom, "view from the end");
        }
        if (shows_clues() && !puzzle_.cages.empty()) {
            check_cages();
        }
        if (puzzle_.fleet) {
            check_fleet(*puzzle_.fleet);
        }
        check_paths(puzzle_.thermos, true, "thermos");
        check_paths(puzzle_.arrows, false, "arrows");
        check_houses();
        if (grid_.answer_page > 0 && numbers_below_.find(" " + std::to_string(grid_.answer_page) +
                                                         " ") == std::string::npos) {
            faults_.push_back(
                fmt::format("it should say that its answer is on page {}", grid_.answer_page));
        }
        return faults_;
    }

private:
    [[nodiscard]] std::size_t cell_count() const { return static_cast<std::size_t>(size_) * size_; }
    [[nodiscard]] bool shows_clues() const { return grid_.role != Role::Answer; }

    [[nodiscard]] std::string symbol(Digit digit) const {
        if (digit == 0) {
            return "";
        }
        return digit <= std::ssize(grid_.symbols) ? without_spaces(grid_.symbols[digit - 1])
                                                  : std::string(1, digit_symbol(digit));
    }

    void sort_glyph(const PrintedGlyph& glyph) {
        const auto [x, y] = place_.spot_of(glyph.centre);
        const int column = static_cast<int>(std::floor(x));
        const int row = static_cast<int>(std::floor(y));
        const bool beside_column = column >= 0 && column < size_;
        const bool beside_row = row >= 0 && row < size_;
        const std::string text = glyph.visible ? glyph.text : "";
        if (beside_column && beside_row) {
            // Pencil marks are small, or off the middle.
            const bool is_digit = std::abs(y - row - 0.5) < 0.12 &&
                                  (glyph.size > place_.cell * 0.31 || has_wide_symbols());
            if (is_digit) {
                cells_[row * size_ + column] += text;
            } else if (y - row < 0.3) {
                corners_[row * size_ + column] += text;
            }
        } else if (beside_row && (column == -1 || column == size_)) {
            edges_[{column < 0 ? Side::Left : Side::Right, row}] += text;
        } else if (beside_column && row == -1 && (puzzle_.sums || puzzle_.views) && shows_clues()) {
            edges_[{Side::Top, column}] += text;
        } else if (beside_column && row == size_ && y < size_ + 0.7 &&
                   (puzzle_.fleet || puzzle_.views) && shows_clues()) {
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
        // Right-to-left text is painted in the other order, and a font may split an accent from its
        // letter.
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

    void read_pictures() {
        const Grid pictures = marks_.pictures();
        for (const Cell cell : marks_.drawn()) {
            cells_[cell] += pictures[cell] == 0 ? "an unknown drawing" : symbol(pictures[cell]);
        }
    }

    void check_digits() {
        const Grid& wanted = grid_.role == Role::Puzzle ? puzzle_.givens : puzzle_.solution;
        if (grid_.drawn_symbols) {
            read_pictures();
        }
        for (Cell cell = 0; cell < std::ssize(wanted); ++cell) {
            if (cells_[cell] != symbol(wanted[cell])) {
                faults_.push_back(fmt::format("{} shows {}, where the record has {}",
                                              cell_name(cell, size_), or_nothing(cells_[cell]),
                                              or_nothing(symbol(wanted[cell]))));
            }
        }
    }

    void check_visibility() {
        AllowedOverlaps allowed{.solid_cells = !puzzle_.has_digits(),
                                .solid_symbols = grid_.drawn_symbols};
        if (puzzle_.fleet && grid_.role != Role::Puzzle) {
            for (const ShipMark& ship :
                 ships_in(puzzle_.fleet->solution.value_or(CellSet()), size_)) {
                const Cells cells = cells_of(ship, size_);
                for (std::size_t i = 1; i < cells.size(); ++i) {
                    allowed.joined_cells.emplace_back(cells[i - 1], cells[i]);
                }
            }
        }
        const Strings unseen = visibility_faults(page_, place_, allowed);
        faults_.insert(faults_.end(), unseen.begin(), unseen.end());
        if (!marks_.has_all_lines()) {
            faults_.emplace_back("one of its grid lines is missing or pale");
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

    /// The sides of a cell that part it from cells with another label, or from the outside.
    [[nodiscard]] SmallSet borders(const std::vector<int>& labels, Cell cell) const {
        constexpr std::array<std::pair<int, int>, 4> kSteps{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
        SmallSet sides;
        for (int side = 0; side < 4; ++side) {
            const auto near = neighbour(cell, size_, kSteps[side].first, kSteps[side].second);
            if (!near || labels[*near] != labels[cell]) {
                sides.insert(side);
            }
        }
        return sides;
    }

    void check_cages() {
        std::vector<int> cage_of(cell_count());
        Strings sums(cell_count());
        for (const Cage& cage : puzzle_.cages) {
            sums[cage.cells.front()] = std::to_string(cage.sum);
            for (const Cell cell : cage.cells) {
                cage_of[cell] = cage.cells.front() + 1;
            }
        }
        const std::vector<SmallSet> dashed = marks_.dashed_sides();
        for (Cell cell = 0; cell < size_ * size_; ++cell) {
            if (corners_[cell] != sums[cell]) {
                faults_.push_back(fmt::format(
                    "the cage sum in {} reads {}, where the record has {}", cell_name(cell, size_),
                    or_nothing(corners_[cell]), or_nothing(sums[cell])));
            }
            if (dashed[cell] != (cage_of[cell] == 0 ? SmallSet() : borders(cage_of, cell))) {
                faults_.push_back("the cage's outline at " + cell_name(cell, size_) +
                                  " is not the record's");
            }
        }
    }

    void check_paths(std::vector<Cells> paths, bool from_bulbs, const char* noun) {
        std::sort(paths.begin(), paths.end());
        if (shows_clues() && !paths.empty() && marks_.paths(from_bulbs) != paths) {
            faults_.push_back(fmt::format("its {} are not the record's", noun));
        }
    }

    /// Boxes and regions must be outlined, and any other house shaded.
    void check_houses() {
        if (!puzzle_.has_digits()) {
            return;
        }
        const auto topology = kind_named(puzzle_.kind).rules(puzzle_).topology;
        std::vector<int> box_of(cell_count());
        for (Cell cell = 0; cell < size_ * size_; ++cell) {
            box_of[cell] = topology->memberships(cell)[2].house;
        }
        const std::vector<SmallSet> heavy = marks_.heavy_sides();
        for (Cell cell = 0; cell < size_ * size_; ++cell) {
            if (heavy[cell] !=
                (borders(box_of, cell) & SmallSet::range(0, static_cast<int>(Side::Top)))) {
                faults_.push_back("the heavy lines at " + cell_name(cell, size_) +
                                  " are not the record's");
            }
        }
        for (int house = 3 * size_; house < topology->house_count(); ++house) {
            if (!topology->house(house).set.within(marks_.shaded())) {
                faults_.emplace_back("a diagonal is not shaded");
            }
        }
    }

    void check_fleet(const Fleet& fleet) {
        if (shows_clues()) {
            check_edges(fleet.counts, Side::Right, Side::Bottom, "ship count");
        }
        const CellSet ships = fleet.solution.value_or(CellSet());
        const bool is_puzzle = grid_.role == Role::Puzzle;
        const std::vector<Reveal> shapes = marks_.reveals();
        const CellSet shown = puzzle_.has_digits() ? marks_.shaded() : marks_.drawn();
        for (Cell cell = 0; cell < size_ * size_; ++cell) {
            const bool wanted =
                is_puzzle ? fleet.revealed[cell] == Reveal::Ship : ships.contains(cell);
            if ((is_puzzle ? shapes[cell] == Reveal::Ship : shown.contains(cell)) != wanted) {
                faults_.push_back(fmt::format("{} is {}shown as ship, unlike the record",
                                              cell_name(cell, size_), wanted ? "not " : ""));
            } else if (is_puzzle && shapes[cell] != fleet.revealed[cell]) {
                faults_.push_back(fmt::format(
                    "{} reveals `{}`, where the record has `{}`", cell_name(cell, size_),
                    static_cast<char>(shapes[cell]), static_cast<char>(fleet.revealed[cell])));
            }
        }
        if (puzzle_.has_digits()) {
            check_fleet_list(fleet);
        } else if (is_puzzle && marks_.parts_listed() != ships.size()) {
            faults_.push_back(fmt::format("its fleet list has {} parts, where the record has {}",
                                          marks_.parts_listed(), ships.size()));
        }
    }

    [[nodiscard]] bool shows_list() const {
        const bool is_listed = puzzle_.fleet && !puzzle_.fleet->digits.empty();
        return grid_.role == Role::Puzzle || (grid_.role == Role::Answer && !is_listed);
    }

    void check_fleet_list(const Fleet& fleet) {
        const bool has_question_marks = grid_.role == Role::Puzzle && fleet.digits.empty();
        if (!shows_list() || (grid_.drawn_symbols && !has_question_marks)) {
            return;
        }
        std::string list;
        for (const std::vector<Digit>& ship : fleet.digits) {
            for (const Digit digit : ship) {
                list += symbol(digit);
            }
        }
        for (const ShipMark& ship : ships_in(
                 fleet.digits.empty() ? fleet.solution.value_or(CellSet()) : CellSet(), size_)) {
            for (const Cell cell : cells_of(ship, size_)) {
                list += has_question_marks ? "?" : symbol(puzzle_.solution[cell]);
            }
        }
        if (!below_.starts_with(list) || below_.substr(list.size()).starts_with('?')) {
            faults_.push_back(fmt::format("its fleet list reads {}, where the record has {}",
                                          or_nothing(excerpt(below_)), list));
        }
    }

    const PrintedPage& page_;
    const ManifestGrid& grid_;
    const Puzzle& puzzle_;
    int size_;
    GridPlace place_;
    GridMarks marks_;
    Strings cells_;
    /// The small text at the top of each cell.
    Strings corners_;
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
