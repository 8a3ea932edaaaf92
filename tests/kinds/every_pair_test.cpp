// Any two rules give a sound puzzle, or are refused before any dealing.
#include <set>

#include <fmt/format.h>

#include "formats/reading.hpp"
#include "formats/record.hpp"
#include "kinds/dealing.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

Strings all_pairs() {
    Strings pairs;
    for (const Kind* one : all_kinds()) {
        for (const Kind* other : all_kinds()) {
            if (one->traits().name < other->traits().name) {
                pairs.push_back(fmt::format("{}+{}", one->traits().name, other->traits().name));
            }
        }
    }
    return pairs;
}

/// A fleet is a puzzle apart, which the digits do not need.
void check_each_rule_is_needed(const Kind& kind, const Puzzle& puzzle) {
    for (const Rule* rule : kind.rules()) {
        if (rule->traits().must_matter) {
            std::vector<const Rule*> others = kind.rules();
            std::erase(others, rule);
            Budget budget(1'000'000);
            CHECK(kind.solve_with_only(others, puzzle, 2, budget).status() == Status::Multiple);
        }
    }
}

/// No cell has two paths or badges, and none that has one has a given.
void check_marks_are_apart(const Kind& kind, const Puzzle& puzzle) {
    std::multiset<Cell> used;
    for (const Clue& clue : puzzle.clues) {
        const RuleTraits& traits = kind.rule_of(clue.name)->traits();
        if (traits.has_shape(ClueShape::Path) || traits.has_shape(ClueShape::Single)) {
            used.insert(clue.cells.begin(), clue.cells.end());
        }
    }
    CHECK(std::ranges::adjacent_find(used) == used.end());
    CHECK(std::ranges::none_of(used, [&](Cell cell) { return puzzle.givens[cell] != 0; }));
}

}  // namespace

TEST_CASE("every pair of rules gives a sound puzzle or a refusal before any dealing") {
    Random random(5);
    int sound = 0;
    for (const std::string& name : all_pairs()) {
        INFO(name);
        Recipe recipe;
        const std::string refused = refusal([&] {
            const Kind& kind = kind_named(name);
            recipe = shipped_levels().find(name, 9, "easy");
            kind.validate(recipe);
        });
        if (!refused.empty()) {
            CHECK_HAS(refused, "hint: ");
            continue;
        }
        const Kind& kind = kind_named(name);
        const Puzzle puzzle = deal(recipe, shipped_levels(), 1, 0);
        CHECK(refusal([&] { confirm(puzzle); }).empty());
        CHECK(parse_record(record_text(puzzle), {}) == puzzle);
        CHECK(kind.family(disguised(puzzle, random)) == puzzle.family);
        check_each_rule_is_needed(kind, puzzle);
        check_marks_are_apart(kind, puzzle);
        if (!puzzle.fleet && puzzle.grids.empty()) {
            CHECK(ids_of(puzzles_in(fpuzzles_link(puzzle))) == ids_of({puzzle}));
        }
        ++sound;
    }
    CHECK(sound >= 180);
}

}  // namespace gridpress::test
