#include "kinds/rule.hpp"

namespace gridpress {
namespace {

/// Rows, columns and boxes, which every other rule of digits adds to.
/// One tint would cover most of a 4x4 grid, so its row and its column are bars beside the box.
void point_out_in_small_grid(Figure& figure) {
    constexpr double kBarWeight = 0.7;
    figure.tinted = {0, 1, 4, 5};
    figure.clues.push_back(
        {.clue = {.name = "example"},
         .marks = {LineMark{{{0.5, 3.5}, {3.5, 3.5}}, kBarWeight, Shade::Medium},
                   LineMark{{{3.5, 0.5}, {3.5, 3.5}}, kBarWeight, Shade::Medium}}});
}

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
        if (size == 4) {
            point_out_in_small_grid(figure);
            return;
        }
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
