#include "publish/proof/proofreading.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "art/mark_shapes.hpp"
#include "engine/fleet/ship_board.hpp"
#include "kinds/registry.hpp"
#include "publish/proof/answer_pointer.hpp"
#include "publish/proof/grid_text.hpp"
#include "publish/proof/path_matching.hpp"
#include "publish/proof/picture_symbols.hpp"
#include "publish/proof/visibility.hpp"

namespace gridpress {
namespace {

/// In cells: how far outside the grid the arrow of a diagonal reaches.
constexpr double kReachOfArrows = 0.4;

std::string or_nothing(const std::string& text) {
    return text.empty() ? "nothing" : text;
}

/// The weight of the lightest line that runs across the whole grid.
double cell_line_weight(const std::vector<GridPath>& paths, int size) {
    double lightest = 1;
    for (const GridPath& path : paths) {
        if (path.inking == Inking::DarkLine &&
            path.bounds.width() + path.bounds.height() > size - 0.1) {
            lightest = std::min(lightest, path.weight);
        }
    }
    return lightest;
}

class Proofreader {
public:
    Proofreader(const PrintedPage& page, const ManifestGrid& grid, const Puzzle& puzzle)
        : page_(page),
          grid_(grid),
          puzzle_(puzzle),
          size_(puzzle.extent().columns),
          place_(grid, size_),
          figure_(kind_named(puzzle.kind).figure(puzzle, grid.role)),
          text_(read_grid_text(page, grid, place_, figure_)) {}

    Strings faults() {
        const std::vector<GridPath> printed =
            paths_in_grid(page_, place_, has_diagonal_labels() ? kReachOfArrows : 0);
        const std::vector<ExpectedPath> expected =
            expected_paths(puzzle_, grid_.role, figure_, cell_line_weight(printed, puzzle_.size),
                           grid_.prize_cells);
        PathComparison paths = compare_paths(printed, expected, puzzle_.extent());
        if (has_shapes()) {
            std::erase_if(paths.strays, [&](const GridPath* path) { return read_shape(*path); });
        }
        check_label();
        check_digits();
        check_symbol_strip();
        check_letters_of_word();
        check_visibility();
        check_edge_labels();
        check_diagonal_labels();
        check_corner_numbers();
        faults_.insert(faults_.end(), paths.faults.begin(), paths.faults.end());
        check_strays(paths.strays, expected);
        for (const Clue& clue : shows_clues() ? unmarked_clues(puzzle_, figure_) : Clues()) {
            faults_.push_back(fmt::format("the `{}` clue at {} is not drawn in full", clue.name,
                                          cell_name(clue.cells.front(), size_)));
        }
        if (puzzle_.fleet) {
            check_fleet_list(*puzzle_.fleet);
        }
        // The books of earlier releases say it under each grid, and not at the foot of the page.
        const std::string number = fmt::format(" {} ", grid_.answer_page);
        if (grid_.answer_page > 0 && text_.numbers_below.find(number) == std::string::npos &&
            !foot_points_to(page_, grid_.answer_page)) {
            faults_.push_back(
                fmt::format("it should say that its answer is on page {}", grid_.answer_page));
        }
        return faults_;
    }

private:
    [[nodiscard]] std::size_t cell_count() const { return puzzle_.extent().cell_count(); }
    [[nodiscard]] bool shows_clues() const { return grid_.role != Role::Answer; }

    [[nodiscard]] bool has_diagonal_labels() const {
        return !figure_.marks<DiagonalLabel>().empty();
    }

    [[nodiscard]] std::string symbol(Digit digit) const {
        if (digit == 0) {
            return "";
        }
        return digit <= std::ssize(grid_.symbols) ? without_spaces(grid_.symbols[digit - 1])
                                                  : std::string(1, digit_symbol(digit));
    }

    [[nodiscard]] bool has_shapes() const {
        return grid_.drawn_symbols && !has_picture_symbols(grid_);
    }

    void check_label() {
        const std::string label = without_spaces(grid_.label);
        std::string read;
        std::size_t next = 0;
        // The label is painted first; a digit close behind it would make it another number.
        const auto runs_on = [&] {
            const Length gap =
                text_.above[next]->bounds.left - text_.above[next - 1]->bounds.right();
            return parse_whole(text_.above[next]->text) && gap < text_.above[next]->size * 0.2 &&
                   gap > -text_.above[next]->size * 0.2;
        };
        while (next < text_.above.size() &&
               (read.size() < label.size() || (next > 0 && runs_on()))) {
            read += text_.above[next++]->text;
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

    /// Reads a shape that stands in for a digit or a pencil mark. Returns false for other paths.
    bool read_shape(const GridPath& path) {
        // In cells: between the radius of the largest pencil mark and that of the smallest given.
        constexpr double kLeastGivenRadius = 0.15;
        if (path.inking != Inking::DarkLine && path.inking != Inking::DarkFill) {
            return false;
        }
        const auto [digit, radius] = shape_printed(path);
        const Cell cell = place_.cell_at(path.bounds.centre());
        const CellPoint middle = centre_of(cell, size_);
        const auto [least, most] = path.bounds;
        const bool is_off_centre =
            middle.x < least.x || middle.x > most.x || middle.y < least.y || middle.y > most.y;
        const bool is_pencil_mark =
            is_off_centre || (grid_.role == Role::Puzzle && radius < kLeastGivenRadius);
        if (is_pencil_mark) {
            return digit != 0;
        }
        // A solid drawing is read twice, as its filling and as its outline.
        const std::string read = digit == 0 ? "an unknown drawing" : symbol(digit);
        text_.cells[cell] += text_.cells[cell] == read ? "" : read;
        return true;
    }

    void check_digits() {
        const Grid& wanted = grid_.role == Role::Puzzle ? puzzle_.givens : puzzle_.solution;

        for (Cell cell = 0; cell < std::ssize(wanted); ++cell) {
            if (text_.cells[cell] != symbol(wanted[cell])) {
                faults_.push_back(fmt::format("{} shows {}, where the record has {}",
                                              cell_name(cell, size_), or_nothing(text_.cells[cell]),
                                              or_nothing(symbol(wanted[cell]))));
            }
        }
    }

    void check_symbol_strip() {
        if (!grid_.has_symbol_strip || !has_picture_symbols(grid_)) {
            return;
        }
        const Strings& below = text_.pictures.below;
        const auto length = std::min(std::ssize(below), std::ssize(grid_.symbols));
        if (const Strings strip(below.end() - length, below.end()); strip != grid_.symbols) {
            faults_.push_back(fmt::format("its strip of symbols shows {}, where the grid uses {}",
                                          or_nothing(joined(strip, ", ")),
                                          joined(grid_.symbols, ", ")));
        }
    }

    /// Only the record's letters spell the word, and the givens need not show them all.
    void check_letters_of_word() {
        if (!puzzle_.word) {
            return;
        }
        const Strings& letters = puzzle_.word->letters;
        if (grid_.symbols != letters) {
            faults_.push_back("its symbols are not the letters of the record's word");
        }
        if (grid_.has_symbol_strip && !text_.below.starts_with(joined(letters, ""))) {
            faults_.push_back(fmt::format("the letters under it read {}, where the record has {}",
                                          or_nothing(excerpt(text_.below)), joined(letters, "")));
        }
    }

    void check_visibility() {
        AllowedOverlaps allowed{.solid_cells = !puzzle_.has_digits(),
                                .solid_symbols = has_shapes(),
                                .symbol_pictures = text_.pictures.paints};
        if (puzzle_.fleet && grid_.role != Role::Puzzle) {
            for (const ShipMark& ship :
                 ships_in(puzzle_.fleet->solution.value_or(CellSet()), size_)) {
                const Cells cells = cells_of(ship, size_);
                for (std::size_t i = 1; i < cells.size(); ++i) {
                    allowed.joined_cells.emplace_back(cells[i - 1], cells[i]);
                }
            }
        }
        for (const DotMark* dot : figure_.marks<DotMark>()) {
            allowed.dots.push_back(dot->centre(size_));
        }
        for (const SignMark* sign : figure_.marks<SignMark>()) {
            allowed.signs.push_back(sign->centre(size_));
        }
        allowed.marks_on_ships = has_marks_on_ships(figure_);
        const Strings unseen = visibility_faults(page_, place_, allowed);
        faults_.insert(faults_.end(), unseen.begin(), unseen.end());
    }

    void check_edge_labels() {
        for (const Side side : figure_.label_sides) {
            for (int index = 0; index < size_; ++index) {
                check_edge_label({side, index});
            }
        }
    }

    void check_edge_label(const EdgeLabel& place) {
        std::string noun = "number";
        std::string wanted;
        for (const DrawnClue& drawn : figure_.clues) {
            for (const Mark& mark : drawn.marks) {
                const auto* label = std::get_if<EdgeLabel>(&mark);
                if (label != nullptr && label->side == place.side && label->index == place.index) {
                    noun = drawn.clue.name;
                    wanted = std::to_string(label->number);
                }
            }
        }
        if (const std::string& read = text_.edges[{place.side, place.index}]; read != wanted) {
            faults_.push_back(fmt::format("the {} of {} {} reads {}, where the record has {}", noun,
                                          place.line().type == HouseType::Row ? "row" : "column",
                                          place.index + 1, or_nothing(read), or_nothing(wanted)));
        }
    }

    void check_diagonal_labels() {
        for (const DiagonalLabel* label : figure_.marks<DiagonalLabel>()) {
            const CellPoint centre = label->centre(size_);
            const std::pair square{static_cast<int>(std::floor(centre.y)),
                                   static_cast<int>(std::floor(centre.x))};
            if (const std::string read = text_.round_grid[square];
                read != std::to_string(label->number)) {
                faults_.push_back(
                    fmt::format("the sum of the diagonal from {} reads {}, where the record has {}",
                                cell_name(label->first, size_), or_nothing(read), label->number));
            }
            text_.round_grid.erase(square);
        }
        for (const auto& [square, read] : text_.round_grid) {
            faults_.push_back(
                fmt::format("there is a {} beside the grid that the record does not have", read));
        }
    }

    /// Where no clue has a number in a corner, pencil marks may stand there.
    void check_corner_numbers() {
        if (!figure_.has_corner_numbers()) {
            return;
        }
        Strings wanted(cell_count());
        for (const OutlineMark* outline : figure_.marks<OutlineMark>()) {
            wanted[outline->cells.front()] = std::to_string(outline->number);
        }
        for (Cell cell = 0; cell < size_ * size_; ++cell) {
            if (text_.corners[cell] != wanted[cell]) {
                faults_.push_back(
                    fmt::format("the small number in {} reads {}, where the record has {}",
                                cell_name(cell, size_), or_nothing(text_.corners[cell]),
                                or_nothing(wanted[cell])));
            }
        }
    }

    /// A stray patch of grey misleads a reader only in a puzzle where grey patches mean something.
    void check_strays(const std::vector<const GridPath*>& strays,
                      const std::vector<ExpectedPath>& expected) {
        const bool grey_is_a_clue = puzzle_.fleet || std::ranges::count(expected, Inking::GreyFill,
                                                                        &ExpectedPath::inking) > 0;
        for (const GridPath* path : strays) {
            if (path->inking != Inking::GreyFill || grey_is_a_clue) {
                faults_.push_back(
                    fmt::format("there is a mark at {} that the record does not have",
                                cell_name(place_.cell_at(path->bounds.centre()), size_)));
            }
        }
    }

    void check_listed_parts(const Fleet& fleet) {
        const int listed = solid_shapes_under_grid(page_, place_);
        const int wanted = std::accumulate(fleet.lengths.begin(), fleet.lengths.end(), 0);
        if (grid_.role == Role::Puzzle && listed != wanted) {
            faults_.push_back(fmt::format("its fleet list has {} parts, where the record has {}",
                                          listed, wanted));
        }
    }

    [[nodiscard]] bool shows_list() const {
        const bool is_listed = puzzle_.fleet && !puzzle_.fleet->digits.empty();
        return grid_.role == Role::Puzzle || (grid_.role == Role::Answer && !is_listed);
    }

    void check_fleet_list(const Fleet& fleet) {
        if (!puzzle_.has_digits()) {
            return check_listed_parts(fleet);
        }
        const bool has_question_marks = grid_.role == Role::Puzzle && fleet.digits.empty();
        if (!shows_list() || (has_shapes() && !has_question_marks)) {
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
        const std::string read = grid_.drawn_symbols && !has_question_marks
                                     ? without_spaces(joined(text_.pictures.below, ""))
                                     : text_.below;
        if (!read.starts_with(list) || read.substr(list.size()).starts_with('?')) {
            faults_.push_back(fmt::format("its fleet list reads {}, where the record has {}",
                                          or_nothing(excerpt(read)), list));
        }
    }

    const PrintedPage& page_;
    const ManifestGrid& grid_;
    const Puzzle& puzzle_;
    /// The number of columns.
    int size_;
    GridPlace place_;
    Figure figure_;
    GridText text_;
    Strings faults_;
};

}  // namespace

Strings proofread(const PrintedPage& page, const ManifestGrid& grid, const Puzzle& puzzle) {
    ManifestGrid as_drawn = grid;
    if (grid.unsolved) {
        as_drawn.role = Role::Puzzle;
    } else if (grid.is_plain_answer) {
        as_drawn.role = Role::Answer;
    }
    return Proofreader(page, as_drawn, puzzle).faults();
}

}  // namespace gridpress
