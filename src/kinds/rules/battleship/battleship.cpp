#include <algorithm>

#include <fmt/core.h>

#include "engine/digger.hpp"
#include "engine/ladder.hpp"
#include "engine/rating.hpp"
#include "engine/search.hpp"
#include "kinds/separate_fleet.hpp"
#include "kinds/ship_rule.hpp"

namespace gridpress {
namespace {

constexpr int kShipCells = 20;

SolverRules sudoku_half(int size) {
    return {.topology = Topology::standard(size)};
}

/// A sudoku and a hidden fleet: two separate puzzles on one grid.
class Battleship : public ShipRule {
public:
    Battleship()
        : ShipRule(ShipsAndDigits::Separate,
                   {.name = "battleship",
                    .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Any},
                    .must_matter = false,
                    .sizes = {9, 9}}) {}

    void validate_puzzle(const Puzzle& puzzle) const override {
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

    [[nodiscard]] int fewest_givens(int size) const override { return fewest_classic_givens(size); }

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> /*count*/) const override {
        if (recipe.reveals && recipe.reveals->most > kShipCells) {
            throw Error(fmt::format("the fleet has only {} cells to reveal", kShipCells),
                        "ask for fewer reveals");
        }
    }

    [[nodiscard]] Verdict solve(const Puzzle& puzzle, int cap, Budget& budget) const override {
        const Verdict digits = search(sudoku_half(puzzle.size), puzzle.givens, cap, budget);
        return with_fleet_solved(digits, puzzle, cap, budget);
    }

    [[nodiscard]] Verdict verify(const Puzzle& puzzle) const override {
        const Verdict digits = plain::solve_digits(plain::sudoku_rules(puzzle.size), puzzle.givens);
        return with_fleet_verified(digits, puzzle);
    }

    [[nodiscard]] Path path(const Puzzle& puzzle, Reach reach) const override {
        SolverRules rules = sudoku_half(puzzle.size);
        rules.limit = limit_to(puzzle.techniques);
        return with_fleet_steps(
            solve_with_steps(rules, Board(*rules.topology, puzzle.givens), reach.digits), puzzle,
            reach.fleet);
    }

    [[nodiscard]] double rating(const Puzzle& puzzle, const Path& /*path*/) const override {
        const SolverRules rules = sudoku_half(puzzle.size);
        return explainer_rating(rules, Board(*rules.topology, puzzle.givens));
    }

    [[nodiscard]] std::optional<Puzzle> attempt(const Recipe& recipe, Random& random,
                                                Budget& budget) const override {
        const std::optional<Fleet> fleet = separate_fleet(recipe, random, budget);
        if (!fleet) {
            return std::nullopt;
        }
        SolverRules rules = sudoku_half(recipe.size);
        rules.limit = limit_to(recipe.techniques);
        constexpr int kGridsForOneFleet = 8;
        for (int tries = 0; tries < kGridsForOneFleet; ++tries) {
            Puzzle puzzle{.kind = std::string(traits().name),
                          .size = recipe.size,
                          .solution = random_classic_grid(recipe.size, random, budget)};
            if (const auto givens = dig({rules, puzzle.solution, fleet->revealed_cells()}, recipe,
                                        random, budget)) {
                puzzle.givens = *givens;
                puzzle.fleet = fleet;
                return puzzle;
            }
        }
        return std::nullopt;
    }
};

}  // namespace

const Rule& battleship_rule() {
    static const Battleship rule;
    return rule;
}

}  // namespace gridpress
