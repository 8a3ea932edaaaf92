// Which puzzles and which recipes a kind accepts.
#include <algorithm>

#include <fmt/core.h>

#include "engine/ladder.hpp"
#include "kinds/clue_counts.hpp"
#include "kinds/hidden_word.hpp"
#include "kinds/kind.hpp"
#include "kinds/patterns.hpp"
#include "kinds/scarce_grids.hpp"
#include "kinds/ship_rule.hpp"
#include "model/clue_fields.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {
namespace {

void expect_field(const Kind& kind, std::string_view field, bool wanted, bool present) {
    if (wanted && !present) {
        throw Error(fmt::format("{} puzzles need `{}`", kind.traits().name, field),
                    "add it, or correct `kind`");
    }
    if (present && !wanted) {
        throw Error(fmt::format("{} puzzles have no `{}`", kind.traits().name, field),
                    "remove it, or correct `kind`");
    }
}

const ClueSort* sort_named(const Kind& kind, std::string_view name) {
    const Rule* rule = kind.rule_of(name);
    return rule == nullptr ? nullptr
                           : &*std::ranges::find(rule->traits().clues, name, &ClueSort::name);
}

/// A rule that says "every dot is shown" has told the reader something even if there is no dot.
void expect_some_clue(const Kind& kind, const Rule& rule, const Puzzle& puzzle) {
    const std::vector<ClueSort>& sorts = rule.traits().clues;
    const auto is_used = [&](const ClueSort& sort) {
        return puzzle.has_clue(sort.name) || std::ranges::count(puzzle.complete, sort.name) > 0;
    };
    if (!sorts.empty()) {
        expect_field(kind, clue_fields::key_for(sorts.front().name), true,
                     std::ranges::any_of(sorts, is_used));
    }
}

void validate_clue(const Kind& kind, const Clue& clue, int size) {
    const ClueSort* sort = sort_named(kind, clue.name);
    const std::string_view field = clue_fields::key_for(clue.name);
    if (field != clue_fields::kSharedKey) {
        // The reader of a field of its own knows the shape, and has checked it.
        return expect_field(kind, field, sort != nullptr, true);
    }
    if (sort == nullptr) {
        throw Error(
            fmt::format("{} puzzles have no clue `{}`", kind.traits().name, excerpt(clue.name)),
            "remove it, or correct `kind`");
    }
    if (sort->may_be_endless && clue.cells.size() > 2) {
        for (std::size_t i = 1; i < clue.cells.size(); ++i) {
            expect_shape({clue.cells[i - 1], clue.cells[i]}, sort->shape, size, clue.name);
        }
    } else {
        expect_shape(clue.cells, sort->shape, size, clue.name);
    }
    const bool is_sum = sort->shape == ClueShape::Area || sort->shape == ClueShape::Diagonal;
    if (is_sum && !clue.value) {
        throw Error(fmt::format("each `{}` needs a `value`", clue.name), "add it");
    }
    if (!is_sum && sort->shape != ClueShape::Line && clue.value) {
        throw Error(fmt::format("the clue `{}` takes no `value`", clue.name), "remove it");
    }
}

void expect_one_mark_an_edge(const Kind& kind, const Puzzle& puzzle) {
    std::map<CellPair, std::string_view> marked;
    for (const Clue& clue : puzzle.clues) {
        if (sort_named(kind, clue.name)->shape != ClueShape::Pair) {
            continue;
        }
        const CellPair edge = std::minmax(clue.cells[0], clue.cells[1]);
        if (const auto [earlier, is_new] = marked.emplace(edge, clue.name); !is_new) {
            throw Error(
                fmt::format("there are two marks between {} and {}: `{}` and `{}`",
                            cell_name(edge.first, puzzle.size), cell_name(edge.second, puzzle.size),
                            earlier->second, clue.name),
                "keep one, as only one can be printed there");
        }
    }
}

/// Throws for a name that the kind does not know.
Technique technique_named(const Kind& kind, const std::string& name) {
    std::vector<Technique> known;
    for (const LadderEntry& entry : ladder()) {
        known.push_back(entry.technique);
    }
    for (const Rule* rule : kind.rules()) {
        std::ranges::copy(rule->traits().techniques, std::back_inserter(known));
    }
    const auto technique = std::ranges::find(known, name, &Technique::name);
    if (technique == known.end()) {
        Strings names;
        for (const Technique& other : known) {
            names.emplace_back(other.name);
        }
        throw Error(
            fmt::format("unknown technique `{}` for {} puzzles", excerpt(name), kind.traits().name),
            suggestion(name, names));
    }
    return *technique;
}

void validate_technique(const Kind& kind, const Recipe& recipe, const std::string& name) {
    const Technique technique = technique_named(kind, name);
    if (technique.rung > recipe.rungs.most) {
        const int rung = static_cast<int>(technique.rung);
        throw Error(fmt::format("{} is too hard for this level", name),
                    fmt::format("choose a harder level, or set `rung: {}`", rung));
    }
    if (technique.fleet_rung > recipe.fleet_rungs.most) {
        const std::string_view rung = fleet_rung_name(technique.fleet_rung);
        throw Error(fmt::format("{} is too hard for this level", name),
                    fmt::format("choose a harder level, or set `fleet: {}`", rung));
    }
    if (technique.rung != Rung::None && !kind.traits().has_digits) {
        throw Error(fmt::format("{} puzzles have no digits to use {} on", kind.traits().name, name),
                    "name a technique for ships");
    }
}

void validate_techniques(const Kind& kind, const Recipe& recipe) {
    for (const std::string& name : recipe.techniques) {
        validate_technique(kind, recipe, name);
    }
    const TechniqueLimit limit = kind.limit_to(recipe.techniques);
    const Reach top = limit.top();
    if ((top.digits != Rung::None && top.digits < recipe.rungs.least) ||
        (top.fleet != FleetRung::None && top.fleet < recipe.fleet_rungs.least)) {
        throw Error(fmt::format("{} puzzles need something harder than {}", recipe.description(),
                                joined(recipe.techniques, ", ")),
                    "choose an easier level, or leave the level out");
    }
    if (!limit.allows(recipe.technique)) {
        throw Error(
            fmt::format("`technique` asks for {}, which `techniques` leaves out", recipe.technique),
            "add it to `techniques`");
    }
}

void validate_givens(const Kind& kind, const Recipe& recipe) {
    const int cells = cells_in(recipe.grids, recipe.size);
    int fewest = cells;
    for (const Rule* rule : kind.rules()) {
        fewest = std::min(fewest, rule->fewest_givens(recipe.size));
    }
    if (recipe.givens.most < fewest || recipe.givens.most >= cells) {
        throw Error(fmt::format("{} puzzles cannot have {} givens", recipe.description(),
                                range_text(recipe.givens)),
                    fmt::format("ask for {} to {}", fewest, cells - 1));
    }
    const bool only_odd = recipe.givens.least == recipe.givens.most && recipe.givens.least % 2 == 1;
    const bool in_pairs =
        recipe.symmetry == Symmetry::HalfTurn || recipe.symmetry == Symmetry::Mirror;
    if (only_odd && in_pairs && recipe.size % 2 == 0) {
        throw Error(fmt::format("with this symmetry givens come in pairs, so there cannot be {}",
                                recipe.givens.least),
                    "ask for an even number, or for symmetry `none`");
    }
}

}  // namespace

void Kind::validate(const Puzzle& puzzle) const {
    expect_field(*this, "givens", traits_.has_digits, puzzle.has_digits());
    bool has_regions = false;
    for (const Rule* rule : rules_) {
        expect_some_clue(*this, *rule, puzzle);
        has_regions = has_regions || rule->traits().has_regions;
    }
    expect_field(*this, "fleet", ships_ != nullptr || has_separate_fleet_,
                 puzzle.fleet.has_value());
    if (puzzle.fleet) {
        expect_field(*this, "fleet.digits",
                     ships_ != nullptr && ships_->layers() == ShipsAndDigits::Linked,
                     !puzzle.fleet->digits.empty());
    }
    expect_field(*this, "regions", has_regions, !puzzle.regions.empty());
    for (const Clue& clue : puzzle.clues) {
        validate_clue(*this, clue, puzzle.size);
    }
    expect_one_mark_an_edge(*this, puzzle);
    for (const std::string& name : puzzle.techniques) {
        technique_named(*this, name);
    }
    for (const std::string& name : puzzle.complete) {
        const ClueSort* sort = sort_named(*this, name);
        if (sort == nullptr || !sort->may_be_complete) {
            throw Error(fmt::format("`complete` cannot list `{}` for {} puzzles", excerpt(name),
                                    traits_.name),
                        "remove it, or correct `kind`");
        }
    }
    if (puzzle.has_digits() && puzzle.regions.empty()) {
        required_box_shape(puzzle.size);
    }
    for (const Rule* rule : rules_) {
        rule->validate_puzzle(puzzle);
    }
    validate_word(*this, puzzle);
}

void Kind::validate(const Recipe& recipe) const {
    validate_word(*this, recipe);
    validate_pattern(*this, recipe);
    if (traits_.has_digits) {
        required_box_shape(recipe.size);
    } else if (recipe.givens.most > 0) {
        throw Error(fmt::format("{} puzzles have no givens", traits_.name), "leave `givens` out");
    }
    if (!traits_.sizes.contains(recipe.size)) {
        throw Error(fmt::format("{} is not dealt in size {}", traits_.name, recipe.size),
                    "choose size " + range_text(traits_.sizes));
    }
    if (!recipe.grids.empty() && arrangement_of(name_) == nullptr) {
        throw Error(fmt::format("{} puzzles have a single grid", traits_.name),
                    fmt::format("leave `grids` out, or use the kind `{}`",
                                named_arrangements().back().name));
    }
    validate_givens(*this, recipe);
    const auto only_with = [&](bool asked, const char* name, RecipeKey key) {
        const auto takes_it = [&](const Rule* rule) { return rule->traits().takes(key); };
        if (asked && std::ranges::none_of(rules_, takes_it)) {
            throw Error(fmt::format("`{}` means nothing for {} puzzles", name, traits_.name),
                        fmt::format("leave `{}` out", name));
        }
    };
    only_with(recipe.sums.has_value(), "sums", RecipeKey::Sums);
    only_with(recipe.reveals.has_value(), "reveals", RecipeKey::Reveals);
    only_with(recipe.clues.has_value(), "clues", RecipeKey::ClueCount);
    only_with(recipe.longest.has_value(), "longest", RecipeKey::Longest);
    if (!recipe.technique.empty()) {
        validate_technique(*this, recipe, recipe.technique);
    }
    validate_techniques(*this, recipe);
    validate_clue_counts(*this, recipe);
    expect_some_grid(*this, recipe.size);
}

}  // namespace gridpress
