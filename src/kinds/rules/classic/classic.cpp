#include "kinds/rule.hpp"

namespace gridpress {
namespace {

/// Rows, columns and boxes, which every other rule of digits adds to.
class Classic : public Rule {
public:
    Classic()
        : Rule({.name = kClassic,
                .symmetries = {SymmetryGroup::Lines::Reorder, SymmetryGroup::Digits::Any},
                .must_matter = false,
                .combines = false,
                .sizes = {4, kMaxSize}}) {}

    [[nodiscard]] int fewest_givens(int size) const override { return fewest_classic_givens(size); }

    void restate(const Puzzle& /*puzzle*/, plain::DigitRules& /*rules*/) const override {}

    /// Tints a row, a column and a box that do not run into each other more than they must.
    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        const int size = puzzle.size;
        for (Cell cell = 0; cell < size * size; ++cell) {
            if (cell / size == size - 1 || cell % size == size - 1 || figure.regions[cell] == 1) {
                figure.tinted.push_back(cell);
            }
        }
    }
};

}  // namespace

const Rule& classic_rule() {
    static const Classic rule;
    return rule;
}

}  // namespace gridpress
