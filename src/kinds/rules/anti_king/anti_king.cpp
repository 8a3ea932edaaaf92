#include "kinds/rule.hpp"

namespace gridpress {
namespace {

/// A king's other moves stay in its row or its column.
Cells cells_at_corners(Cell cell, int size) {
    Cells reached;
    for (const auto& [down, right] : {std::pair{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
        if (const auto other = neighbour(cell, size, down, right)) {
            reached.push_back(*other);
        }
    }
    return reached;
}

/// Two cells that touch, even at a corner, hold different digits.
class AntiKing : public Rule {
public:
    AntiKing()
        : Rule({.name = "anti-king",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Any},
                .allows_few_grids = true}) {}

    /// All digits but one must at least appear.
    [[nodiscard]] int fewest_givens(int size) const override { return size - 1; }

    [[nodiscard]] std::vector<CellPair> extra_pairs(int size) const override {
        std::vector<CellPair> pairs;
        for (Cell cell = 0; cell < size * size; ++cell) {
            for (const Cell other : cells_at_corners(cell, size)) {
                pairs.emplace_back(cell, other);
            }
        }
        return pairs;
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        const int size = puzzle.size;
        for (int upper = 0; upper < size * (size - 1); ++upper) {
            for (const int lower : {upper + size - 1, upper + size + 1}) {
                if (lower / size == upper / size + 1) {
                    rules.rules.push_back({{upper, lower}, [](const auto& digits) {
                                               return digits[0] != digits[1];
                                           }});
                }
            }
        }
    }

    /// The third cell of the third row is at the corner of a box, where the rule says most.
    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        figure.tinted = cells_at_corners(2 * puzzle.size + 2, puzzle.size);
        figure.caption = {{"n", "3"}};
    }
};

}  // namespace

const Rule& anti_king_rule() {
    static const AntiKing rule;
    return rule;
}

}  // namespace gridpress
