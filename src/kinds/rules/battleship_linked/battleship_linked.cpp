#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/fleet/fleet_dealer.hpp"
#include "engine/fleet/fleet_solver.hpp"
#include "engine/search.hpp"
#include "engine/tuning.hpp"
#include "kinds/rules/battleship_linked/linked_solver.hpp"
#include "kinds/ship_rule.hpp"
#include "verify/plain_fleet.hpp"

namespace gridpress {
namespace {

/// Adds and takes away givens, and shows and hides counts.
class LinkedTuner : public DifficultyTuner {
public:
    LinkedTuner(const Puzzle& puzzle, const Recipe& recipe, TechniqueLimit limit, Random& random,
                Budget& budget)
        : recipe_(recipe),
          limit_(std::move(limit)),
          counts_(puzzle.fleet->counts),
          wanted_counts_(recipe.clues.value_or(Range<int>{0, 2 * recipe.size})),
          random_(random),
          budget_(budget) {}

    /// Random clues, as many as the recipe allows.
    void begin(Puzzle& puzzle) {
        puzzle.givens.assign(puzzle.solution.size(), 0);
        puzzle.fleet->counts = LineClues::hidden(puzzle.size);
        for (int i = random_.between(recipe_.givens.least, recipe_.givens.most); i > 0; --i) {
            give(puzzle, cells_where(puzzle, false));
        }
        for (int i = random_.between(wanted_counts_.least, wanted_counts_.most); i > 0; --i) {
            set_count(puzzle, true);
        }
    }

    SolveProgress try_solving(const Puzzle& puzzle) override {
        budget_.spend(30);
        LinkedSolver solver(puzzle, limit_);
        const Reach needs = solver.solve({recipe_.rungs.most, recipe_.fleet_rungs.most}, budget_);
        return {needs, solver.open_cells()};
    }

    void ease(Puzzle& puzzle, const CellSet& stuck) override {
        if (!give(puzzle, stuck & cells_where(puzzle, false))) {
            set_count(puzzle, true);
        }
    }

    void harden(Puzzle& puzzle) override {
        const int givens = filled_count(puzzle.givens);
        const int counts = puzzle.clue_count();
        const bool must_lose_given = givens > recipe_.givens.most;
        if (counts > wanted_counts_.most ||
            (!must_lose_given && counts > wanted_counts_.least && random_.below(3) == 0)) {
            return set_count(puzzle, false);
        }
        if (givens == 0) {
            return;
        }
        const CellSet empty = cells_where(puzzle, false);
        puzzle.givens[random_.pick(cells_where(puzzle, true).list())] = 0;
        // Moving a given is the way on when none can be spared.
        if (givens <= recipe_.givens.least || random_.below(4) == 0) {
            give(puzzle, empty);
        }
    }

    bool is_ready(const Puzzle& puzzle) override {
        return recipe_.givens.contains(filled_count(puzzle.givens)) &&
               wanted_counts_.contains(puzzle.clue_count());
    }

private:
    /// The cells of water that have a given, or that have none.
    static CellSet cells_where(const Puzzle& puzzle, bool given) {
        CellSet cells;
        for (Cell cell = 0; cell < std::ssize(puzzle.givens); ++cell) {
            if ((puzzle.givens[cell] != 0) == given) {
                cells.insert(cell);
            }
        }
        return cells - *puzzle.fleet->solution;
    }

    bool give(Puzzle& puzzle, const CellSet& choices) {
        if (!choices.empty()) {
            const Cell cell = random_.pick(choices.list());
            puzzle.givens[cell] = puzzle.solution[cell];
        }
        return !choices.empty();
    }

    void set_count(Puzzle& puzzle, bool shown) {
        LineClues& counts = puzzle.fleet->counts;
        std::vector<HouseName> lines = all_lines(puzzle.size);
        std::erase_if(lines, [&](HouseName line) { return counts[line].has_value() == shown; });
        if (!lines.empty()) {
            const HouseName line = random_.pick(lines);
            counts[line] = shown ? counts_[line] : std::nullopt;
        }
    }

    const Recipe& recipe_;
    TechniqueLimit limit_;
    LineClues counts_;
    Range<int> wanted_counts_;
    Random& random_;
    Budget& budget_;
};

bool digits_need_fleet(const Puzzle& puzzle, Budget& budget) {
    const SolverRules sudoku{.topology = Topology::standard(puzzle.size)};
    return search(sudoku, puzzle.givens, 2, budget).status() == Status::Multiple;
}

/// Whether the counts, with the givens as water, leave the fleet more than one way to lie.
bool fleet_needs_digits(const Puzzle& puzzle, Budget& budget) {
    return search_fleet(LinkedSolver(puzzle).ship_board(), 2, budget).status() == Status::Multiple;
}

/// Thomas Snyder's battleship sudoku: the list gives each ship's digits.
class BattleshipLinked : public ShipRule {
public:
    BattleshipLinked()
        : ShipRule(ShipsAndDigits::Linked,
                   {.name = "battleship-linked",
                    .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Any},
                    .techniques = {kShipPlace, kFleetComplete, kShipPlaces, kShipCover},
                    .recipe_keys = {RecipeKey::ClueCount}}) {}

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> /*count*/) const override {
        if (recipe.reveals && recipe.reveals->least > 0) {
            throw Error("linked battleships are dealt without reveals", "leave `reveals` out");
        }
        if (recipe.symmetry != Symmetry::None) {
            throw Error(
                "a linked battleship's givens must keep off its ships, so they have no symmetry",
                "choose symmetry `none`");
        }
        if (recipe.clues && recipe.clues->most > 2 * recipe.size) {
            throw Error(fmt::format("the grid has only {} counts to show", 2 * recipe.size),
                        "ask for fewer clues");
        }
    }

    [[nodiscard]] Verdict solve(const Puzzle& puzzle, int cap, Budget& budget) const override {
        Verdict verdict;
        LinkedSolver(puzzle).count_solutions(cap, budget, verdict);
        return verdict;
    }

    [[nodiscard]] Verdict verify(const Puzzle& puzzle) const override {
        return plain::solve_fleet(*puzzle.fleet, puzzle.size, puzzle.givens);
    }

    [[nodiscard]] Path path(const Puzzle& puzzle, Reach reach) const override {
        Path path = steps_from(puzzle, nullptr, reach);
        // A naked single is taken before a hard step with ships, so whether one turns up depends on
        // which way the grid is turned. It is needed only if the puzzle stalls without it.
        if (path.needs.digits == Rung::NakedSingles && path.needs.fleet > FleetRung::Counts &&
            !path.needs.beyond()) {
            Path plainer = steps_from(puzzle, nullptr, {Rung::HiddenSingles, path.needs.fleet});
            if (!plainer.needs.beyond()) {
                return plainer;
            }
        }
        return path;
    }

    [[nodiscard]] Path path_from(const Puzzle& puzzle, const Grid& position) const override {
        return steps_from(puzzle, &position, {});
    }

    /// The Explainer's order cannot be followed without the ships, so this is the hardest step
    /// taken.
    [[nodiscard]] double rating(const Puzzle& /*puzzle*/, const Path& path) const override {
        double rating = 1;
        for (const Step& step : path.steps) {
            rating = std::max(rating, step.technique.rating);
        }
        return std::round(rating * 10) / 10;
    }

    [[nodiscard]] std::optional<Puzzle> attempt(const Recipe& recipe, Random& random,
                                                Budget& budget) const override {
        Puzzle puzzle{.kind = std::string(traits().name),
                      .size = recipe.size,
                      .solution = random_classic_grid(recipe.size, random, budget)};
        Fleet& fleet = puzzle.fleet.emplace(random_fleet(recipe.size, random));
        for (const ShipMark& ship : ships_in(*fleet.solution, recipe.size)) {
            std::vector<Digit> digits;
            for (const Cell cell : cells_of(ship, recipe.size)) {
                digits.push_back(puzzle.solution[cell]);
            }
            fleet.digits.push_back(from_lower_end(digits));
        }
        // In order of their digits, so that the list gives nothing away about where they lie.
        std::sort(fleet.digits.begin(), fleet.digits.end(), [](const auto& one, const auto& other) {
            return one.size() != other.size() ? one.size() > other.size() : one < other;
        });
        LinkedTuner tuner(puzzle, recipe, limit_to(recipe.techniques), random, budget);
        tuner.begin(puzzle);
        const bool is_good = tune(puzzle, tuner, recipe, budget) &&
                             digits_need_fleet(puzzle, budget) &&
                             fleet_needs_digits(puzzle, budget);
        return is_good ? std::optional(puzzle) : std::nullopt;
    }

private:
    /// Keeps to the puzzle's own techniques, unless they do not finish it. With no reader's
    /// position, it starts from the givens.
    [[nodiscard]] Path steps_from(const Puzzle& puzzle, const Grid* position, Reach reach) const {
        const auto solved_with = [&](TechniqueLimit limit) {
            Path path;
            Budget uncounted(0);
            LinkedSolver solver(puzzle, std::move(limit));
            if (position != nullptr) {
                solver.write(*position);
                solver.take_any_single();
            }
            path.needs = solver.solve(reach, uncounted, &path.steps);
            return path;
        };
        Path path = solved_with(limit_to(puzzle.techniques));
        return path.needs.beyond() && !puzzle.techniques.empty() ? solved_with({}) : path;
    }
};

}  // namespace

const Rule& battleship_linked_rule() {
    static const BattleshipLinked rule;
    return rule;
}

}  // namespace gridpress
