// What is drawn of a puzzle: its digits, the marks of each clue, and its ships.
#include <algorithm>

#include "engine/fleet/ship_board.hpp"
#include "kinds/joining.hpp"
#include "kinds/kind.hpp"
#include "kinds/overlap/overlap_kind.hpp"

namespace gridpress {
namespace {

void add_edge_label(Figure& figure, const Clue& clue) {
    const Side side = side_of(clue, figure.size);
    if (std::ranges::count(figure.label_sides, side) == 0) {
        figure.label_sides.push_back(side);
    }
    if (clue.value) {
        figure.clues.push_back(
            {clue, {EdgeLabel{side, line_of(clue, figure.size).index, *clue.value}}});
    }
}

void add_clue(Figure& figure, const Rule& rule, const Clue& clue) {
    const auto sort = std::ranges::find(rule.traits().clues, clue.name, &ClueSort::name);
    if (sort->shape == ClueShape::Line) {
        add_edge_label(figure, clue);
    } else {
        figure.clues.push_back({clue, rule.marks(clue, figure.size)});
    }
    if (sort->shape == ClueShape::Diagonal) {
        figure.label_sides = {Side::Left, Side::Top, Side::Right, Side::Bottom};
    }
}

void expect_labels_apart(const Figure& figure) {
    std::set<std::pair<double, double>> places;
    for (const DiagonalLabel* label : figure.marks<DiagonalLabel>()) {
        const CellPoint centre = label->centre(figure.size);
        if (!places.emplace(centre.x, centre.y).second) {
            throw Error("the number of the diagonal from " + cell_name(label->first, figure.size) +
                            " would be printed on top of another",
                        "list the cells of one of the two from the other end");
        }
    }
}

void add_hidden_fleet(Figure& figure, const Fleet& fleet) {
    for (const Cell cell : fleet.revealed_cells()) {
        if (fleet.revealed[cell] == Reveal::Ship) {
            figure.tinted.push_back(cell);
        } else {
            figure.reveals.push_back({cell, fleet.revealed[cell]});
        }
    }
    figure.fleet_list = fleet.digits;
    for (std::size_t i = fleet.digits.size(); i < fleet.lengths.size(); ++i) {
        figure.fleet_list.emplace_back(fleet.lengths[i], 0);
    }
}

void add_found_fleet(Figure& figure, const Puzzle& puzzle) {
    figure.ships = ships_in(puzzle.fleet->solution.value_or(CellSet()), puzzle.size);
    // A list with nothing new to show is left out.
    if (!puzzle.has_digits() || !puzzle.fleet->digits.empty()) {
        return;
    }
    for (const ShipMark& ship : figure.ships) {
        ListedShip& digits = figure.fleet_list.emplace_back();
        for (const Cell cell : cells_of(ship, puzzle.size)) {
            digits.push_back(puzzle.solution[cell]);
        }
    }
}

Figure figure_of_digits(const Puzzle& puzzle, Role role) {
    if (!puzzle.has_digits()) {
        const Grid one_region(static_cast<std::size_t>(puzzle.size) * puzzle.size, 1);
        return {.size = puzzle.size, .regions = one_region, .has_digits = false};
    }
    Figure figure{.size = puzzle.size,
                  .regions = puzzle.regions.empty() ? box_regions(puzzle.size) : puzzle.regions,
                  .has_irregular_regions = !puzzle.regions.empty()};
    if (!puzzle.grids.empty()) {
        figure.grids = puzzle.grids;
        figure.regions = boxes_across_extent(puzzle);
    }
    const Grid& shown = role == Role::Puzzle ? puzzle.givens : puzzle.solution;
    for (Cell cell = 0; cell < std::ssize(shown); ++cell) {
        if (shown[cell] != 0) {
            figure.digits.push_back({cell, shown[cell], puzzle.givens[cell] != 0});
        }
    }
    return figure;
}

}  // namespace

bool Kind::draws_lines_for(const Rule& rule) const {
    return !rule.house_lines(traits_.usual_size).empty() &&
           std::ranges::any_of(
               rules_, [&](const Rule* other) { return other != &rule && shades_cells(*other); });
}

CellSet Kind::shaded_cells(int size) const {
    CellSet shaded;
    for (const Rule* rule : rules_) {
        for (const House& house : rule->extra_houses(size)) {
            shaded |= draws_lines_for(*rule) ? CellSet() : CellSet::of(house.cells);
        }
    }
    return shaded;
}

/// An example shades the cells that it points out, so a rule that needs the shading comes first.
const Rule& Kind::example_rule() const {
    const auto shading = std::ranges::find_if(
        rules_, [&](const Rule* rule) { return shades_cells(*rule) && !draws_lines_for(*rule); });
    return shading == rules_.end() ? *rules_.front() : **shading;
}

Figure Kind::figure(const Puzzle& puzzle, Role role) const {
    Figure figure = figure_of_digits(puzzle, role);
    CellSet shaded = shaded_cells(puzzle.size);
    for (const Rule* rule : rules_) {
        if (draws_lines_for(*rule)) {
            figure.house_lines = rule->house_lines(puzzle.size);
        }
    }
    for (const DigitMark& mark : figure.digits) {
        if (puzzle.shades_givens && puzzle.grids.empty() && role == Role::Puzzle) {
            shaded.insert(mark.cell);
        }
    }
    // Any other shading in an answer would hide the word.
    figure.tinted =
        puzzle.word && role == Role::Answer ? puzzle.word->cells : in_every_grid(shaded, puzzle);
    if (role != Role::Answer) {
        for (const Clue& clue : puzzle.clues) {
            add_clue(figure, *rule_of(clue.name), clue);
        }
        for (const Clue& count : puzzle.fleet ? count_clues(*puzzle.fleet) : Clues()) {
            add_edge_label(figure, count);
        }
        expect_labels_apart(figure);
    }
    if (puzzle.fleet && role == Role::Puzzle) {
        add_hidden_fleet(figure, *puzzle.fleet);
    } else if (puzzle.fleet) {
        add_found_fleet(figure, puzzle);
    }
    if (role == Role::Example && puzzle.word) {
        figure.tinted = puzzle.word->cells;
    } else if (role == Role::Example) {
        example_rule().point_out(puzzle, figure);
    }
    return figure;
}

std::vector<Strings> Kind::learning_table(int size) const {
    for (const Rule* rule : rules_) {
        if (std::vector<Strings> rows = rule->learning_table(size); !rows.empty()) {
            return rows;
        }
    }
    return {};
}

}  // namespace gridpress
