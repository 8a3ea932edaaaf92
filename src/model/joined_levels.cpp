#include "model/joined_levels.hpp"

#include <algorithm>

namespace gridpress {
namespace {

/// All shares are in hundredths, so that the result is the same on every machine.
constexpr int kWhole = 100;
/// How much of the grid a further rule takes up, if it has clues to count and if it has none.
constexpr int kRoomForClues = 90;
constexpr int kRoomForPlainRule = 40;
constexpr int kRoomForStrongRule = 300;
/// The range of givens, as shares of the estimate. It is wide, as rules overlap in what they tell.
constexpr int kFewestGivens = 55;
constexpr int kMostGivens = 125;

int share_of(int number, int share) {
    return (number * share + kWhole / 2) / kWhole;
}

/// A level that limits the size of its clues but not their number covers the grid with them.
std::optional<Range<int>> clues_alone(const Recipe& own) {
    if (const auto named = own.clues_by_rule.find(own.kind); named != own.clues_by_rule.end()) {
        return named->second;
    }
    if (own.clues || !own.longest) {
        return own.clues;
    }
    const int areas = 2 * own.size * own.size / (2 + *own.longest);
    return Range<int>{share_of(areas, 80), share_of(areas, 95)};
}

bool has_count(const Recipe& own) {
    const std::optional<Range<int>> clues = clues_alone(own);
    return own.sums || (clues && *clues != kEveryClue);
}

/// Such a rule all but solves the grid alone, so the others are needed only if they say little.
bool is_strong(const Recipe& own) {
    return !has_count(own) && own.grids.empty() && own.givens.most < own.size;
}

int room_for(const Recipe& own) {
    if (is_strong(own)) {
        return kRoomForStrongRule;
    }
    return has_count(own) ? kRoomForClues : kRoomForPlainRule;
}

/// The share of its own clues that each rule keeps. A fleet is a puzzle apart, and takes no room.
int share_of_clues(const std::vector<Recipe>& parts) {
    int room = kWhole - kRoomForClues;
    for (const Recipe& own : parts) {
        if (!own.reveals) {
            room += room_for(own);
        }
    }
    return std::min(kWhole, kWhole * kWhole / room);
}

void add_clues_of(const Recipe& own, int share, Recipe& recipe) {
    const auto kept = [&](int count) { return std::max(1, share_of(count, share)); };
    if (const std::optional<Range<int>> clues = clues_alone(own)) {
        // A range of two numbers always holds an even one, which symmetric clues need.
        const int most = std::max(2, kept(clues->most));
        recipe.clues_by_rule[own.kind] =
            *clues == kEveryClue ? kEveryClue
                                 : Range<int>{std::min(kept(clues->least), most - 1), most};
    }
    if (own.longest) {
        recipe.longest_by_rule[own.kind] = *own.longest;
    }
    if (own.sums) {
        recipe.sums = kept(*own.sums);
    }
    if (own.reveals) {
        recipe.reveals = own.reveals;
        recipe.fleet_rungs = own.fleet_rungs;
    }
}

/// Each rule spares a classic sudoku some share of its givens, and these shares multiply.
/// Overlapping grids add givens instead.
Range<int> givens_for(const std::vector<Recipe>& parts, int share, Range<int> classic) {
    const int plain = kWhole * (classic.least + classic.most) / 2;
    int estimate = plain;
    for (const Recipe& own : parts) {
        const int alone = kWhole * (own.givens.least + own.givens.most) / 2;
        if (!own.grids.empty()) {
            estimate = estimate * alone / plain;
            continue;
        }
        const int spared = share_of(std::max(0, plain - alone), has_count(own) ? share : kWhole);
        estimate = estimate * (plain - spared) / plain;
    }
    if (std::ranges::any_of(parts, is_strong)) {
        // Such a rule is given a grid about which it says little, so more givens may be needed.
        return {1, parts.front().size};
    }
    const int least = std::max(1, share_of(estimate, kFewestGivens) / kWhole);
    return {least, std::max(least + 4, share_of(estimate, kMostGivens) / kWhole)};
}

Recipe joined_level(std::string_view kind, const std::vector<Recipe>& parts, Range<int> classic) {
    const Recipe& first = parts.front();
    Recipe recipe{.kind = std::string(kind), .size = first.size, .level = first.level};
    const int share = share_of_clues(parts);
    recipe.givens = givens_for(parts, share, classic);
    recipe.symmetry = first.symmetry;
    recipe.rungs = first.rungs;
    for (const Recipe& own : parts) {
        add_clues_of(own, share, recipe);
        if (!own.grids.empty()) {
            recipe.grids = own.grids;
        }
        recipe.symmetry = own.symmetry == recipe.symmetry ? own.symmetry : Symmetry::None;
        recipe.rungs = {std::max(recipe.rungs.least, own.rungs.least),
                        std::min(recipe.rungs.most, own.rungs.most)};
    }
    // Where the rules' levels have no rung in common, the harder one holds.
    recipe.rungs.most = std::max(recipe.rungs.least, recipe.rungs.most);
    if (std::ranges::all_of(parts, [](const Recipe& own) { return own.effort.is_shipped; })) {
        recipe.effort = kBandToMeasure;
    }
    return recipe;
}

std::optional<Recipe> level_named(const std::vector<Recipe>& offered, const std::string& name) {
    const auto found = std::ranges::find(offered, name, &Recipe::level);
    if (found == offered.end()) {
        return std::nullopt;
    }
    return *found;
}

/// The givens of the classic level that is nearest to a recipe's.
Range<int> classic_givens(const Recipe& like, const Levels& levels) {
    const std::vector<Recipe> classics = levels.of(kClassic, like.size);
    if (const std::optional<Recipe> same = level_named(classics, like.level)) {
        return same->givens;
    }
    const int third = like.size * like.size / 3;
    return {third, third};
}

}  // namespace

std::vector<Recipe> joined_levels(std::string_view kind, int size, const Levels& levels) {
    const Strings rules = rule_names(kind);
    std::vector<Recipe> found;
    if (rules.size() < 2) {
        return found;
    }
    for (const Recipe& first : levels.of(rules.front(), size)) {
        std::vector<Recipe> parts;
        for (const std::string& rule : rules) {
            if (std::optional<Recipe> own = level_named(levels.of(rule, size), first.level)) {
                parts.push_back(std::move(*own));
            }
        }
        if (parts.size() == rules.size()) {
            found.push_back(joined_level(kind, parts, classic_givens(first, levels)));
        }
    }
    return found;
}

}  // namespace gridpress
