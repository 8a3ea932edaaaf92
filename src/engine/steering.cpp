#include "engine/steering.hpp"

#include <algorithm>

namespace gridpress {

bool steer(Puzzle& puzzle, Helm& helm, const Recipe& recipe, Budget& budget) {
    constexpr int kMostChanges = 150;
    const auto progress = [&](Reach needs) {
        return std::pair(std::min(needs.digits, recipe.rungs.least),
                         puzzle.fleet ? std::min(needs.fleet, recipe.fleet_rungs.least)
                                      : recipe.fleet_rungs.least);
    };
    const auto goal = std::pair(recipe.rungs.least, recipe.fleet_rungs.least);
    Reading reading = helm.read(puzzle);
    for (int changes = 0; changes < kMostChanges && budget.spend(10); ++changes) {
        if (!reading.stuck.empty()) {
            helm.ease(puzzle, reading.stuck);
            reading = helm.read(puzzle);
            continue;
        }
        if (progress(reading.needs) == goal && helm.is_ready(puzzle)) {
            return true;
        }
        Puzzle harder = puzzle;
        helm.harden(harder);
        const Reading after = helm.read(harder);
        if (after.stuck.empty() && progress(after.needs) >= progress(reading.needs)) {
            puzzle = std::move(harder);
            reading = after;
        }
    }
    return false;
}

}  // namespace gridpress
