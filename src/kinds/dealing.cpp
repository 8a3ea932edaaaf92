#include "kinds/dealing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "engine/digger.hpp"
#include "engine/overlap/overlap_variation.hpp"
#include "kinds/graded_attempts.hpp"
#include "kinds/hidden_word.hpp"
#include "kinds/judging.hpp"
#include "kinds/measured_band.hpp"
#include "kinds/older_levels.hpp"
#include "kinds/patterns.hpp"
#include "kinds/registry.hpp"
#include "model/clue_counts_text.hpp"
#include "model/joined_levels.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {
namespace {

std::string what_to_relax(const Recipe& recipe) {
    const bool plentiful = 2 * recipe.givens.least > cells_in(recipe.grids, recipe.size) * 9 / 10;
    Strings ways;
    if (kind_named(recipe.kind).traits().has_digits) {
        ways.emplace_back(plentiful ? "allow fewer givens" : "allow more givens");
    }
    if (recipe.clues || !recipe.clues_by_rule.empty()) {
        ways.emplace_back("widen the range of clues");
    }
    if (recipe.sums && *recipe.sums < 2 * recipe.size) {
        ways.emplace_back("show more sums");
    }
    if (recipe.reveals) {
        ways.emplace_back("widen the range of reveals");
    }
    if (recipe.symmetry != Symmetry::None) {
        ways.emplace_back("choose symmetry `none`");
    }
    if (!recipe.technique.empty()) {
        ways.push_back("do without " + recipe.technique);
    }
    if (!recipe.techniques.empty()) {
        ways.emplace_back("name more techniques");
    }
    if (recipe.effort != EffortBand()) {
        ways.emplace_back(recipe.effort.is_shipped ? "set `effort: any`"
                                                   : "widen the range of effort");
    }
    if (!recipe.word.empty()) {
        ways.emplace_back(recipe.word_line == WordLine::Any ? "do without the word"
                                                            : "leave `word_in` out");
    }
    return joined(ways, ", ") + ", or choose another level";
}

/// Whether the rules find no room for as many clues as the recipe asks for, whatever its givens.
bool clues_never_fit(const Kind& kind, const Recipe& recipe) {
    constexpr int kTries = 50;
    Random random(0);
    Budget budget(kDealingBudget);
    for (int tries = 0; tries < kTries; ++tries) {
        if (kind.solution_with_clues(recipe, random, budget)) {
            return false;
        }
    }
    return true;
}

Error refusal_of(const Kind& kind, const Recipe& recipe) {
    if (recipe.pattern) {
        return pattern_refusal(kind, recipe);
    }
    const std::string start = "found no " + recipe.description() + " puzzle with ";
    if (recipe.clues && clues_never_fit(kind, recipe)) {
        return Error(start + "room for " + range_text(*recipe.clues) + " clues",
                     recipe.clues->most == 0 ? "ask for at least one" : "ask for fewer clues");
    }
    if (!recipe.clues && !recipe.clues_by_rule.empty() && clues_never_fit(kind, recipe)) {
        return Error(start + "room for these clues: " + clue_counts_text(recipe.clues_by_rule),
                     "ask for fewer clues");
    }
    Strings asked;
    if (kind.traits().has_digits) {
        asked.push_back(range_text(recipe.givens) + " givens");
    } else if (recipe.reveals) {
        asked.push_back(range_text(*recipe.reveals) + " reveals");
    }
    if (recipe.sums) {
        asked.push_back(counted(*recipe.sums, "sum"));
    }
    if (recipe.clues) {
        asked.push_back(range_text(*recipe.clues) + " clues");
    }
    if (!recipe.technique.empty()) {
        asked.push_back("the technique " + recipe.technique);
    }
    if (!recipe.techniques.empty()) {
        asked.push_back("only the techniques " + joined(recipe.techniques, ", "));
    }
    if (recipe.effort != EffortBand()) {
        asked.push_back("an effort of " + effort_text(recipe.effort));
    }
    if (kind.rules().size() > 1) {
        return Error(start + joined(asked, " and ") + " that needs each of its rules",
                     "leave out a rule, change the range of givens or of clues, or choose another "
                     "level");
    }
    return Error(start + joined(asked, " and "), what_to_relax(recipe));
}

bool has_half_turn_symmetry(const Puzzle& puzzle) {
    for (Cell cell = 0; cell < static_cast<int>(puzzle.givens.size()); ++cell) {
        const Cell opposite = partner(cell, puzzle.size, Symmetry::HalfTurn);
        if ((puzzle.givens[cell] == 0) != (puzzle.givens[opposite] == 0)) {
            return false;
        }
    }
    return true;
}

Puzzle random_variation_of(const Kind& kind, const Puzzle& starter, Random& random) {
    if (!starter.grids.empty()) {
        return random_overlap_variation(starter, random);
    }
    if (!starter.pattern.empty()) {
        return kind.varied(starter, variation_keeping_picture(kind, starter, random));
    }
    // A 4x4 has too few tidy arrangements to go round a class.
    const bool tidy = starter.size > 4 && has_half_turn_symmetry(starter);
    return kind.varied(starter,
                       random_variation(starter.size, kind.traits().symmetries, tidy, random));
}

/// Most variations have a line that can take the word. If none is found, the starter stays as it
/// is.
Puzzle variation_with_word(const Kind& kind, const Puzzle& starter, Random& random) {
    constexpr int kTries = 200;
    for (int tries = 0; tries < kTries; ++tries) {
        const Puzzle variation = random_variation_of(kind, starter, random);
        if (std::optional<Puzzle> copy = with_word_of(starter, kind, variation, random)) {
            return std::move(*copy);
        }
    }
    return starter;
}

/// The highest of a recipe's `techniques` says which of its rungs a puzzle must need.
Recipe on_top_rungs(Recipe recipe, Reach top) {
    if (top.digits != Rung::None) {
        recipe.rungs = {top.digits, top.digits};
    }
    if (top.fleet != FleetRung::None) {
        recipe.fleet_rungs = {top.fleet, top.fleet};
    }
    return recipe;
}

}  // namespace

Puzzle deal(const Recipe& asked, const Levels& levels, Seed seed, std::uint64_t index) {
    const Kind& kind = kind_named(asked.kind);
    Recipe recipe = on_top_rungs(asked, kind.limit_to(asked.techniques).top());
    if (recipe.effort == kBandToMeasure) {
        recipe.effort = measured_band(recipe, levels);
    }
    Random random(derived(derived(seed, recipe.key()), index));
    // Joined rules miss more often, as each of them must be needed.
    Budget budget(kDealingBudget * (kind.rules().size() > 1 && recipe.grids.empty() ? 4 : 1));
    std::optional<Puzzle> puzzle = puzzle_meeting(kind, recipe, random, budget);
    if (!puzzle && !(recipe.clues && clues_never_fit(kind, recipe))) {
        puzzle = puzzle_for_older_level(kind, recipe, random);
    }
    if (!puzzle) {
        throw refusal_of(kind, recipe);
    }
    puzzle->level = recipe.level.empty() ? levels.level_of(*puzzle) : recipe.level;
    puzzle->family = kind.family(*puzzle);
    return std::move(*puzzle);
}

Recipe example_recipe(const Puzzle& puzzle, const Levels& levels) {
    const Kind& kind = kind_named(puzzle.kind);
    const auto is_offered = [&](const Rule* rule) {
        return !levels.of(rule->traits().name, puzzle.size).empty();
    };
    // A user's own puzzle may be of a size that we do not deal.
    const int size =
        std::ranges::all_of(kind.rules(), is_offered) ? puzzle.size : kind.traits().usual_size;
    const std::vector<Recipe> offered = levels.of(puzzle.kind, size);
    // Joined rules may have no levels. Few givens make it likely that each of the rules matters.
    Recipe recipe = offered.empty()
                        ? Recipe{.kind = puzzle.kind, .size = size, .givens = {1, 2 * size}}
                        : offered.front();
    // A full-size grid that is nearly filled in would make a poor example.
    if (const auto easy = std::ranges::find(offered, "easy", &Recipe::level);
        size == 9 && easy != offered.end()) {
        recipe = *easy;
    }
    move_grids(recipe, puzzle.grids);
    for (const std::string& clue : puzzle.complete) {
        if (const RuleTraits& traits = kind.rule_of(clue)->traits();
            traits.takes(RecipeKey::ClueCount)) {
            recipe.clues.reset();
            recipe.clues_by_rule[std::string(traits.name)] = kEveryClue;
        }
    }
    return recipe;
}

Puzzle disguised(const Puzzle& starter, Random& random) {
    const Kind& kind = kind_named(starter.kind);
    Puzzle copy = starter.word ? variation_with_word(kind, starter, random)
                               : random_variation_of(kind, starter, random);
    copy.grade = grade_of(copy);
    return copy;
}

}  // namespace gridpress
