#include "kinds/kind.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "engine/digger.hpp"
#include "engine/ladder.hpp"
#include "engine/search.hpp"
#include "verify/plain_digits.hpp"

namespace gridpress {
namespace {

void expect_field(std::string_view kind, std::string_view field, bool wanted, bool present) {
    if (wanted && !present) {
        throw Error(fmt::format("a {} puzzle needs `{}`", kind, field),
                    "add it, or correct `kind`");
    }
    if (present && !wanted) {
        throw Error(fmt::format("a {} puzzle has no `{}`", kind, field),
                    "remove it, or correct `kind`");
    }
}

void validate_technique(const Recipe& recipe) {
    Strings names;
    for (const LadderEntry& entry : ladder()) {
        names.emplace_back(entry.technique.name);
        if (entry.technique.name != recipe.technique) {
            continue;
        }
        const int rung = static_cast<int>(entry.technique.rung);
        if (entry.technique.rung <= recipe.rungs.most) {
            return;
        }
        throw Error(
            fmt::format("{} is on rung {}, above this level's highest", recipe.technique, rung),
            fmt::format("set `rung: {}`", rung));
    }
    throw Error(fmt::format("unknown technique `{}`", excerpt(recipe.technique)),
                suggestion(recipe.technique, names));
}

}  // namespace

void Kind::validate(const Puzzle& puzzle) const {
    box_regions(puzzle.size);
    expect_field(traits_.name, "givens", true, !puzzle.givens.empty());
    expect_field(traits_.name, "sums", traits_.has_sums, puzzle.sums.has_value());
    expect_field(traits_.name, "fleet", traits_.has_fleet, puzzle.fleet.has_value());
}

void Kind::validate(const Recipe& recipe) const {
    box_regions(recipe.size);
    const int cells = recipe.size * recipe.size;
    const int fewest = fewest_givens(recipe.size);
    if (recipe.givens.most < fewest || recipe.givens.most >= cells) {
        throw Error(fmt::format("a {} puzzle cannot have {} givens", recipe.description(),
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
    if (recipe.sums && !traits_.has_sums) {
        throw Error(fmt::format("{} puzzles have no sums", traits_.name), "leave `sums` out");
    }
    if (recipe.reveals && !traits_.has_fleet) {
        throw Error(fmt::format("{} puzzles have no reveals", traits_.name), "leave `reveals` out");
    }
    if (!recipe.technique.empty()) {
        validate_technique(recipe);
    }
}

int Kind::fewest_givens(int size) const {
    // Proved for these sizes; on larger grids all digits but one must at least appear.
    switch (size) {
        case 4:
            return 4;
        case 6:
            return 8;
        case 8:
            return 14;
        case 9:
            return 17;
        default:
            return size - 1;
    }
}

Rules Kind::rules(const Puzzle& puzzle) const {
    return {.geometry = Geometry::standard(puzzle.size)};
}

Verdict Kind::solve(const Puzzle& puzzle, int cap, Budget& budget) const {
    const Rules bound = rules(puzzle);
    return search(bound, Board(*bound.geometry, puzzle.givens), cap, budget);
}

Verdict Kind::verify(const Puzzle& puzzle) const {
    return plain::solve_digits(plain::sudoku_rules(puzzle.size), puzzle.givens);
}

Path Kind::path(const Puzzle& puzzle, Reach reach) const {
    const Rules bound = rules(puzzle);
    return walk(bound, Board(*bound.geometry, puzzle.givens), reach.digits);
}

Puzzle Kind::blank(int size, Random& random, Budget& budget) const {
    budget.spend(std::int64_t{size} * size * size / 16);
    return {.kind = std::string(traits_.name),
            .size = size,
            .solution = random_solution({.geometry = Geometry::standard(size)}, random)};
}

std::optional<Puzzle> Kind::attempt(const Recipe& recipe, Random& random, Budget& budget) const {
    Puzzle puzzle = blank(recipe.size, random, budget);
    const auto givens = dig({rules(puzzle), puzzle.solution, {}}, recipe, random, budget);
    if (!givens) {
        return std::nullopt;
    }
    puzzle.givens = *givens;
    return puzzle;
}

Figure Kind::figure(const Puzzle& puzzle, Role role) const {
    Figure figure{.size = puzzle.size, .regions = box_regions(puzzle.size)};
    const Grid& shown = role == Role::Puzzle ? puzzle.givens : puzzle.solution;
    for (Cell cell = 0; cell < static_cast<int>(shown.size()); ++cell) {
        if (shown[cell] != 0) {
            figure.digits.push_back({cell, shown[cell], puzzle.givens[cell] != 0});
        }
    }
    return figure;
}

}  // namespace gridpress
