#include "kinds/patterns.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/pattern_search.hpp"
#include "kinds/hidden_word.hpp"
#include "kinds/judging.hpp"

namespace gridpress {
namespace {

/// Two empty rows that pass through the same boxes could always change places. So could columns.
void expect_no_exchangeable_lines(const Pattern& pattern) {
    const BoxShape box = required_box_shape(pattern.size);
    for (const HouseType type : {HouseType::Row, HouseType::Column}) {
        const int in_a_box = type == HouseType::Row ? box.rows : box.columns;
        int last_empty = -1;
        for (int line = 0; line < pattern.size; ++line) {
            if (CellSet::of(line_cells({type, line}, pattern.size)).meets(pattern.cells)) {
                continue;
            }
            if (last_empty >= 0 && last_empty / in_a_box == line / in_a_box) {
                throw Error(
                    fmt::format("the pattern `{}` leaves {} {} and {} empty, so they could change "
                                "places and no puzzle would have just one solution",
                                pattern.name, type == HouseType::Row ? "rows" : "columns",
                                last_empty + 1, line + 1),
                    "put a `#` in one of the two");
            }
            last_empty = line;
        }
    }
}

void expect_tint_to_be_free(const Kind& kind, int size) {
    for (const Rule* rule : kind.rules()) {
        if (!rule->extra_houses(size).empty()) {
            throw Error(fmt::format("shaded cells already have a meaning in {} puzzles",
                                    kind.traits().name),
                        "leave `shade_givens` out");
        }
    }
}

}  // namespace

void validate_pattern(const Kind& kind, const Recipe& recipe) {
    if (!recipe.pattern) {
        return;
    }
    const Pattern& pattern = *recipe.pattern;
    if (!kind.has_one_grid_of_digits() || !recipe.grids.empty()) {
        throw Error(fmt::format("a pattern suits only one grid with no ships, so not {} puzzles",
                                kind.traits().name),
                    "leave `pattern` out, or choose another kind");
    }
    if (pattern.size != recipe.size) {
        throw Error(fmt::format("the pattern `{0}` is {1}x{1}, but the grid is {2}x{2}",
                                pattern.name, pattern.size, recipe.size),
                    fmt::format("set `size` to {0}, or choose a pattern of {1} rows and columns",
                                pattern.size, recipe.size));
    }
    const int cells = recipe.size * recipe.size;
    int fewest = cells;
    for (const Rule* rule : kind.rules()) {
        fewest = std::min(fewest, std::max(1, rule->fewest_givens(recipe.size)));
    }
    if (const int count = pattern.cells.size(); count < fewest || count == cells) {
        throw Error(fmt::format("the pattern `{}` has {}, and no {}x{} {} puzzle has so {}",
                                pattern.name, counted(count, "given"), recipe.size, recipe.size,
                                kind.traits().name, count < fewest ? "few" : "many"),
                    fmt::format("mark about a third of the {} cells with `#`", cells));
    }
    if (kind.traits().symmetries.lines == SymmetryGroup::Lines::Reorder &&
        !kind.traits().clues_matter) {
        expect_no_exchangeable_lines(pattern);
    }
    if (recipe.shades_givens) {
        expect_tint_to_be_free(kind, recipe.size);
    }
}

bool give_pattern(const Kind& kind, Puzzle& puzzle, const Recipe& recipe, Random& random,
                  Budget& budget) {
    const Pattern& pattern = recipe.pattern.value();
    puzzle.pattern = pattern.name;
    puzzle.shades_givens = recipe.shades_givens;
    const auto accepts = [&](const Grid& solution) {
        budget.spend(std::ssize(solution));
        puzzle.solution = solution;
        puzzle.givens = only_in(pattern.cells, solution);
        puzzle.grade = grade_of(puzzle);
        return recipe.met_by(puzzle);
    };
    const bool has_diagonal_word = puzzle.word && is_diagonal(puzzle.word->cells);
    const PatternInput input{kind.dealing_rules(puzzle, recipe), puzzle.solution, pattern.cells,
                             has_diagonal_word ? CellSet::of(puzzle.word->cells) : CellSet(),
                             accepts};
    return fit_pattern(input, recipe.rungs, random, budget).has_value();
}

Error pattern_refusal(const Kind& kind, const Recipe& recipe) {
    const Pattern& pattern = recipe.pattern.value();
    const int count = pattern.cells.size();
    const int cells = recipe.size * recipe.size;
    std::string hint = "add a `#` or two where the picture is emptiest";
    // Few givens make it no easier to find a puzzle that singles alone can finish.
    bool easier_level_helps = recipe.rungs.least > Rung::NakedSingles;
    if (kind.traits().clues_matter && 4 * count > cells) {
        hint = "so many givens leave this kind's own rules little to do: use fewer `#`";
        easier_level_helps = recipe.rungs.least > Rung::HiddenSingles;
    } else if (2 * count >= cells) {
        hint = "thin out the picture's solid parts, and spread its `#` over all the boxes";
        easier_level_helps = recipe.rungs.least > Rung::HiddenSingles;
    }
    if (easier_level_helps) {
        hint += ", or choose an easier level";
    }
    if (!recipe.technique.empty()) {
        hint += ", or do without " + recipe.technique;
    }
    return Error(fmt::format("found no {} puzzle with the {} of the pattern `{}`",
                             recipe.description(), counted(count, "given"), pattern.name),
                 hint);
}

Pattern pattern_of_givens(const Puzzle& puzzle) {
    Pattern pattern{puzzle.pattern, puzzle.size};
    for (Cell cell = 0; cell < std::ssize(puzzle.givens); ++cell) {
        if (puzzle.givens[cell] != 0) {
            pattern.cells.insert(cell);
        }
    }
    return pattern;
}

Variation variation_keeping_picture(const Kind& kind, const Puzzle& puzzle, Random& random) {
    const SymmetryGroup symmetries = kind.traits().symmetries;
    std::vector<Variation> keeping = arrangements(puzzle.size, symmetries.lines);
    std::erase_if(keeping, [&](const Variation& variation) {
        const Grid moved = varied_grid(puzzle.givens, variation);
        return !std::ranges::equal(moved, puzzle.givens, [](Digit one, Digit other) {
            return (one == 0) == (other == 0);
        });
    });
    Variation variation = random.pick(keeping);
    variation.digits = random_variation(puzzle.size, symmetries, false, random).digits;
    return variation;
}

}  // namespace gridpress
