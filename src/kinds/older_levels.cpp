#include "kinds/older_levels.hpp"

#include <algorithm>

#include "engine/digger.hpp"
#include "kinds/graded_attempts.hpp"
#include "kinds/judging.hpp"

namespace gridpress {
namespace {

Strings special_cases_of(const Kind& kind, std::string_view name) {
    Strings names;
    for (const Rule* rule : kind.rules()) {
        for (const Technique& technique : rule->traits().techniques) {
            if (!name.empty() && technique.broader == name) {
                names.emplace_back(technique.name);
            }
        }
    }
    return names;
}

/// Whether few givens leave much to clues whose full reading is now on rung 3.
bool leans_on_full_reading(const Kind& kind, const Recipe& recipe) {
    const auto is_full_reading = [](const Technique& technique) {
        return technique.rung == Rung::Subsets && !technique.broader.empty();
    };
    return kind.rules().size() == 1 && recipe.givens.most <= 2 * recipe.size && !recipe.pattern &&
           recipe.techniques.empty() && recipe.effort == EffortBand() &&
           std::ranges::any_of(kind.rules().front()->traits().techniques, is_full_reading);
}

}  // namespace

std::optional<Puzzle> puzzle_with_special_case(const Kind& kind, const Recipe& recipe,
                                               Random& random, Budget& budget) {
    const Strings special_cases = special_cases_of(kind, recipe.technique);
    Recipe relaxed = recipe;
    relaxed.technique.clear();
    while (!special_cases.empty() && !budget.exhausted()) {
        std::optional<Puzzle> puzzle = puzzle_meeting(kind, relaxed, random, budget);
        const auto is_used = [&](const std::string& name) {
            return puzzle && puzzle->grade && puzzle->grade->steps.contains(name);
        };
        if (std::ranges::any_of(special_cases, is_used)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> puzzle_read_in_full(const Kind& kind, const Recipe& recipe, Random& random,
                                          Budget& budget) {
    Recipe as_graded = recipe;
    as_graded.rungs.most = Rung::Subsets;
    while (!budget.exhausted()) {
        std::optional<Puzzle> puzzle = kind.solution_with_clues(recipe, random, budget);
        if (!puzzle) {
            continue;
        }
        const DigInput input{kind.full_reading_rules(*puzzle), puzzle->solution, {}};
        puzzle->givens = dig(input, recipe, random, budget).value_or(Grid());
        if (puzzle->givens.empty() ||
            kind.solve_with_only({}, *puzzle, 2, budget).status() != Status::Multiple) {
            continue;
        }
        group_by_name(puzzle->clues);
        puzzle->grade = grade_of(*puzzle);
        if (as_graded.met_by(*puzzle)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> puzzle_for_older_level(const Kind& kind, const Recipe& recipe,
                                             Random& random) {
    Budget further(kDealingBudget);
    std::optional<Puzzle> puzzle = puzzle_with_special_case(kind, recipe, random, further);
    if (puzzle || !leans_on_full_reading(kind, recipe)) {
        return puzzle;
    }
    // Most such levels can still be met to the letter, though their puzzles have become rare.
    const bool has_full_reading = recipe.rungs.most >= Rung::Subsets;
    Budget longer((has_full_reading ? 25 : 10) * kDealingBudget);
    puzzle = puzzle_meeting(kind, recipe, random, longer);
    if (puzzle || has_full_reading) {
        return puzzle;
    }
    Budget last(5 * kDealingBudget);
    return puzzle_read_in_full(kind, recipe, random, last);
}

std::optional<Error> full_reading_warning(const Recipe& recipe, const Puzzle& puzzle) {
    if (!puzzle.grade || puzzle.grade->needs.digits <= recipe.rungs.most) {
        return std::nullopt;
    }
    return Error("with so few givens, some " + recipe.description() +
                     " puzzles are harder than the level says: a clue must be tried in many ways",
                 "allow more givens");
}

}  // namespace gridpress
