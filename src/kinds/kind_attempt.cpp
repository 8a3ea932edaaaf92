// One try at a puzzle of a kind: a solution, then each rule's clues, then the givens.
#include <algorithm>
#include <numeric>

#include "engine/digger.hpp"
#include "engine/ladder.hpp"
#include "engine/search.hpp"
#include "engine/tuning.hpp"
#include "kinds/clue_counts.hpp"
#include "kinds/few_bars.hpp"
#include "kinds/hidden_word.hpp"
#include "kinds/kind.hpp"
#include "kinds/overlap/overlap_kind.hpp"
#include "kinds/patterns.hpp"
#include "kinds/scarce_grids.hpp"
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

bool lays_paths(const Rule* rule) {
    return rule->traits().has_shape(ClueShape::Path);
}

/// The rules that have least choice of where their marks go are the first to place them.
int freedom_of(const Rule& rule, const Recipe& own) {
    const RuleTraits& traits = rule.traits();
    if (lays_paths(&rule)) {
        return 0;
    }
    if (!own.clues || traits.has_shape(ClueShape::Area)) {
        return 1;
    }
    // A mark that could be complete is true of only some pairs of cells.
    return std::ranges::any_of(traits.clues, &ClueSort::may_be_complete) ? 2 : 3;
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

CellSet Kind::cells_on_paths(const Puzzle& puzzle) const {
    CellSet cells;
    for (const Clue& clue : puzzle.clues) {
        if (lays_paths(rule_of(clue.name))) {
            cells |= CellSet::of(clue.cells);
        }
    }
    return cells;
}

void Kind::note_taken(const Puzzle& puzzle, ClueRequest& request) const {
    for (const Clue& clue : puzzle.clues) {
        const RuleTraits& traits = rule_of(clue.name)->traits();
        const bool is_path = traits.has_shape(ClueShape::Path);
        if (is_path) {
            request.taken |= CellSet::of(clue.cells);
        } else if (traits.has_shape(ClueShape::Area) || traits.has_shape(ClueShape::Single)) {
            request.taken.insert(clue.cells.front());
        }
        const bool takes_edges = is_path || traits.has_shape(ClueShape::Pair);
        for (std::size_t i = 1; takes_edges && i < clue.cells.size(); ++i) {
            request.taken_edges.insert(std::minmax(clue.cells[i - 1], clue.cells[i]));
        }
    }
}

bool Kind::propose_clues(Puzzle& puzzle, const Recipe& recipe, Random& random,
                         Budget& budget) const {
    // Paths may come before the solution, and all other clues come after it.
    const bool has_paths = !puzzle.clues.empty();
    std::vector<std::pair<const Rule*, Recipe>> turns;
    for (const Rule* rule : rules_) {
        if (lays_paths(rule) ? !has_paths : !puzzle.solution.empty()) {
            turns.emplace_back(rule, recipe_of_rule(*this, *rule, recipe));
        }
    }
    std::ranges::stable_sort(turns, {},
                             [](const auto& turn) { return freedom_of(*turn.first, turn.second); });
    for (const auto& [rule, own] : turns) {
        ClueRequest request{own, own.clues, {}, {}};
        note_taken(puzzle, request);
        if (!rule->propose_clues(puzzle, request, random, budget)) {
            return false;
        }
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
    const bool is_scarce = has_scarce_grids(*this);
    const bool thins_bars = needs_few_bars(*this, recipe);
    if (!is_scarce && !thins_bars && std::ranges::any_of(rules_, lays_paths)) {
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
    Grid scarce_grid;
    for (int tries = 0; tries < kTriesForOneLayout; ++tries) {
        Puzzle puzzle = layout;
        if (puzzle.word && is_diagonal(puzzle.word->cells)) {
            puzzle.solution = solution_for_word(unclued, puzzle.word->cells, random, budget);
        } else if (is_scarce) {
            // Such a grid costs far more than its clues, so it serves for every try.
            if (tries == 0) {
                scarce_grid = random_scarce_grid(*this, layout, random, budget);
            }
            puzzle.solution = scarce_grid;
            if (puzzle.solution.empty()) {
                break;
            }
        } else if (must_search) {
            puzzle.solution = scarce_solution(unclued, random, budget).value_or(Grid());
        } else {
            budget.spend(std::int64_t{recipe.size} * recipe.size * recipe.size / 16);
            puzzle.solution = random_solution(unclued, random);
        }
        if (thins_bars && !puzzle.solution.empty()) {
            relabel_for_few_bars(puzzle.solution, recipe.size, random);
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
    std::optional<Puzzle> puzzle = solution_with_clues(recipe, random, budget);
    if (!puzzle) {
        return std::nullopt;
    }
    const auto tunable = std::ranges::find_if(rules_, [&](const Rule* rule) {
        return rule->can_tune() && !recipe_of_rule(*this, *rule, recipe).clues;
    });
    const CellSet keep_empty = cells_to_keep_empty(*puzzle, recipe, random) | reserved;
    if (recipe.pattern) {
        if (!give_pattern(*this, *puzzle, recipe, random, budget)) {
            return std::nullopt;
        }
    } else if (recipe.givens.least == 0 && tunable != rules_.end()) {
        puzzle->givens.resize(puzzle->solution.size());
        const Recipe own = recipe_of_rule(*this, **tunable, recipe);
        ClueTuner tuner(*this, **tunable, own, random, budget);
        if (!tune(*puzzle, tuner, recipe, budget)) {
            return std::nullopt;
        }
    } else if (auto givens = dig({dealing_rules(*puzzle, recipe), puzzle->solution, keep_empty},
                                 recipe, random, budget)) {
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
