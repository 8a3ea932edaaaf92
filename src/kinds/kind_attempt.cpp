// One try at a puzzle of a kind: a solution, then each rule's clues, then the givens.
#include <algorithm>
#include <numeric>

#include "engine/digger.hpp"
#include "engine/ladder.hpp"
#include "engine/search.hpp"
#include "engine/tuning.hpp"
#include "kinds/hidden_word.hpp"
#include "kinds/kind.hpp"
#include "kinds/overlap/overlap_kind.hpp"
#include "kinds/patterns.hpp"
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
        const SolverRules rules = kind_.solver_rules(puzzle);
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

bool lays_paths(const Rule* rule) {
    return rule->traits().has_shape(ClueShape::Path);
}

/// A solution whose digits all differ along the line of a hidden word.
Grid solution_for_word(const SolverRules& rules, const Cells& line, Random& random,
                       Budget& budget) {
    Grid digits(line.size());
    std::iota(digits.begin(), digits.end(), 1);
    random.shuffle(digits);
    Grid start(rules.topology->cell_count());
    for (std::size_t i = 0; i < line.size(); ++i) {
        start[line[i]] = digits[i];
    }
    return random_completion(rules, Board(*rules.topology, start), random, budget).value_or(Grid());
}

}  // namespace

std::optional<Range<int>> Kind::clues_for_each_rule(const Recipe& recipe) const {
    const auto sharing = static_cast<int>(std::ranges::count_if(
        rules_, [](const Rule* rule) { return rule->traits().takes(RecipeKey::ClueCount); }));
    if (!recipe.clues || sharing == 0) {
        return std::nullopt;
    }
    return Range<int>{(recipe.clues->least + sharing - 1) / sharing, recipe.clues->most / sharing};
}

CellSet Kind::cells_on_paths(const Puzzle& puzzle) const {
    CellSet cells;
    for (const Clue& clue : puzzle.clues) {
        if (lays_paths(rule_of(clue.name))) {
            cells |= CellSet::of(clue.cells);
        }
    }
    return cells;
}

bool Kind::propose_clues(Puzzle& puzzle, const Recipe& recipe, Random& random,
                         Budget& budget) const {
    ClueRequest request{recipe, clues_for_each_rule(recipe), cells_on_paths(puzzle)};
    // Paths may come before the solution, and all other clues come after it.
    const bool has_paths = !request.taken.empty();
    for (const Rule* rule : rules_) {
        if (lays_paths(rule) ? has_paths : puzzle.solution.empty()) {
            continue;
        }
        if (!rule->propose_clues(puzzle, request, random, budget)) {
            return false;
        }
        request.taken = cells_on_paths(puzzle);
    }
    return true;
}

std::optional<Puzzle> Kind::solution_for_paths(const Puzzle& layout, const Recipe& recipe,
                                               Random& random, Budget& budget) const {
    constexpr int kTries = 20;
    for (int tries = 0; tries < kTries && !budget.exhausted(); ++tries) {
        Puzzle puzzle = layout;
        if (!propose_clues(puzzle, recipe, random, budget)) {
            continue;
        }
        SolverRules rules{.topology = topology(puzzle)};
        for (const Rule* rule : rules_) {
            if (lays_paths(rule) || rule->traits().allows_few_grids) {
                rule->constrain_search(puzzle, rules);
            }
        }
        puzzle.solution = scarce_solution(rules, random, budget).value_or(Grid());
        if (!puzzle.solution.empty() && propose_clues(puzzle, recipe, random, budget)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> Kind::solution_with_clues(const Recipe& recipe, Random& random,
                                                Budget& budget) const {
    constexpr int kTriesForOneLayout = 3;
    Puzzle layout{.kind = name_, .size = recipe.size};
    bool must_search = false;
    for (const Rule* rule : rules_) {
        rule->lay_out(layout, random, budget);
        must_search = must_search || rule->traits().allows_few_grids;
    }
    if (std::ranges::any_of(rules_, lays_paths)) {
        // Where the other rules leave symmetric paths no solution, paths are fitted to one below.
        if (std::optional<Puzzle> puzzle = solution_for_paths(layout, recipe, random, budget)) {
            return puzzle;
        }
    }
    if (!recipe.word.empty()) {
        layout.word = HiddenWord{.cells = cells_for_word(recipe, random)};
    }
    const SolverRules unclued =
        must_search ? solver_rules(layout) : SolverRules{.topology = topology(layout)};
    for (int tries = 0; tries < kTriesForOneLayout; ++tries) {
        Puzzle puzzle = layout;
        if (puzzle.word && is_diagonal(puzzle.word->cells)) {
            puzzle.solution = solution_for_word(unclued, puzzle.word->cells, random, budget);
        } else if (must_search) {
            puzzle.solution = scarce_solution(unclued, random, budget).value_or(Grid());
        } else {
            budget.spend(std::int64_t{recipe.size} * recipe.size * recipe.size / 16);
            puzzle.solution = random_solution(unclued, random);
        }
        if (!puzzle.solution.empty() && propose_clues(puzzle, recipe, random, budget)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

CellSet Kind::cells_to_keep_empty(const Puzzle& puzzle, const Recipe& recipe,
                                  Random& random) const {
    if (puzzle.word) {
        return unshown_letters(puzzle.word->cells, recipe, random);
    }
    CellSet cells;
    for (const Cell cell : cells_on_paths(puzzle)) {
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
        return solve_with_only(others, puzzle, 2, budget).status() == Status::Multiple;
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
    std::optional<Puzzle> puzzle = solution_with_clues(recipe, random, budget);
    if (!puzzle) {
        return std::nullopt;
    }
    const auto tunable = std::ranges::find_if(rules_, &Rule::can_tune);
    const CellSet keep_empty = cells_to_keep_empty(*puzzle, recipe, random);
    if (recipe.pattern) {
        if (!give_pattern(*this, *puzzle, recipe, random, budget)) {
            return std::nullopt;
        }
    } else if (recipe.givens.least == 0 && tunable != rules_.end()) {
        puzzle->givens.resize(puzzle->solution.size());
        ClueTuner tuner(*this, **tunable, recipe, random, budget);
        if (!tune(*puzzle, tuner, recipe, budget)) {
            return std::nullopt;
        }
    } else if (auto givens = dig({solver_rules(*puzzle), puzzle->solution, keep_empty}, recipe,
                                 random, budget)) {
        puzzle->givens = std::move(*givens);
    } else {
        return std::nullopt;
    }
    if (!every_rule_matters(*puzzle, budget)) {
        return std::nullopt;
    }
    group_by_name(puzzle->clues);
    if (puzzle->word) {
        return with_word(*this, *puzzle, recipe.word, puzzle->word->cells);
    }
    return puzzle;
}

}  // namespace gridpress
