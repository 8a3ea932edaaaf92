#include "config/requests.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/job_keys.hpp"
#include "config/resources.hpp"
#include "model/clue_counts_text.hpp"
#include "model/joined_levels.hpp"
#include "model/named_arrangements.hpp"
#include "model/technique_names.hpp"

namespace gridpress {
namespace {

constexpr int kPlainSize = 9;

Strings recipe_keys() {
    return {"givens",   "blanks", "sums",  "reveals",   "clues",      "longest",
            "symmetry", "rung",   "fleet", "technique", "techniques", "effort"};
}

Range<Rung> rungs_of(const Yaml& value) {
    if (value.name() == "any") {
        return {Rung::HiddenSingles, Rung::Beyond};
    }
    const Range<int> rungs = value.as(parse_range);
    if (rungs.least < 1 || rungs.most > static_cast<int>(Rung::Chains)) {
        value.fail("a rung must be a number from 1 to 5",
                   "write one, a range such as 4-5, or `any`");
    }
    return {static_cast<Rung>(rungs.least), static_cast<Rung>(rungs.most)};
}

Range<FleetRung> fleet_rungs_of(const Yaml& value) {
    if (value.name() == "any") {
        return {FleetRung::Counts, FleetRung::Fleet};
    }
    const Strings names{"counts", "lines", "fleet"};
    const Strings ends = split(value.name(), '-');
    const auto rung = [&](const std::string& name) {
        const auto found = std::find(names.begin(), names.end(), name);
        if (found == names.end()) {
            value.fail("unknown fleet rung `" + excerpt(name) + "`", suggestion(name, names));
        }
        return static_cast<FleetRung>(found - names.begin() + 1);
    };
    const auto [least, most] = std::minmax({rung(ends.front()), rung(ends.back())});
    return {least, most};
}

Arrangement grids_of(const Yaml& value) {
    if (!value.is_list()) {
        return value.as(parse_arrangement);
    }
    Strings corners;
    for (const Yaml* corner : value.items()) {
        if (!corner->is_list() || corner->items().size() != 2) {
            corner->fail("each of `grids` must be a row and a column",
                         "give each grid's top left cell, counted from 0: [[0, 0], [6, 6]]");
        }
        for (const Yaml* number : corner->items()) {
            corners.push_back(number->text());
        }
    }
    return at_place(value.place(), [&] { return parse_arrangement(joined(corners, " ")); });
}

void read_clue_counts(const Yaml& value, RecipeRequest& request) {
    if (!value.is_map()) {
        request.clues = value.as(parse_range);
        return;
    }
    for (const Yaml& entry : value.entries()) {
        request.clues_by_rule[plain_name(entry.key())] = entry.as(parse_clue_count);
    }
}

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

void read_overrides(const Yaml& map, RecipeRequest& request) {
    if (const Yaml* value = map.find("grids")) {
        request.grids = grids_of(*value);
    }
    if (const Yaml* value = map.find("givens")) {
        request.givens = value->as(parse_range);
    }
    if (const Yaml* value = map.find("blanks")) {
        if (request.givens) {
            value->fail("`blanks` and `givens` both set the number of givens",
                        "keep one of the two");
        }
        const Range<int> blanks = value->as(parse_range);
        const int size = request.size.value_or(kPlainSize);
        const NamedArrangement* named = arrangement_of(standard_kind_name(request.kind));
        const bool has_usual_grids = named != nullptr && request.grids.empty();
        const int cells = cells_in(has_usual_grids ? named->grids : request.grids, size);
        if (blanks.most > cells) {
            value->fail("the grid has only " + counted(cells, "cell"), "ask for fewer blanks");
        }
        request.givens = {cells - blanks.most, cells - blanks.least};
    }
    if (const Yaml* value = map.find("sums")) {
        request.sums = value->whole(0, 999);
    }
    if (const Yaml* value = map.find("reveals")) {
        request.reveals = value->as(parse_range);
    }
    if (const Yaml* value = map.find("clues")) {
        read_clue_counts(*value, request);
    }
    if (const Yaml* value = map.find("longest")) {
        request.longest = value->whole(2, 9);
    }
    if (const Yaml* value = map.find("symmetry")) {
        request.symmetry = value->as(parse_symmetry);
    }
    if (const Yaml* value = map.find("rung")) {
        request.rungs = rungs_of(*value);
    }
    if (const Yaml* value = map.find("fleet")) {
        request.fleet_rungs = fleet_rungs_of(*value);
    }
    if (const Yaml* value = map.find("technique")) {
        request.technique = value->name();
    }
    if (const Yaml* value = map.find("techniques")) {
        Strings names;
        for (const Yaml* name : value->items()) {
            names.push_back(name->text());
        }
        request.techniques =
            at_place(value->place(), [&] { return parse_techniques(joined(names, ",")); });
    }
    if (const Yaml* value = map.find("effort")) {
        request.effort = value->as(parse_effort);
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
    // A level for joined rules that has its own givens owes nothing to the rules' levels.
    if (!request.givens) {
        std::ranges::move(joined_levels(kind, size, levels), std::back_inserter(known));
    }
    const auto same = std::find_if(known.begin(), known.end(),
                                   [&](const Recipe& level) { return level.level == name; });
    // The first release had no such 9x9 levels, so a user's own by these names owe ours nothing.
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

Terms terms_of(const RecipeRequest& request) {
    Terms terms;
    const auto add = [&](const char* key, const auto& value, auto as_text) {
        if (value) {
            terms[key] = as_text(*value);
        }
    };
    const auto number = [](auto value) { return std::to_string(static_cast<int>(value)); };
    add("givens", request.givens, range_text);
    add("symmetry", request.symmetry, number);
    add("rungs", request.rungs,
        [&](Range<Rung> rungs) { return number(rungs.least) + "-" + number(rungs.most); });
    add("with", request.technique, std::identity());
    add("only", request.techniques, [](const Strings& names) { return joined(names, ","); });
    add("effort", request.effort, effort_text);
    add("sums", request.sums, number);
    add("reveals", request.reveals, range_text);
    add("fleet", request.fleet_rungs, [](Range<FleetRung> rungs) {
        return fmt::format("{}-{}", fleet_rung_name(rungs.least), fleet_rung_name(rungs.most));
    });
    add("clues", request.clues, range_text);
    if (!request.clues_by_rule.empty()) {
        terms["counts"] = clue_counts_text(request.clues_by_rule);
    }
    add("longest", request.longest, number);
    // The cells count, and not the name, so that a changed file is seen and a renamed one is not.
    add("pattern", request.pattern, std::mem_fn(&Pattern::text));
    if (!request.word.empty()) {
        terms["word"] = joined(request.word, "");
    }
    if (request.word_line != WordLine::Any) {
        add("word-in", request.word_line, number);
    }
    if (!request.grids.empty()) {
        terms["grids"] = arrangement_text(request.grids);
    }
    return terms;
}

Strings request_keys() {
    Strings keys = recipe_keys();
    keys.insert(keys.begin(), {"kind", "level", "size", "grids"});
    keys.insert(keys.end(), {"pattern", "shade-givens", "word", "word-in"});
    return keys;
}

RecipeRequest read_request(const Yaml& map) {
    RecipeRequest request{.place = map.place()};
    if (const Yaml* value = map.find("kind")) {
        request.kind = value->name();
    }
    if (const Yaml* value = map.find("level")) {
        request.level = value->name();
    }
    if (const Yaml* value = map.find("size")) {
        request.size = value->whole(4, kMaxSize);
    }
    read_overrides(map, request);
    if (!request.level.empty() && (request.rungs || request.fleet_rungs)) {
        map.fail("`rung` and `fleet` cannot be set with the level `" + request.level +
                     "`, which already decides what techniques are needed",
                 "leave `level` out, or define a house level under `levels`");
    }
    return request;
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
