// One try at a puzzle of a kind: the givens for a solution that has its clues.
#include <algorithm>

#include "engine/digger.hpp"
#include "engine/ladder.hpp"
#include "engine/tuning.hpp"
#include "kinds/clue_counts.hpp"
#include "kinds/few_bars.hpp"
#include "kinds/hidden_word.hpp"
#include "kinds/kind.hpp"
#include "kinds/overlap/overlap_kind.hpp"
#include "kinds/patterns.hpp"
#include "kinds/scarce_grids.hpp"
#include "kinds/second_solution.hpp"
#include "kinds/separate_fleet.hpp"
#include "kinds/ship_rule.hpp"

namespace gridpress {
namespace {

/// With no givens to dig, one rule changes its clues until the puzzle is as hard as its level.
class ClueTuner : public DifficultyTuner {
public:
    ClueTuner(const Kind& kind, const Rule& rule, const Recipe& recipe, Random& random,
              Budget& budget)
        : kind_(kind), rule_(rule), recipe_(recipe), random_(random), budget_(budget) {}

    SolveProgress try_solving(const Puzzle& puzzle) override {
        budget_.spend(50);
        const SolverRules rules = kind_.dealing_rules(puzzle, recipe_);
        Board board(*rules.topology, puzzle.givens);
        const Rung needs = solve_fast(rules, board, recipe_.rungs.most, budget_);
        return {{needs, FleetRung::None}, board.open_cells()};
    }
    void ease(Puzzle& puzzle, const CellSet& stuck) override {
        rule_.ease(puzzle, random_.pick(stuck.list()), recipe_, random_);
    }
    void harden(Puzzle& puzzle) override { rule_.harden(puzzle, recipe_, random_); }
    bool is_ready(const Puzzle& /*puzzle*/) override { return true; }

private:
    const Kind& kind_;
    const Rule& rule_;
    const Recipe& recipe_;
    Random& random_;
    Budget& budget_;
};

/// Where joined rules leave hardly any givens, a dig that does not succeed soon seldom does, and
/// each of its searches is long. A level that a user has changed may need such digs all the same.
std::int64_t most_work_for_one_dig(const Kind& kind, const Recipe& recipe, const Budget& budget) {
    constexpr std::int64_t kShortDig = 20'000;
    const bool is_short =
        kind.rules().size() > 1 && recipe.effort.is_shipped && recipe.givens.most <= recipe.size;
    return is_short ? kShortDig : budget.left();
}

/// Gives a puzzle that has its solution and clues the givens that bring it to the recipe's rungs.
bool choose_givens(const Kind& kind, Puzzle& puzzle, const CellSet& keep_empty,
                   const Recipe& recipe, Random& random, Budget& budget) {
    if (recipe.pattern) {
        return give_pattern(kind, puzzle, recipe, random, budget);
    }
    const auto tunable = std::ranges::find_if(kind.rules(), [&](const Rule* rule) {
        return rule->can_tune() && !recipe_of_rule(kind, *rule, recipe).clues;
    });
    if (recipe.givens.least == 0 && tunable != kind.rules().end()) {
        puzzle.givens.resize(puzzle.solution.size());
        const Recipe own = recipe_of_rule(kind, **tunable, recipe);
        ClueTuner tuner(kind, **tunable, own, random, budget);
        return tune(puzzle, tuner, recipe, budget);
    }
    const std::optional<CellSet> open = cells_that_bars_leave_open(kind, puzzle, recipe, budget);
    if (!open) {
        return false;
    }
    const DigInput input{kind.dealing_rules(puzzle, recipe), puzzle.solution, keep_empty | *open};
    const std::int64_t most_work = most_work_for_one_dig(kind, recipe, budget);
    Budget allowance(most_work);
    puzzle.givens = dig(input, recipe, random, allowance).value_or(Grid());
    budget.spend(most_work - allowance.left());
    return !puzzle.givens.empty();
}

}  // namespace

CellSet Kind::cells_on_paths(const Puzzle& puzzle) const {
    CellSet cells;
    for (const Clue& clue : puzzle.clues) {
        if (rule_of(clue.name)->traits().has_shape(ClueShape::Path)) {
            cells |= CellSet::of(clue.cells);
        }
    }
    return cells;
}

CellSet Kind::cells_to_keep_empty(const Puzzle& puzzle, const Recipe& recipe,
                                  Random& random) const {
    if (puzzle.word) {
        return unshown_letters(puzzle.word->cells, recipe, random);
    }
    CellSet marked = cells_on_paths(puzzle);
    for (const Clue& clue : puzzle.clues) {
        if (rule_of(clue.name)->traits().has_shape(ClueShape::Single)) {
            marked.insert(clue.cells.front());
        }
    }
    CellSet cells;
    for (const Cell cell : marked) {
        cells.insert(cell);
        cells.insert(partner(cell, puzzle.size, recipe.symmetry));
    }
    // A recipe may ask for more givens than there are other cells.
    return cells.size() + recipe.givens.least < std::ssize(puzzle.solution) ? cells : CellSet();
}

bool Kind::every_rule_matters(const Puzzle& puzzle, Budget& budget) const {
    return std::ranges::all_of(rules_, [&](const Rule* rule) {
        if (!rule->traits().must_matter) {
            return true;
        }
        std::vector<const Rule*> others = rules_;
        std::erase(others, rule);
        return leave_second_solution(*this, others, puzzle, budget);
    });
}

std::optional<Puzzle> Kind::attempt(const Recipe& recipe, Random& random, Budget& budget) const {
    if (ships_ != nullptr) {
        return ships_->attempt(recipe, random, budget);
    }
    if (!recipe.grids.empty()) {
        std::optional<Puzzle> whole = attempt_overlapping(*this, recipe, random, budget);
        return whole && every_rule_matters(*whole, budget) ? whole : std::nullopt;
    }
    return has_separate_fleet_ ? attempt_with_fleet(recipe, random, budget)
                               : attempt_digits(recipe, {}, random, budget);
}

std::optional<Puzzle> Kind::attempt_with_fleet(const Recipe& recipe, Random& random,
                                               Budget& budget) const {
    constexpr int kTriesForOneFleet = 20;
    const std::optional<Fleet> fleet = separate_fleet(recipe, random, budget);
    for (int tries = 0; fleet && tries < kTriesForOneFleet && !budget.exhausted(); ++tries) {
        if (auto puzzle = attempt_digits(recipe, fleet->revealed_cells(), random, budget)) {
            puzzle->fleet = fleet;
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> Kind::attempt_digits(const Recipe& recipe, const CellSet& reserved,
                                           Random& random, Budget& budget) const {
    constexpr int kTriesForScarceGrid = 8;
    const std::optional<Puzzle> first = solution_with_clues(recipe, random, budget);
    // A scarce grid costs more than the rest of a try, so it gets new clues and givens many times.
    const int most_tries = has_scarce_grids(*this) ? kTriesForScarceGrid : 1;
    for (int tries = 0; first && tries < most_tries; ++tries) {
        Puzzle puzzle = *first;
        if (tries > 0) {
            puzzle.clues.clear();
            puzzle.complete.clear();
            if (budget.exhausted() || !propose_clues(puzzle, recipe, random, budget)) {
                continue;
            }
        }
        const CellSet keep_empty = cells_to_keep_empty(puzzle, recipe, random) | reserved;
        if (!choose_givens(*this, puzzle, keep_empty, recipe, random, budget) ||
            !every_rule_matters(puzzle, budget)) {
            continue;
        }
        group_by_name(puzzle.clues);
        return puzzle.word ? with_word(*this, puzzle, recipe.word, puzzle.word->cells) : puzzle;
    }
    return std::nullopt;
}

}  // namespace gridpress
