// This file reads what a user asks for, and writes it in the form that catalogues store.
#include "config/requests.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/level_overrides.hpp"
#include "model/clue_counts_text.hpp"
#include "model/named_arrangements.hpp"
#include "model/technique_names.hpp"

namespace gridpress {
namespace {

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
    if (!value.is_map() && plain_name(value.text()) == "all") {
        const std::string kind = request.kind.empty() ? "classic" : request.kind;
        request.clues_by_rule[standard_kind_name(kind)] = kEveryClue;
        return;
    }
    if (!value.is_map()) {
        request.clues = value.as(parse_range);
        return;
    }
    for (const Yaml& entry : value.entries()) {
        request.clues_by_rule[plain_name(entry.key())] = entry.as(parse_clue_count);
    }
}

}  // namespace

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

}  // namespace gridpress
