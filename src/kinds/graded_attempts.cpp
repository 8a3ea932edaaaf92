#include "kinds/graded_attempts.hpp"

#include <algorithm>

#include "kinds/judging.hpp"

namespace gridpress {
namespace {

bool keeps_to(const TechniqueLimit& limit, const Grade& grade) {
    return std::ranges::all_of(grade.steps,
                               [&](const auto& used) { return limit.allows(used.first); });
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

}  // namespace gridpress
