#include <algorithm>

#include <fmt/core.h>

#include "engine/digger.hpp"
#include "engine/fleet/fleet_dealer.hpp"
#include "engine/fleet/fleet_solver.hpp"
#include "kinds/figures.hpp"
#include "kinds/kind.hpp"
#include "verify/plain_fleet.hpp"

namespace gridpress {
namespace {

constexpr int kShipCells = 20;

/// A sudoku and a hidden fleet: two separate puzzles on one grid.
class Battleship : public Kind {
public:
    Battleship()
        : Kind({.name = "battleship",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Any},
                .clues = fields({Field::Givens, Field::Fleet}),
                .clues_matter = false,
                .sizes = {9, 9}}) {}

    void validate(const Puzzle& puzzle) const override {
        Kind::validate(puzzle);
        const Fleet& fleet = *puzzle.fleet;
        for (const Cell cell : fleet.revealed_cells()) {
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

        if (recipe.reveals && recipe.reveals->most > kShipCells) {
            throw Error(fmt::format("the fleet has only {} cells to reveal", kShipCells),
                        "ask for fewer reveals");
        }
    }

    [[nodiscard]] Verdict solve(const Puzzle& puzzle, int cap, Budget& budget) const override {
        const Verdict digits = Kind::solve(puzzle, cap, budget);
        return combined(digits, search_fleet(ShipBoard(*puzzle.fleet, puzzle.size), cap, budget),
                        cap);
    }

    [[nodiscard]] Verdict verify(const Puzzle& puzzle) const override {
        return combined(Kind::verify(puzzle), plain::solve_fleet(*puzzle.fleet, puzzle.size), 2);
    }

    [[nodiscard]] Path path(const Puzzle& puzzle, Reach reach) const override {
        Path both = Kind::path(puzzle, reach);
        const Path ships =
            solve_fleet_with_steps(ShipBoard(*puzzle.fleet, puzzle.size), reach.fleet);
        both.steps.insert(both.steps.end(), ships.steps.begin(), ships.steps.end());
        both.needs.fleet = ships.needs.fleet;
        return both;
    }

    [[nodiscard]] std::optional<Puzzle> attempt(const Recipe& recipe, Random& random,
                                                Budget& budget) const override {
        Fleet fleet = random_fleet(recipe.size, random);
        for (const Cell cell : *fleet.solution) {
            fleet.revealed[cell] = Reveal::Ship;
        }
        if (!thin_reveals(fleet, recipe, random, budget)) {
            return std::nullopt;
        }
        constexpr int kGridsForOneFleet = 8;
        for (int tries = 0; tries < kGridsForOneFleet; ++tries) {
            Puzzle puzzle = blank(recipe.size, random, budget);
            if (const auto givens = dig({rules(puzzle), puzzle.solution, fleet.revealed_cells()},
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
        add_fleet(figure, puzzle, role);
        return figure;
    }
};

}  // namespace

const Kind& battleship_kind() {
    static const Battleship kind;
    return kind;
}

}  // namespace gridpress
