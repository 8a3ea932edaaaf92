#include <cstdlib>

#include "kinds/rule.hpp"

namespace gridpress {
namespace {

Cells knight_moves_from(Cell cell, int size) {
    constexpr std::array<std::pair<int, int>, 8> kMoves{
        {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};
    Cells reached;
    for (const auto& [down, right] : kMoves) {
        if (const auto other = neighbour(cell, size, down, right)) {
            reached.push_back(*other);
        }
    }
    return reached;
}

/// Two cells that are a chess knight's move apart hold different digits.
class AntiKnight : public Rule {
public:
    AntiKnight()
        : Rule({.name = "anti-knight",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Any},
                .allows_few_grids = true}) {}

    /// All digits but one must at least appear.
    [[nodiscard]] int fewest_givens(int size) const override { return size - 1; }

    [[nodiscard]] std::vector<CellPair> extra_pairs(int size) const override {
        std::vector<CellPair> pairs;
        for (Cell cell = 0; cell < size * size; ++cell) {
            for (const Cell other : knight_moves_from(cell, size)) {
                pairs.emplace_back(cell, other);
            }
        }
        return pairs;
    }

    /// A knight's move is the only one whose rows and columns multiply to 2.
    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        const int size = puzzle.size;
        const auto differ = [](const auto& digits) { return digits[0] != digits[1]; };
        for (int one = 0; one < size * size; ++one) {
            for (int other = 0; other < one; ++other) {
                if (std::abs((one / size - other / size) * (one % size - other % size)) == 2) {
                    rules.rules.push_back({{other, one}, differ});
                }
            }
        }
    }

    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        const int middle = (puzzle.size - 1) / 2;
        figure.tinted = knight_moves_from(middle * puzzle.size + middle, puzzle.size);
        figure.caption = {{"n", std::to_string(middle + 1)}};
    }
};

}  // namespace

const Rule& anti_knight_rule() {
    static const AntiKnight rule;
    return rule;
}

}  // namespace gridpress
