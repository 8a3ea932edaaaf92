#include "kinds/move_rule.hpp"

namespace gridpress {
namespace {

/// Two cells that touch, even at a corner, hold different digits.
class AntiKing : public MoveRule {
public:
    /// A king's other moves stay in its row or its column.
    AntiKing() : MoveRule("anti-king", {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {}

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
        point_out_moves(2, puzzle.size, figure);
    }
};

}  // namespace

const Rule& anti_king_rule() {
    static const AntiKing rule;
    return rule;
}

}  // namespace gridpress
