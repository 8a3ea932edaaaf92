#include "kinds/graded_attempts.hpp"

#include <algorithm>

#include "kinds/judging.hpp"

namespace gridpress {
namespace {

bool keeps_to(const TechniqueLimit& limit, const Grade& grade) {
    return std::ranges::all_of(grade.steps,
                               [&](const auto& used) { return limit.allows(used.first); });
}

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

}  // namespace

std::optional<Puzzle> puzzle_meeting(const Kind& kind, const Recipe& recipe, Random& random,
                                     Budget& budget) {
    const TechniqueLimit limit = kind.limit_to(recipe.techniques);
    while (!budget.exhausted()) {
        std::optional<Puzzle> puzzle = kind.attempt(recipe, random, budget);
        if (!puzzle) {
            continue;
        }
        // The label rests on the grader's own reading of the finished puzzle, not on the digging.
        budget.spend(std::int64_t{recipe.size} * recipe.size);
        puzzle->techniques = recipe.techniques;
        if (keeps_to(limit, puzzle->grade.emplace(grade_of(*puzzle))) && recipe.met_by(*puzzle)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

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

}  // namespace gridpress
