#include <algorithm>

#include "kinds/path_clues.hpp"
#include "kinds/rule.hpp"
#include "kinds/rules/thermo/thermo_steps.hpp"
#include "model/clue_fields.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kThermoClue = clue_fields::kThermos.clue;

/// The nearer a digit is to either end, the fewer places the thermos leave it.
void hurry_extreme_digits(int size, SolverRules& rules) {
    for (Digit digit = 1; digit <= size; ++digit) {
        rules.urgency[digit] = 2 * std::abs(2 * digit - size - 1);
    }
}

/// Digits rise along each thermometer. A clue's cells run from the bulb to the tip.
class Thermo : public Rule {
public:
    Thermo()
        : Rule({.name = "thermo",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Reverse},
                .clues = {{kThermoClue, ClueShape::Path}},
                .techniques = {kThermoSqueeze, kThermoRoom, kThermoOrder},
                .recipe_keys = {RecipeKey::ClueCount, RecipeKey::Longest},
                .needs_numbers = true}) {}

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override {
        expect_room_for_paths(recipe, count);
    }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        if (rules.reads_clues_in_full) {
            return constrain_search(puzzle, rules);
        }
        hurry_extreme_digits(puzzle.size, rules);
        for (const Clue& thermo : clues_named(puzzle.clues, kThermoClue)) {
            add_thermo_steps(thermo.cells, rules);
        }
    }

    void constrain_search(const Puzzle& puzzle, SolverRules& rules) const override {
        hurry_extreme_digits(puzzle.size, rules);
        for (const Clue& thermo : clues_named(puzzle.clues, kThermoClue)) {
            add_thermo_pruning(thermo.cells, rules);
        }
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        for (const Clue& thermo : clues_named(puzzle.clues, kThermoClue)) {
            for (std::size_t i = 1; i < thermo.cells.size(); ++i) {
                rules.rules.push_back({{thermo.cells[i - 1], thermo.cells[i]},
                                       [](const auto& digits) { return digits[0] < digits[1]; }});
            }
        }
    }

    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& budget) const override {
        const int size = puzzle.size;
        const auto rises = [&](const Cells& path, int length) {
            const Digit digit = puzzle.solution[path.back()];
            return digit + length - std::ssize(path) <= size &&
                   (path.size() == 1 || digit > puzzle.solution[path[path.size() - 2]]);
        };
        const int longest = std::min(request.recipe.longest.value_or(5), size);
        return add_paths(puzzle, {kThermoClue, {size - 2, size}, longest, rises}, request, random,
                         budget);
    }

    void adjust(Clue& clue, const Variation& variation) const override {
        if (variation.reverses_digits()) {
            std::reverse(clue.cells.begin(), clue.cells.end());
        }
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int size) const override {
        return {LineMark{.points = centres_of(clue.cells, size), .weight = 0.3},
                DiscMark{.cell = clue.cells.front(), .radius = 0.39}};
    }

    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        figure.caption = path_caption(clues_named(puzzle.clues, kThermoClue).front().cells, puzzle);
    }
};

}  // namespace

const Rule& thermo_rule() {
    static const Thermo rule;
    return rule;
}

}  // namespace gridpress
