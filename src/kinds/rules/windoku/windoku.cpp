#include "kinds/rule.hpp"

namespace gridpress {
namespace {

constexpr int kWindokuSize = 9;

/// Four further boxes, on rows and columns 2 to 4 and 6 to 8, hold every digit once.
class Windoku : public Rule {
public:
    Windoku()
        : Rule({.name = "windoku",
                .symmetries = {SymmetryGroup::Lines::KeepWindows, SymmetryGroup::Digits::Any},
                .allows_few_grids = true,
                .sizes = {kWindokuSize, kWindokuSize}}) {}

    void validate_puzzle(const Puzzle& puzzle) const override {
        if (puzzle.size != kWindokuSize) {
            throw Error("windows fit only a 9x9 grid", "correct `size` or `kind`");
        }
    }

    /// All digits but one must at least appear.
    [[nodiscard]] int fewest_givens(int size) const override { return size - 1; }

    [[nodiscard]] std::vector<House> extra_houses(int size) const override {
        std::vector<House> windows;
        for (const auto& [top, left] : {std::pair{1, 1}, {1, 5}, {5, 1}, {5, 5}}) {
            House window{{HouseType::Window, static_cast<int>(windows.size())}};
            for (int place = 0; place < kWindokuSize; ++place) {
                window.cells.push_back((top + place / 3) * size + left + place % 3);
            }
            windows.push_back(std::move(window));
        }
        return windows;
    }

    /// Every fourth row and column lies between the windows.
    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        std::vector<std::vector<int>> windows(4);
        for (int cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
            const int row = cell / puzzle.size;
            const int column = cell % puzzle.size;
            if (row % 4 != 0 && column % 4 != 0) {
                windows[row / 4 * 2 + column / 4].push_back(cell);
            }
        }
        rules.groups.insert(rules.groups.end(), windows.begin(), windows.end());
    }
};

}  // namespace

const Rule& windoku_rule() {
    static const Windoku rule;
    return rule;
}

}  // namespace gridpress
