#include "model/levels.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "model/joined_levels.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {
namespace {

constexpr std::array<std::string_view, 5> kStandardLevels{"easy", "medium", "hard", "expert",
                                                          "master"};

bool allows(const Recipe& recipe, Reach needs) {
    return needs.digits <= recipe.rungs.most && needs.fleet <= recipe.fleet_rungs.most;
}

int rung_number(Rung rung) {
    return std::clamp(static_cast<int>(rung), 1, static_cast<int>(kStandardLevels.size()));
}

}  // namespace

void Levels::define(const Recipe& recipe) {
    for (Recipe& known : recipes_) {
        if (known.kind == recipe.kind && known.size == recipe.size && known.level == recipe.level) {
            known = recipe;
            return;
        }
    }
    recipes_.push_back(recipe);
}

std::vector<Recipe> Levels::of(std::string_view kind, int size) const {
    std::vector<Recipe> found;
    for (const Recipe& recipe : recipes_) {
        if (recipe.kind == kind && recipe.size == size) {
            found.push_back(recipe);
        }
    }
    return found.empty() ? joined_levels(kind, size, *this) : found;
}

Recipe Levels::find(std::string_view kind, int size, std::string_view level) const {
    const std::vector<Recipe> offered = of(kind, size);
    if (offered.empty()) {
        Strings sizes;
        for (int other = 1; other <= kMaxSize; ++other) {
            if (!of(kind, other).empty()) {
                sizes.push_back(std::to_string(other));
            }
        }
        if (sizes.empty()) {
            throw Error(fmt::format("there are no levels for {} puzzles", kind),
                        "define some in a levels file or under `levels` (docs/levels.md)");
        }
        throw Error(fmt::format("{} does not come in size {}", kind, size),
                    "choose from: " + joined(sizes, ", "));
    }
    const std::string wanted = level.empty() ? "medium" : plain_name(level);
    Strings names;
    for (const Recipe& recipe : offered) {
        if (recipe.level == wanted) {
            return recipe;
        }
        names.push_back(recipe.level);
    }
    if (level.empty()) {
        return offered.back();
    }
    // A house level for joined rules does not hide those that follow from the rules' own.
    for (const Recipe& recipe : joined_levels(kind, size, *this)) {
        if (recipe.level == wanted) {
            return recipe;
        }
    }
    throw Error(fmt::format("{}x{} {} has no level `{}`", size, size, kind, excerpt(level)),
                suggestion(level, names));
}

std::string Levels::level_of(const Puzzle& puzzle) const {
    if (!puzzle.grade || puzzle.grade->needs.beyond()) {
        return std::string(kBeyondLevel);
    }
    const Reach needs = puzzle.grade->needs;
    std::vector<Recipe> offered = of(puzzle.kind, puzzle.size);
    for (Recipe& recipe : offered) {
        // A shipped band only chooses which puzzles are dealt. It never sends one to another level.
        if (recipe.effort.is_shipped) {
            recipe.effort = {};
        }
        move_grids(recipe, puzzle.grids);
    }
    for (const Recipe& recipe : offered) {
        if (recipe.met_by(puzzle)) {
            return recipe.level;
        }
    }
    // A puzzle that lies in none of the user's own bands keeps the level of its techniques.
    for (Recipe recipe : offered) {
        recipe.effort = {};
        if (recipe.met_by(puzzle)) {
            return recipe.level;
        }
    }
    // Otherwise the first level whose techniques suffice. Of levels that allow the same
    // techniques, a puzzle with too few givens for one belongs to the next.
    const Recipe* best = nullptr;
    for (const Recipe& recipe : offered) {
        if (!allows(recipe, needs) || !recipe.technique.empty() || !recipe.techniques.empty()) {
            continue;
        }
        const bool outgrown = best != nullptr && best->rungs.most == recipe.rungs.most &&
                              filled_count(puzzle.givens) < best->givens.least;
        if (best == nullptr || outgrown) {
            best = &recipe;
        }
    }
    return best != nullptr ? best->level
                           : std::string(kStandardLevels[rung_number(needs.digits) - 1]);
}

int level_marks(const Puzzle& puzzle) {
    const auto* found = std::find(kStandardLevels.begin(), kStandardLevels.end(), puzzle.level);
    if (found != kStandardLevels.end()) {
        return static_cast<int>(found - kStandardLevels.begin()) + 1;
    }
    return rung_number(puzzle.grade ? puzzle.grade->needs.digits : Rung::None);
}

}  // namespace gridpress
