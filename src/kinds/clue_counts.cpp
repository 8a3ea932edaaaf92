#include "kinds/clue_counts.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace gridpress {
namespace {

bool takes_plain_count(const Rule* rule) {
    return rule->traits().takes(RecipeKey::ClueCount);
}

bool may_be_complete(const Rule& rule) {
    return std::ranges::any_of(rule.traits().clues, &ClueSort::may_be_complete);
}

/// Cages cover the grid unless they are counted by name.
bool can_be_counted(const Rule& rule) {
    return !rule.traits().clues.empty() && (takes_plain_count(&rule) || rule.can_tune());
}

void validate_named_count(const Kind& kind, const std::string& name, Range<int> count) {
    const auto named =
        std::ranges::find(kind.rules(), name, [](const Rule* rule) { return rule->traits().name; });
    // A plain `all` is stored under the name of the whole kind, which may join several rules.
    if (rule_names(name).size() > 1) {
        throw Error(fmt::format("`clues` must say which rule of {} it means", excerpt(name)),
                    "name the rule, as in `clues: {RULE: all}` or `--clues RULE=all`");
    }
    if (named == kind.rules().end()) {
        throw Error(fmt::format("`clues` names `{}`, which is no rule of {} puzzles", excerpt(name),
                                kind.traits().name),
                    suggestion(name, rule_names(kind.traits().name)));
    }
    const Rule& rule = **named;
    if (!can_be_counted(rule)) {
        throw Error(fmt::format("`clues` cannot set a count for {}", name),
                    rule.traits().takes(RecipeKey::Sums) ? "set `sums` instead" : "leave it out");
    }
    if (count == kEveryClue && !may_be_complete(rule) && !rule.can_tune()) {
        throw Error(fmt::format("{} puzzles cannot show all their possible clues", name),
                    "write a number or a range");
    }
    if (count.most == 0) {
        throw Error(fmt::format("{} needs at least one clue", name),
                    "raise its count, or take the rule out of `kind`");
    }
}

void expect_one_complete_rule(const Kind& kind, const Recipe& recipe) {
    Strings complete;
    for (const Rule* rule : kind.rules()) {
        if (may_be_complete(*rule) && !recipe_of_rule(kind, *rule, recipe).clues) {
            complete.emplace_back(rule->traits().name);
        }
    }
    if (complete.size() > 1) {
        throw Error(fmt::format("{} cannot both show every mark, as two marks cannot share an edge",
                                joined(complete, " and ")),
                    "give one of them a count under `clues`");
    }
}

}  // namespace

Recipe recipe_of_rule(const Kind& kind, const Rule& rule, const Recipe& recipe) {
    const std::string name(rule.traits().name);
    Recipe own = recipe;
    own.clues.reset();
    const auto named = recipe.clues_by_rule.find(name);
    // Only cages that cover the grid can make up for having no givens.
    const bool must_cover = rule.can_tune() && recipe.givens.most == 0 && kind.rules().size() > 1;
    if (recipe.clues && takes_plain_count(&rule)) {
        const auto sharing =
            static_cast<int>(std::ranges::count_if(kind.rules(), takes_plain_count));
        own.clues = {(recipe.clues->least + sharing - 1) / sharing, recipe.clues->most / sharing};
    } else if (named != recipe.clues_by_rule.end() && named->second != kEveryClue && !must_cover) {
        own.clues = named->second;
    }
    if (const auto longest = recipe.longest_by_rule.find(name);
        longest != recipe.longest_by_rule.end()) {
        own.longest = longest->second;
    }
    return own;
}

void validate_clue_counts(const Kind& kind, const Recipe& recipe) {
    for (const auto& [name, count] : recipe.clues_by_rule) {
        validate_named_count(kind, name, count);
    }
    for (const Rule* rule : kind.rules()) {
        const Recipe own = recipe_of_rule(kind, *rule, recipe);
        if (own.clues && recipe.clues && own.clues->least > own.clues->most) {
            throw Error(fmt::format("the rules of {} cannot share {} clues equally",
                                    kind.traits().name, range_text(*recipe.clues)),
                        "widen the range of clues, or give each rule its own count");
        }
        if (own.clues && rule->can_tune() && recipe.givens.most == 0) {
            throw Error("a puzzle with no givens needs cages over the whole grid",
                        "allow some givens, or leave `clues` out");
        }
        rule->validate_recipe(own, own.clues);
    }
    expect_one_complete_rule(kind, recipe);
}

}  // namespace gridpress
