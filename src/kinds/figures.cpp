#include "kinds/figures.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "engine/fleet/ship_board.hpp"

namespace gridpress {

void add_labels(Figure& figure, const LineClues& clues, Side of_rows, Side of_columns) {
    figure.label_sides.insert(figure.label_sides.end(), {of_rows, of_columns});
    for (const HouseName line : all_lines(figure.size)) {
        if (const Clue number = clues[line]) {
            figure.labels.push_back(
                {line.type == HouseType::Row ? of_rows : of_columns, line.index, *number});
        }
    }
}

void add_fleet(Figure& figure, const Puzzle& puzzle, Role role) {
    const Fleet& fleet = puzzle.fleet.value();
    if (role != Role::Answer) {
        add_labels(figure, fleet.counts, Side::Right, Side::Bottom);
    }
    if (role == Role::Puzzle) {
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
        return;
    }
    figure.ships = ships_in(fleet.solution.value_or(CellSet()), puzzle.size);
    // A list with nothing new to show is left out.
    if (!puzzle.has_digits() || !fleet.digits.empty()) {
        return;
    }
    for (const ShipMark& ship : figure.ships) {
        ListedShip& digits = figure.fleet_list.emplace_back();
        for (const Cell cell : cells_of(ship, puzzle.size)) {
            digits.push_back(puzzle.solution[cell]);
        }
    }
}

std::string addition_text(const Cells& cells, const Grid& solution) {
    Strings terms;
    int sum = 0;
    for (const Cell cell : cells) {
        terms.push_back(std::to_string(solution[cell]));
        sum += solution[cell];
    }
    return (terms.size() > 1 ? joined(terms, "\u00A0+\u00A0") + "\u00A0=\u00A0" : "") +
           std::to_string(sum);
}

}  // namespace gridpress
