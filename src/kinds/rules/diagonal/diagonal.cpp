#include "kinds/rule.hpp"

namespace gridpress {
namespace {

/// Both long diagonals hold every digit once.
class Diagonal : public Rule {
public:
    Diagonal()
        : Rule({.name = "diagonal",
                .symmetries = {SymmetryGroup::Lines::KeepDiagonals, SymmetryGroup::Digits::Any}}) {}

    /// All digits but one must at least appear.
    [[nodiscard]] int fewest_givens(int size) const override { return size - 1; }

    [[nodiscard]] std::vector<House> extra_houses(int size) const override {
        std::vector<House> both{{{HouseType::Diagonal, 0}}, {{HouseType::Diagonal, size - 1}}};
        for (int row = 0; row < size; ++row) {
            both[0].cells.push_back(row * size + row);
            both[1].cells.push_back(row * size + size - 1 - row);
        }
        return both;
    }

    [[nodiscard]] std::vector<LineMark> house_lines(int size) const override {
        constexpr double kWeight = 0.035;
        const double far = size;
        return {{{{0, 0}, {far, far}}, kWeight, Shade::Medium},
                {{{far, 0}, {0, far}}, kWeight, Shade::Medium}};
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        std::vector<int> falling;
        std::vector<int> rising;
        for (int cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
            if (cell / puzzle.size == cell % puzzle.size) {
                falling.push_back(cell);
            }
            if (cell / puzzle.size + cell % puzzle.size == puzzle.size - 1) {
                rising.push_back(cell);
            }
        }
        rules.groups.insert(rules.groups.end(), {falling, rising});
    }
};

}  // namespace

const Rule& diagonal_rule() {
    static const Diagonal rule;
    return rule;
}

}  // namespace gridpress
