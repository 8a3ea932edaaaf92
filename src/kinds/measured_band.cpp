#include "kinds/measured_band.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "kinds/graded_attempts.hpp"
#include "kinds/registry.hpp"
#include "model/joined_levels.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kSampleSize = 24;

/// The levels that come before a recipe's own, with its grids, easiest first.
std::vector<Recipe> levels_before(const Recipe& recipe, const Levels& levels) {
    std::vector<Recipe> offered = levels.of(recipe.kind, recipe.size);
    if (std::ranges::count(offered, recipe.level, &Recipe::level) == 0) {
        offered = joined_levels(recipe.kind, recipe.size, levels);
    }
    const auto own = std::ranges::find(offered, recipe.level, &Recipe::level);
    if (own == offered.end()) {
        return {};
    }
    offered.erase(own, offered.end());
    // A house level is listed after the shipped ones, however easy it is.
    std::erase_if(offered, [&](const Recipe& other) {
        return other.rungs.least > recipe.rungs.least || other.rungs.most > recipe.rungs.most;
    });
    for (Recipe& level : offered) {
        move_grids(level, recipe.grids);
    }
    return offered;
}

/// An effort that is at least a level's median, or 0 if none of its puzzles could be dealt.
double effort_above_median(const Recipe& level) {
    Random random(0);
    // One budget serves the whole sample, so a level that is slow to deal gives a smaller one.
    Budget budget(kDealingBudget);
    std::vector<double> efforts;
    while (efforts.size() < kSampleSize) {
        const std::optional<Puzzle> puzzle =
            puzzle_meeting(kind_named(level.kind), level, random, budget);
        if (!puzzle) {
            break;
        }
        efforts.push_back(puzzle->grade.value_or(Grade()).effort);
    }
    std::ranges::sort(efforts);
    // In a sample of this size, the true median seldom lies above seven tenths of the efforts.
    return efforts.empty() ? 0 : efforts[efforts.size() * 7 / 10];
}

double remembered_effort_above_median(const Recipe& level) {
    static std::mutex mutex;
    static std::map<std::string, double> known;
    const std::string key = level.key() + effort_text(level.effort);
    const std::lock_guard lock(mutex);
    auto found = known.find(key);
    if (found == known.end()) {
        found = known.emplace(key, effort_above_median(level)).first;
    }
    return found->second;
}

}  // namespace

EffortBand measured_band(const Recipe& recipe, const Levels& levels) {
    EffortBand band;
    for (Recipe& level : levels_before(recipe, levels)) {
        if (level.effort == kBandToMeasure) {
            level.effort = band;
        }
        band = {.least = remembered_effort_above_median(level), .is_shipped = true};
    }
    return band.least > 0 ? band : EffortBand();
}

}  // namespace gridpress
