#include <cstdlib>

#include "kinds/move_rule.hpp"

namespace gridpress {
namespace {

/// Two cells that are a chess knight's move apart hold different digits.
class AntiKnight : public MoveRule {
public:
    AntiKnight()
        : MoveRule("anti-knight",
                   {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}) {}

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
        point_out_moves((puzzle.size - 1) / 2, puzzle.size, figure);
    }
};

}  // namespace

const Rule& anti_knight_rule() {
    static const AntiKnight rule;
    return rule;
}

}  // namespace gridpress
