// The first half of a try at a puzzle: a random solution, and each rule's clues for it.
#include <algorithm>
#include <numeric>

#include "engine/search.hpp"
#include "kinds/clue_counts.hpp"
#include "kinds/few_bars.hpp"
#include "kinds/hidden_word.hpp"
#include "kinds/kind.hpp"
#include "kinds/scarce_grids.hpp"

namespace gridpress {
namespace {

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
    Puzzle layout = random_layout(*this, recipe.size, random, budget);
    const bool must_search = std::ranges::any_of(
        rules_, [](const Rule* rule) { return rule->traits().allows_few_grids; });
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

}  // namespace gridpress
