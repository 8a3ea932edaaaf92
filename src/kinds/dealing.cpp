#include "kinds/dealing.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "engine/digger.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"

namespace gridpress {
namespace {

/// A few seconds of work, and thirty times what the slowest shipped level needs on average.
constexpr std::int64_t kDealingBudget = 5'000'000;

std::string what_to_relax(const Recipe& recipe) {
    const bool plentiful = 2 * recipe.givens.least > recipe.size * recipe.size * 9 / 10;
    Strings ways;
    if (kind_named(recipe.kind).traits().has(Field::Givens)) {
        ways.emplace_back(plentiful ? "allow fewer givens" : "allow more givens");
    }
    if (recipe.clues) {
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
    return joined(ways, ", ") + ", or choose another level";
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

}  // namespace

Puzzle deal(const Recipe& recipe, const Levels& levels, Seed seed, std::uint64_t index) {
    const Kind& kind = kind_named(recipe.kind);
    Random random(derived(derived(seed, recipe.key()), index));
    Budget budget(kDealingBudget);
    while (!budget.exhausted()) {
        std::optional<Puzzle> puzzle = kind.attempt(recipe, random, budget);
        if (!puzzle) {
            continue;
        }
        // The label rests on the grader's own reading of the finished puzzle, not on the digging.
        budget.spend(std::int64_t{recipe.size} * recipe.size);
        puzzle->grade = grade_of(*puzzle);
        if (!recipe.met_by(*puzzle)) {
            continue;
        }
        puzzle->level = recipe.level.empty() ? levels.level_of(*puzzle) : recipe.level;
        puzzle->family = family_of(*puzzle, kind.traits().symmetries);
        return *puzzle;
    }
    throw Error(fmt::format("found no {} puzzle with {} givens{}", recipe.description(),
                            range_text(recipe.givens),
                            recipe.sums ? " and " + counted(*recipe.sums, "sum") : ""),
                what_to_relax(recipe));
}

Puzzle disguised(const Puzzle& starter, Random& random) {
    const SymmetryGroup symmetries = kind_named(starter.kind).traits().symmetries;
    // A 4x4 has too few tidy arrangements to go round a class.
    const bool tidy = starter.size > 4 && has_half_turn_symmetry(starter);
    Puzzle copy = varied(starter, random_variation(starter.size, symmetries, tidy, random));
    copy.grade = grade_of(copy);
    return copy;
}

}  // namespace gridpress
