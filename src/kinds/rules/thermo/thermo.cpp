#include <algorithm>

#include "engine/paths.hpp"
#include "kinds/kind.hpp"

namespace gridpress {
namespace {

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

class Thermo : public Kind {
public:
    Thermo()
        : Kind({.name = "thermo",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Reverse},
                .clues = fields({Field::Givens, Field::Thermos}),
                .needs_numbers = true}) {}

    [[nodiscard]] SolverRules rules(const Puzzle& puzzle) const override {
        SolverRules rules = Kind::rules(puzzle);
        // The nearer a digit is to either end, the fewer places the thermos leave it.
        for (Digit digit = 1; digit <= puzzle.size; ++digit) {
            rules.urgency[digit] = 2 * std::abs(2 * digit - puzzle.size - 1);
        }
        for (const Cells& thermo : puzzle.thermos) {
            rules.constraints.push_back(std::make_shared<ThermoOrder>(thermo));
        }
        return rules;
    }

    [[nodiscard]] Figure figure(const Puzzle& puzzle, Role role) const override {
        Figure figure = Kind::figure(puzzle, role);
        if (role != Role::Answer) {
            figure.thermos = puzzle.thermos;
        }
        if (role == Role::Example) {
            Strings digits;
            for (const Cell cell : puzzle.thermos.front()) {
                digits.push_back(std::to_string(puzzle.solution[cell]));
            }
            figure.caption = {
                {"row", std::to_string(puzzle.thermos.front().front() / puzzle.size + 1)},
                {"digits", joined(digits, ", ")}};
        }
        return figure;
    }

protected:
    [[nodiscard]] plain::DigitRules plain_rules(const Puzzle& puzzle) const override {
        plain::DigitRules rules = plain::sudoku_rules(puzzle.size);
        for (const Cells& thermo : puzzle.thermos) {
            for (std::size_t i = 1; i < thermo.size(); ++i) {
                rules.rules.push_back({{thermo[i - 1], thermo[i]},
                                       [](const auto& digits) { return digits[0] < digits[1]; }});
            }
        }
        return rules;
    }

    [[nodiscard]] std::optional<Puzzle> clued(const Recipe& recipe, Random& random,
                                              Budget& budget) const override {
        Puzzle puzzle = blank(recipe.size, random, budget);
        const auto rises = [&](const Cells& path, int length) {
            const Digit digit = puzzle.solution[path.back()];
            return digit + length - std::ssize(path) <= recipe.size &&
                   (path.size() == 1 || digit > puzzle.solution[path[path.size() - 2]]);
        };
        const Range<int> count = recipe.clues.value_or(Range<int>{recipe.size - 2, recipe.size});
        const int longest = std::min(recipe.longest.value_or(5), recipe.size);
        puzzle.thermos = lay_paths(recipe.size, random.between(count.least, count.most),
                                   {std::min(3, longest), longest}, rises, random, budget);
        return puzzle.thermos.empty() ? std::nullopt : std::optional(puzzle);
    }
};

}  // namespace

const Kind& thermo_kind() {
    static const Thermo kind;
    return kind;
}

}  // namespace gridpress
