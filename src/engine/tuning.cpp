#include "engine/tuning.hpp"

#include <algorithm>

namespace gridpress {

bool tune(Puzzle& puzzle, DifficultyTuner& tuner, const Recipe& recipe, Budget& budget) {
    constexpr int kMostChanges = 150;
    const auto progress = [&](Reach needs) {
        return std::pair(std::min(needs.digits, recipe.rungs.least),
                         puzzle.fleet ? std::min(needs.fleet, recipe.fleet_rungs.least)
                                      : recipe.fleet_rungs.least);
    };
    const auto goal = std::pair(recipe.rungs.least, recipe.fleet_rungs.least);
    SolveProgress reached = tuner.try_solving(puzzle);
    for (int changes = 0; changes < kMostChanges && budget.spend(10); ++changes) {
        if (!reached.stuck.empty()) {
            tuner.ease(puzzle, reached.stuck);
            reached = tuner.try_solving(puzzle);
            continue;
        }
        if (progress(reached.needs) == goal && tuner.is_ready(puzzle)) {
            return true;
        }
        Puzzle harder = puzzle;
        tuner.harden(harder);
        const SolveProgress after = tuner.try_solving(harder);
        if (after.stuck.empty() && progress(after.needs) >= progress(reached.needs)) {
            puzzle = std::move(harder);
            reached = after;
        }
    }
    return false;
}

}  // namespace gridpress
