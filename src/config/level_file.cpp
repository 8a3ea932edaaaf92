// This file reads levels: the shipped ones, a user's file, and a job's `levels` key.
#include <algorithm>

#include <fmt/core.h>

#include "config/job_keys.hpp"
#include "config/level_overrides.hpp"
#include "config/resources.hpp"
#include "model/joined_levels.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {
namespace {

Recipe level_from(const Yaml& map, const std::string& kind, int size, const Levels& levels) {
    map.allow(keys_of("level"));
    RecipeRequest request{.kind = kind, .size = size};
    read_overrides(map, request);

    const std::string name = plain_name(map.key());
    if (name == kBeyondLevel) {
        map.fail("the name `beyond` is reserved for puzzles that are harder than every level",
                 "choose another name");
    }
    Recipe recipe{.kind = kind, .size = size};
    if (const NamedArrangement* named = arrangement_of(kind)) {
        recipe.grids = named->grids;
    }
    std::vector<Recipe> known;
    std::ranges::copy_if(levels.all(), std::back_inserter(known), [&](const Recipe& level) {
        return level.kind == kind && level.size == size;
    });
    // A level for joined rules that has its own givens does not start from the rules' levels.
    if (!request.givens) {
        std::ranges::move(joined_levels(kind, size, levels), std::back_inserter(known));
    }
    const auto same = std::find_if(known.begin(), known.end(),
                                   [&](const Recipe& level) { return level.level == name; });
    // The first release had no such 9x9 levels, so a user's own by these names start empty.
    const bool stands_alone =
        size == kPlainSize && (name == "starter" || name == "gentle") && request.givens;
    if (const Yaml* like = map.find("like")) {
        recipe = at_place(like->place(), [&] { return levels.find(kind, size, like->name()); });
    } else if (same != known.end() && !stands_alone) {
        recipe = *same;
    } else if (!request.givens && !request.reveals) {
        map.fail("the new level `" + excerpt(name) + "` has no `givens`",
                 "add them, or start from another level with `like: hard`");
    }
    recipe.level = name;
    apply_overrides(request, recipe);
    return recipe;
}

void note_terms(const Yaml& map, const Recipe& recipe, HouseTerms& house) {
    Terms terms = house[level_key(recipe)];
    if (const Yaml* like = map.find("like")) {
        terms = house[level_key({.kind = recipe.kind, .size = recipe.size, .level = like->name()})];
        terms["like"] += like->name() + ";";
    }
    RecipeRequest request{.kind = recipe.kind, .size = recipe.size};
    read_overrides(map, request);
    for (const auto& [key, value] : terms_of(request)) {
        terms[key] = value;
    }
    house[level_key(recipe)] = terms;
}

}  // namespace

std::string level_key(const Recipe& recipe) {
    return fmt::format("{} {} {}", recipe.kind, recipe.size, recipe.level);
}

std::vector<Recipe> read_levels(const Yaml& document, Levels& levels, const RecipeCheck& check,
                                HouseTerms* terms) {
    std::vector<Recipe> added;
    const auto add = [&](const Yaml& level, const std::string& kind, int size) {
        added.push_back(level_from(level, kind, size, levels));
        if (check) {
            at_place(level.place(), [&] { check(added.back()); });
        }
        levels.define(added.back());
        if (terms != nullptr) {
            note_terms(level, added.back(), *terms);
        }
    };
    for (const Yaml& kind : document.entries()) {
        for (const Yaml& entry : kind.entries()) {
            const auto size = parse_whole(entry.key());
            if (!size) {
                add(entry, standard_kind_name(kind.key()), kPlainSize);
                continue;
            }
            if (*size > kMaxSize) {
                entry.fail("there is no size " + entry.key(), "the largest is 16");
            }
            for (const Yaml& level : entry.entries()) {
                add(level, standard_kind_name(kind.key()), static_cast<int>(*size));
            }
        }
    }
    return added;
}

Levels default_levels() {
    Levels levels;
    for (Recipe recipe : read_levels(Yaml::load(kLevelFiles.file("default")), levels, {})) {
        recipe.effort.is_shipped = recipe.effort != EffortBand();
        levels.define(recipe);
    }
    return levels;
}

}  // namespace gridpress
