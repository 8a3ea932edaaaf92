#include <algorithm>
#include <cstdlib>

#include "kinds/edge_rule.hpp"
#include "kinds/plain_edges.hpp"

namespace gridpress {
namespace {

constexpr Technique kConsecutiveBar{"consecutive-bar", Rung::HiddenSingles, 1.7};
constexpr Technique kMissingBar{"missing-bar", Rung::HiddenSingles, 2.0};

/// A record calls a bar by the name of the dot that means the same.
constexpr EdgeSort kBar{"white",
                        [](Digit lower, Digit higher) { return higher == lower + 1; },
                        {kConsecutiveBar, {"known", "", "lacks", ""}}};

/// A bar stands between every two neighbours that differ by 1, and between no others.
class Consecutive : public EdgeRule {
public:
    Consecutive()
        : EdgeRule(
              {.name = "consecutive",
               .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Reverse},
               .consecutive_neighbours = ConsecutiveNeighbours::Marked},
              {kBar}, kMissingBar) {}

    void validate_puzzle(const Puzzle& puzzle) const override {
        if (std::ranges::count(puzzle.complete, kBar.name) == 0) {
            throw Error("consecutive puzzles show every bar, and this record does not say so",
                        R"(add `"complete": ["white"]`; a puzzle with only some is a kropki)");
        }
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        const auto differ_by_one = [](const auto& digits) {
            return std::abs(digits[0] - digits[1]) == 1;
        };
        restate_edge_marks(puzzle, {{kBar.name, differ_by_one}}, rules);
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int /*size*/) const override {
        return {SignMark{edge_of(clue), SignMark::Sign::Bar}};
    }
};

}  // namespace

const Rule& consecutive_rule() {
    static const Consecutive rule;
    return rule;
}

}  // namespace gridpress
