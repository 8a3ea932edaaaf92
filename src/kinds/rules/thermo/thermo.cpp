#include <algorithm>

#include "kinds/path_clues.hpp"
#include "kinds/rule.hpp"
#include "model/clue_fields.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kThermoClue = clue_fields::kThermos.clue;
constexpr Technique kThermoOrder{"thermo-order", Rung::HiddenSingles, 1.7};

/// Each cell is above the least of the one before it, and below the most of the one after.
class ThermoOrder : public Constraint {
public:
    explicit ThermoOrder(const Cells& cells) : Constraint(kThermoOrder, cells) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        Digit floor = 0;
        for (std::size_t i = 0; i < kept.size(); ++i) {
            kept[i] = board.candidates(cells()[i]) - DigitSet::range(0, floor);
            floor = kept[i].empty() ? kMaxSize : kept[i].first();
        }
        Digit ceiling = kMaxSize + 1;
        for (auto digits = kept.rbegin(); digits != kept.rend(); ++digits) {
            *digits &= DigitSet::range(1, ceiling - 1);
            ceiling = digits->empty() ? 0 : digits->last();
        }
    }

    void describe(const Board& /*board*/, Step& step) const override { step.cells = cells(); }
};

/// Digits rise along each thermometer. A clue's cells run from the bulb to the tip.
class Thermo : public Rule {
public:
    Thermo()
        : Rule({.name = "thermo",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Reverse},
                .clues = {{kThermoClue, ClueShape::Path}},
                .techniques = {kThermoOrder},
                .recipe_keys = {RecipeKey::ClueCount, RecipeKey::Longest},
                .needs_numbers = true}) {}

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override {
        expect_room_for_paths(recipe, count);
    }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        // The nearer a digit is to either end, the fewer places the thermos leave it.
        for (Digit digit = 1; digit <= puzzle.size; ++digit) {
            rules.urgency[digit] = 2 * std::abs(2 * digit - puzzle.size - 1);
        }
        for (const Clue& thermo : clues_named(puzzle.clues, kThermoClue)) {
            rules.constraints.push_back(std::make_shared<ThermoOrder>(thermo.cells));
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
