#include <algorithm>

#include "kinds/rule.hpp"
#include "kinds/rules/killer/cage_steps.hpp"
#include "kinds/rules/killer/caging.hpp"
#include "kinds/rules/killer/plain_cages.hpp"
#include "kinds/rules/killer/some_cages.hpp"

namespace gridpress {
namespace {

int longest_cage(const Recipe& recipe) {
    return std::min(recipe.longest.value_or(4), recipe.size);
}

/// The digits in a cage differ, and add up to its value. A clue's cells are in rising order.
class Killer : public Rule {
public:
    Killer()
        : Rule({.name = "killer",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Reverse},
                .clues = {{kCageClue, ClueShape::Area}},
                .techniques = {kCageLast, kCageRepeat, kCageCombinations, kCageNeeds,
                               kCageLeastMost, kCageFillings, kCageMoreCombinations,
                               kCageMoreFillings, kLoneInnie, kCageAllWays, kCageLocked, kInnies},
                .recipe_keys = {RecipeKey::Longest},
                .needs_numbers = true}) {}

    void validate_puzzle(const Puzzle& puzzle) const override {
        CellSet caged;
        for (const Cage& cage : cages_of(puzzle)) {
            const CellSet cells = CellSet::of(cage.cells);
            if (cells.meets(caged)) {
                throw Error(cell_name((cells & caged).first(), puzzle.size) + " is in two cages",
                            "take it out of one");
            }
            caged |= cells;
        }
    }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        std::ranges::move(
            cage_techniques(*rules.topology, cages_of(puzzle), rules.reads_clues_in_full),
            std::back_inserter(rules.constraints));
    }

    void constrain_search(const Puzzle& puzzle, SolverRules& rules) const override {
        std::ranges::move(cage_pruning(*rules.topology, cages_of(puzzle)),
                          std::back_inserter(rules.constraints));
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        restate_cages(cages_of(puzzle), rules);
    }

    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& /*budget*/) const override {
        const int longest = longest_cage(request.recipe);
        return add_cages(puzzle, {{2, longest}, longest, request.recipe.shape_symmetry}, random) &&
               (!request.count || keep_some_cages(puzzle, *request.count, request, random));
    }

    [[nodiscard]] bool can_tune() const override { return true; }

    /// Smaller cages have fewer fillings.
    void ease(Puzzle& puzzle, Cell stuck, const Recipe& recipe, Random& random) const override {
        const int longest = longest_cage(recipe);
        redraw_cages(puzzle, stuck, {{2, std::max(2, longest - 1)}, longest, recipe.shape_symmetry},
                     random);
    }

    void harden(Puzzle& puzzle, const Recipe& recipe, Random& random) const override {
        const int longest = longest_cage(recipe);
        redraw_cages(puzzle, random.below(puzzle.size * puzzle.size),
                     {{std::min(3, longest), longest}, longest, recipe.shape_symmetry}, random);
    }

    void adjust(Clue& clue, const Variation& variation) const override {
        std::sort(clue.cells.begin(), clue.cells.end());
        if (variation.reverses_digits()) {
            const auto ends = static_cast<int>(variation.rows.size()) + 1;
            clue.value = static_cast<int>(clue.cells.size()) * ends - *clue.value;
        }
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int size) const override {
        if (!is_connected(CellSet::of(clue.cells), size)) {
            throw Error("the cage of " + cell_name(clue.cells.front(), size) +
                            " is in pieces, which no outline can show",
                        "join its cells side to side");
        }
        return {OutlineMark{clue.cells, *clue.value}};
    }

    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        figure.tinted = cages_of(puzzle).front().cells;
        figure.caption = {{"sum", addition_text(figure.tinted, puzzle.solution)}};
    }
};

}  // namespace

const Rule& killer_rule() {
    static const Killer rule;
    return rule;
}

}  // namespace gridpress
