#include "kinds/kind.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "engine/digger.hpp"
#include "engine/fleet/fleet_techniques.hpp"
#include "engine/ladder.hpp"
#include "engine/rating.hpp"
#include "engine/search.hpp"
#include "verify/plain_digits.hpp"

namespace gridpress {
namespace {

void validate_technique(const Recipe& recipe, const KindTraits& traits) {
    Strings names;
    for (const Technique& technique : fleet_techniques::kAll) {
        if (traits.has(Field::Fleet) && technique.name == recipe.technique) {
            return;
        }
    }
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
    const Fields present = fields_of(puzzle);
    const auto first_name = [](Fields set) { return field_name(static_cast<Field>(set.first())); };
    if (const Fields lacking = traits_.clues - present; !lacking.empty()) {
        throw Error(fmt::format("a {} puzzle needs `{}`", traits_.name, first_name(lacking)),
                    "add it, or correct `kind`");
    }
    if (const Fields foreign = present - traits_.clues; !foreign.empty()) {
        throw Error(fmt::format("a {} puzzle has no `{}`", traits_.name, first_name(foreign)),
                    "remove it, or correct `kind`");
    }
    if (puzzle.has_digits() && puzzle.regions.empty()) {
        required_box_shape(puzzle.size);
    }
}

void Kind::validate(const Recipe& recipe) const {
    if (traits_.has(Field::Givens)) {
        required_box_shape(recipe.size);
    } else if (recipe.givens.most > 0) {
        throw Error(fmt::format("{} puzzles have no givens", traits_.name), "leave `givens` out");
    }
    if (!traits_.sizes.contains(recipe.size)) {
        throw Error(fmt::format("{} is not dealt in size {}", traits_.name, recipe.size),
                    "choose size " + range_text(traits_.sizes));
    }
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
    const auto only_with = [&](bool asked, const char* key, Fields needed) {
        if (asked && !traits_.clues.meets(needed)) {
            throw Error(fmt::format("`{}` means nothing for {} puzzles", key, traits_.name),
                        fmt::format("leave `{}` out", key));
        }
    };
    only_with(recipe.sums.has_value(), "sums", fields({Field::Sums}));
    only_with(recipe.reveals.has_value(), "reveals", fields({Field::Fleet}));
    only_with(recipe.clues.has_value(), "clues",
              fields({Field::Thermos, Field::Arrows, Field::Views, Field::ShipDigits}));
    only_with(recipe.longest.has_value(), "longest",
              fields({Field::Thermos, Field::Arrows, Field::Cages}));
    if (!recipe.technique.empty()) {
        validate_technique(recipe, traits_);
    }
}

int Kind::fewest_givens(int size) const {
    if (traits_.clues_matter || !traits_.has(Field::Givens)) {
        return 0;
    }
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

SolverRules Kind::rules(const Puzzle& puzzle) const {
    return {.topology = Topology::standard(puzzle.size)};
}

Verdict Kind::solve(const Puzzle& puzzle, int cap, Budget& budget) const {
    return search(rules(puzzle), puzzle.givens, cap, budget);
}

SolverRules Kind::bare_rules(int size) const {
    return {.topology = Topology::standard(size)};
}

plain::DigitRules Kind::plain_rules(const Puzzle& puzzle) const {
    return plain::sudoku_rules(puzzle.size);
}

Verdict Kind::verify(const Puzzle& puzzle) const {
    return plain::solve_digits(plain_rules(puzzle), puzzle.givens);
}

double Kind::rating(const Puzzle& puzzle, const Path& /*path*/) const {
    const SolverRules bound = rules(puzzle);
    return explainer_rating(bound, Board(*bound.topology, puzzle.givens));
}

Path Kind::path(const Puzzle& puzzle, Reach reach) const {
    const SolverRules bound = rules(puzzle);
    return solve_with_steps(bound, Board(*bound.topology, puzzle.givens), reach.digits);
}

Puzzle Kind::blank(int size, Random& random, Budget& budget) const {
    budget.spend(std::int64_t{size} * size * size / 16);
    return {.kind = std::string(traits_.name),
            .size = size,
            .solution = random_solution({.topology = Topology::standard(size)}, random)};
}

std::optional<Puzzle> Kind::clued(const Recipe& recipe, Random& random, Budget& budget) const {
    return blank(recipe.size, random, budget);
}

bool Kind::needs_its_clues(const Puzzle& puzzle, Budget& budget) const {
    return search(bare_rules(puzzle.size), puzzle.givens, 2, budget).status() == Status::Multiple;
}

std::optional<Puzzle> Kind::attempt(const Recipe& recipe, Random& random, Budget& budget) const {
    std::optional<Puzzle> puzzle = clued(recipe, random, budget);
    const auto givens =
        puzzle ? dig({rules(*puzzle), puzzle->solution, {}}, recipe, random, budget) : std::nullopt;
    if (!givens) {
        return std::nullopt;
    }
    puzzle->givens = *givens;
    return !traits_.clues_matter || needs_its_clues(*puzzle, budget) ? puzzle : std::nullopt;
}

Figure Kind::figure(const Puzzle& puzzle, Role role) const {
    Figure figure{.size = puzzle.size,
                  .regions = puzzle.regions.empty() ? box_regions(puzzle.size) : puzzle.regions,
                  .has_irregular_regions = !puzzle.regions.empty()};
    const Grid& shown = role == Role::Puzzle ? puzzle.givens : puzzle.solution;
    for (Cell cell = 0; cell < static_cast<int>(shown.size()); ++cell) {
        if (shown[cell] != 0) {
            figure.digits.push_back({cell, shown[cell], puzzle.givens[cell] != 0});
        }
    }
    return figure;
}

}  // namespace gridpress
