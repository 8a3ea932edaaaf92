#include <algorithm>

#include <fmt/core.h>

#include "engine/digger.hpp"
#include "engine/fleet/fleet_dealer.hpp"
#include "engine/fleet/fleet_solver.hpp"
#include "kinds/kind.hpp"
#include "verify/plain_fleet.hpp"

namespace gridpress {
namespace {

constexpr int kSize = 9;
constexpr int kShipCells = 20;

const Fleet& fleet_of(const Puzzle& puzzle) {
    if (!puzzle.fleet) {
        throw Error("a battleship puzzle needs `fleet`", "add it, or correct `kind`");
    }
    return *puzzle.fleet;
}

CellSet revealed_cells(const Fleet& fleet) {
    CellSet cells;
    for (Cell cell = 0; cell < static_cast<int>(fleet.revealed.size()); ++cell) {
        if (fleet.revealed[cell] != Reveal::Unknown) {
            cells.insert(cell);
        }
    }
    return cells;
}

/// A sudoku and a hidden fleet: two separate puzzles on one grid.
class Battleship : public Kind {
public:
    Battleship()
        : Kind({.name = "battleship",
                .freedom = {Freedom::Lines::TurnAndMirror, Freedom::Digits::Any},
                .has_fleet = true}) {}

    void validate(const Puzzle& puzzle) const override {
        Kind::validate(puzzle);
        const Fleet& fleet = fleet_of(puzzle);
        for (const Cell cell : revealed_cells(fleet)) {
            // The page has one mark for a reveal, so any other would be lost in print.
            if (fleet.revealed[cell] != Reveal::Ship) {
                throw Error(
                    fmt::format(
                        "the reveal in {} has a shape or is water, which battleship does not show",
                        cell_name(cell, puzzle.size)),
                    "write `#` for a revealed ship cell and `.` for any other");
            }
        }
    }

    void validate(const Recipe& recipe) const override {
        Kind::validate(recipe);
        if (recipe.size != kSize) {
            throw Error("battleships are dealt in size 9 only", "leave the size out");
        }
        if (recipe.reveals && recipe.reveals->most > kShipCells) {
            throw Error(fmt::format("the fleet has only {} cells to reveal", kShipCells),
                        "ask for fewer reveals");
        }
    }

    [[nodiscard]] Verdict solve(const Puzzle& puzzle, int cap, Budget& budget) const override {
        const Verdict digits = Kind::solve(puzzle, cap, budget);
        return combined(digits, search_fleet(Sea(fleet_of(puzzle), puzzle.size), cap, budget), cap);
    }

    [[nodiscard]] Verdict verify(const Puzzle& puzzle) const override {
        return combined(Kind::verify(puzzle), plain::solve_fleet(fleet_of(puzzle), puzzle.size), 2);
    }

    [[nodiscard]] Path path(const Puzzle& puzzle, Reach reach) const override {
        Path both = Kind::path(puzzle, reach);
        const Path ships = walk_fleet(Sea(fleet_of(puzzle), puzzle.size), reach.fleet);
        both.steps.insert(both.steps.end(), ships.steps.begin(), ships.steps.end());
        both.needs.fleet = ships.needs.fleet;
        return both;
    }

    [[nodiscard]] std::optional<Puzzle> attempt(const Recipe& recipe, Random& random,
                                                Budget& budget) const override {
        const auto fleet = deal_fleet({4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, recipe, random, budget);
        constexpr int kGridsForOneFleet = 8;
        for (int tries = 0; fleet && tries < kGridsForOneFleet; ++tries) {
            Puzzle puzzle = blank(recipe.size, random, budget);
            if (const auto givens = dig({rules(puzzle), puzzle.solution, revealed_cells(*fleet)},
                                        recipe, random, budget)) {
                puzzle.givens = *givens;
                puzzle.fleet = fleet;
                return puzzle;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Figure figure(const Puzzle& puzzle, Role role) const override {
        Figure figure = Kind::figure(puzzle, role);
        const Fleet& fleet = fleet_of(puzzle);
        if (role != Role::Answer) {
            figure.label_sides = {Side::Right, Side::Bottom};
            for (const HouseName line : all_lines(puzzle.size)) {
                const Side side = line.type == HouseType::Row ? Side::Right : Side::Bottom;
                if (const Clue count = fleet.counts[line]) {
                    figure.labels.push_back({side, line.index, *count});
                }
            }
        }
        if (role == Role::Puzzle) {
            figure.tinted = revealed_cells(fleet).list();
            for (const int length : fleet.lengths) {
                figure.fleet_list.emplace_back(length, 0);
            }
            return figure;
        }
        figure.ships = ships_in(fleet.solution.value_or(CellSet()), puzzle.size);
        for (const ShipMark& ship : figure.ships) {
            ListedShip& digits = figure.fleet_list.emplace_back();
            for (const Cell cell : cells_of(ship, puzzle.size)) {
                digits.push_back(puzzle.solution[cell]);
            }
        }
        return figure;
    }
};

}  // namespace

const Kind& battleship_kind() {
    static const Battleship kind;
    return kind;
}

}  // namespace gridpress
