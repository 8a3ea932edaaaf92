// This file turns a request into the recipe that its puzzles must meet.
#include <algorithm>

#include <fmt/core.h>

#include "config/level_overrides.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {
namespace {

void apply_counts_by_rule(const RecipeRequest& request, Recipe& recipe) {
    for (const auto& [rule, count] : request.clues_by_rule) {
        recipe.clues.reset();
        recipe.clues_by_rule[rule] = count;
        // With every clue shown, a level's puzzles need fewer givens than it expects.
        if (count == kEveryClue && !request.givens) {
            recipe.givens.least = 0;
        }
    }
}

/// A shipped band was measured for the level as it is shipped, and a changed one may not meet it.
/// The symmetry of the givens and a hidden word make no such difference, and for other grids the
/// band is measured afresh.
void drop_band_if_changed(const RecipeRequest& request, Recipe& recipe) {
    Terms terms = terms_of(request);
    for (const char* harmless : {"symmetry", "word", "word-in", "grids"}) {
        terms.erase(harmless);
    }
    if (recipe.effort.is_shipped && !terms.empty()) {
        recipe.effort = {};
    }
}

/// Some levels differ from their neighbours only in their givens, which a pattern takes over.
void expect_level_to_stay_true(const Recipe& recipe, const Pattern& pattern, const Levels& levels) {
    const int count = pattern.cells.size();
    std::vector<Recipe> alike = levels.of(recipe.kind, recipe.size);
    std::erase_if(alike, [&](const Recipe& level) {
        return level.rungs != recipe.rungs || level.technique != recipe.technique;
    });
    if (recipe.level.empty() || alike.empty()) {
        return;
    }
    const auto fitting = std::find_if(alike.begin(), alike.end() - 1, [&](const Recipe& level) {
        return count >= level.givens.least;
    });
    const auto own = std::ranges::find(alike, recipe.level, &Recipe::level);
    if (own != alike.end() && own != fitting && !own->givens.contains(count)) {
        throw Error(
            fmt::format("the pattern `{}` has {}, but the level `{}` needs {}", pattern.name,
                        counted(count, "given"), recipe.level, range_text(own->givens)),
            fmt::format("choose the level `{}`, or another pattern", fitting->level));
    }
}

bool is_mirrored(const Pattern& pattern) {
    return std::ranges::all_of(pattern.cells.list(), [&](Cell cell) {
        return pattern.cells.contains(cell + pattern.size - 1 - 2 * (cell % pattern.size));
    });
}

void apply_pattern_and_word(const RecipeRequest& request, const Levels& levels, Recipe& recipe) {
    recipe.word = request.word;
    recipe.word_line = request.word_line.value_or(WordLine::Any);
    if (!request.pattern) {
        return;
    }
    if (request.givens || request.symmetry) {
        throw Error("a pattern already decides how many givens there are, and where",
                    request.givens ? "leave `givens` and `blanks` out" : "leave `symmetry` out");
    }
    const Pattern& pattern = *request.pattern;
    if (pattern.size == recipe.size) {
        expect_level_to_stay_true(recipe, pattern, levels);
    }
    const int count = pattern.cells.size();
    apply_overrides({.givens = Range<int>{count, count}}, recipe);
    recipe.pattern = pattern;
    recipe.shades_givens = request.shades_givens;
    recipe.symmetry = Symmetry::None;
    // Cages and lines follow a picture whose two halves are alike.
    recipe.shape_symmetry = is_mirrored(pattern) ? Symmetry::Mirror : Symmetry::HalfTurn;
}

}  // namespace

void apply_overrides(const RecipeRequest& request, Recipe& recipe) {
    if (!request.grids.empty()) {
        move_grids(recipe, request.grids);
    }
    drop_band_if_changed(request, recipe);
    recipe.effort = request.effort.value_or(recipe.effort);
    recipe.techniques = request.techniques.value_or(recipe.techniques);
    recipe.givens = request.givens.value_or(recipe.givens);
    recipe.symmetry = request.symmetry.value_or(recipe.symmetry);
    recipe.rungs = request.rungs.value_or(recipe.rungs);
    recipe.fleet_rungs = request.fleet_rungs.value_or(recipe.fleet_rungs);
    recipe.technique = request.technique.value_or(recipe.technique);
    recipe.shape_symmetry = request.symmetry.value_or(recipe.shape_symmetry);
    if (request.sums) {
        recipe.sums = request.sums;
    }
    if (request.reveals) {
        recipe.reveals = request.reveals;
    }
    if (request.clues) {
        recipe.clues = request.clues;
    }
    if (request.longest) {
        recipe.longest = request.longest;
        recipe.longest_by_rule.clear();
    }
    apply_counts_by_rule(request, recipe);
}

Recipe recipe_for(const RecipeRequest& request, const Levels& levels) {
    Recipe recipe = levels.find(request.kind, request.size.value(), request.level);
    const bool by_techniques = request.rungs || request.technique || request.techniques;
    if (request.level.empty() &&
        (request.givens || request.sums || request.reveals || request.clues ||
         !request.clues_by_rule.empty() || request.fleet_rungs || by_techniques)) {
        recipe.level.clear();
        recipe.rungs = {Rung::HiddenSingles, Rung::Chains};
        if (request.techniques) {
            recipe.fleet_rungs = {FleetRung::Counts, FleetRung::Fleet};
        }
        if (by_techniques) {
            recipe.givens.least = levels.of(request.kind, recipe.size).back().givens.least;
        }
    }
    apply_overrides(request, recipe);
    apply_pattern_and_word(request, levels, recipe);
    return recipe;
}

}  // namespace gridpress
