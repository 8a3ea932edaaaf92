// One try at a puzzle of a kind: a solution, then each rule's clues, then the givens.
#include <algorithm>

#include "engine/digger.hpp"
#include "engine/ladder.hpp"
#include "engine/search.hpp"
#include "engine/tuning.hpp"
#include "kinds/kind.hpp"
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

}  // namespace

std::optional<Range<int>> Kind::clues_for_each_rule(const Recipe& recipe) const {
    const auto sharing = static_cast<int>(std::ranges::count_if(
        rules_, [](const Rule* rule) { return rule->traits().takes(RecipeKey::ClueCount); }));
    if (!recipe.clues || sharing == 0) {
        return std::nullopt;
    }
    return Range<int>{(recipe.clues->least + sharing - 1) / sharing, recipe.clues->most / sharing};
}

bool Kind::propose_clues(Puzzle& puzzle, const Recipe& recipe, Random& random,
                         Budget& budget) const {
    ClueRequest request{recipe, clues_for_each_rule(recipe), {}};
    for (const Rule* rule : rules_) {
        const std::size_t first_new = puzzle.clues.size();
        if (!rule->propose_clues(puzzle, request, random, budget)) {
            return false;
        }
        if (rule->traits().has_shape(ClueShape::Path)) {
            for (const Clue& clue : std::span(puzzle.clues).subspan(first_new)) {
                request.taken |= CellSet::of(clue.cells);
            }
        }
    }
    return true;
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
    const SolverRules unclued =
        must_search ? solver_rules(layout) : SolverRules{.topology = topology(layout)};
    for (int tries = 0; tries < kTriesForOneLayout; ++tries) {
        Puzzle puzzle = layout;
        if (must_search) {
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
    std::optional<Puzzle> puzzle = solution_with_clues(recipe, random, budget);
    if (!puzzle) {
        return std::nullopt;
    }
    const auto tunable = std::ranges::find_if(rules_, &Rule::can_tune);
    if (recipe.givens.least == 0 && tunable != rules_.end()) {
        puzzle->givens.resize(puzzle->solution.size());
        ClueTuner tuner(*this, **tunable, recipe, random, budget);
        if (!tune(*puzzle, tuner, recipe, budget)) {
            return std::nullopt;
        }
    } else if (auto givens =
                   dig({solver_rules(*puzzle), puzzle->solution, {}}, recipe, random, budget)) {
        puzzle->givens = std::move(*givens);
    } else {
        return std::nullopt;
    }
    if (!every_rule_matters(*puzzle, budget)) {
        return std::nullopt;
    }
    group_by_name(puzzle->clues);
    return puzzle;
}

}  // namespace gridpress
