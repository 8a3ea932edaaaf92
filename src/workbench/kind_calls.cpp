// The calls that tell the page which kinds, levels and techniques it can offer.
#include <algorithm>

#include "engine/ladder.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "model/named_arrangements.hpp"
#include "publish/sentences.hpp"
#include "workbench/calls.hpp"

namespace gridpress::workbench {
namespace {

bool is_accepted(const std::function<void()>& attempt) {
    try {
        attempt();
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// The levels that a job could ask of a kind, found by asking as a job would.
Strings levels_of(const std::string& kind, int size) {
    Strings names;
    for (const Recipe& recipe : levels_on_offer().all()) {
        if (std::ranges::count(names, recipe.level) == 0) {
            names.push_back(recipe.level);
        }
    }
    std::erase_if(names, [&](const std::string& level) {
        return !is_accepted(
            [&] { resolve({.kind = kind, .level = level, .size = size}, levels_on_offer()); });
    });
    return names;
}

/// The standard techniques from the easiest, and then those that the kind's rules add.
Json techniques_json(const Kind& kind) {
    Json list = Json::array();
    for (const LadderEntry& entry : ladder()) {
        if (kind.traits().has_digits) {
            list.push_back({{"name", entry.technique.name}, {"isStandard", true}});
        }
    }
    for (const Rule* rule : kind.rules()) {
        for (const Technique& technique : rule->traits().techniques) {
            list.push_back({{"name", technique.name}, {"isStandard", false}});
        }
    }
    return list;
}

/// The keys of a section that mean nothing for a kind, so that its form can leave them out.
Strings unused_keys(const Kind& kind) {
    const auto takes = [&](RecipeKey key) {
        return std::ranges::any_of(kind.rules(),
                                   [&](const Rule* rule) { return rule->traits().takes(key); });
    };
    const KindTraits& traits = kind.traits();
    const bool overlaps = arrangement_of(traits.name) != nullptr;
    const bool is_plain_grid = kind.has_one_grid_of_digits() && !overlaps;
    const std::initializer_list<std::pair<const char*, bool>> uses{
        {"sums", takes(RecipeKey::Sums)},
        {"reveals fleet", takes(RecipeKey::Reveals)},
        {"clues", takes(RecipeKey::ClueCount)},
        {"longest", takes(RecipeKey::Longest)},
        {"grids", overlaps},
        {"givens blanks symmetry pencil_marks", traits.has_digits},
        {"symbols", traits.has_digits && !traits.needs_numbers},
        {"pattern shade_givens", is_plain_grid},
        {"word word_in", is_plain_grid && !traits.needs_numbers}};
    Strings unused;
    for (const auto& [keys, is_used] : uses) {
        if (!is_used) {
            std::ranges::copy(words_of(keys), std::back_inserter(unused));
        }
    }
    return unused;
}

}  // namespace

const Levels& levels_on_offer() {
    static const Levels levels = default_levels();
    return levels;
}

Json list_kinds(State& /*state*/, const Call& call) {
    const Wording wording(call.text("language"));
    Json kinds = Json::array();
    for (const Kind* kind : all_kinds()) {
        const std::string name(kind->traits().name);
        const Puzzle usual{.kind = name, .size = 9};
        kinds.push_back({{"name", name},
                         {"title", kind_title(usual, wording)},
                         {"rules", rules_for(usual, "short", wording, {})}});
    }
    return kinds;
}

Json describe_kind(State& /*state*/, const Call& call) {
    const Kind& kind = kind_named(call.text("name"));
    const KindTraits& traits = kind.traits();
    const std::string name(traits.name);
    Json sizes = Json::object();
    for (int size = 1; size <= kMaxSize; ++size) {
        if (const Strings levels = levels_of(name, size); !levels.empty()) {
            sizes[std::to_string(size)] = levels;
        }
    }
    Strings partners;
    for (const Kind* other : all_kinds()) {
        const std::string rule(other->traits().name);
        const auto join = [&] { resolve({.kind = joined({name, rule}, "+")}, levels_on_offer()); };
        if (name != kClassic && rule != kClassic && !has_rule(name, rule) && is_accepted(join)) {
            partners.push_back(rule);
        }
    }
    return {{"usualSize", traits.usual_size},
            {"levels", sizes},
            {"partners", partners},
            {"techniques", techniques_json(kind)},
            {"unusedKeys", unused_keys(kind)}};
}

}  // namespace gridpress::workbench
