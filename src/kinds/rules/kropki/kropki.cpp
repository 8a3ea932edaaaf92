#include <cstdlib>

#include "kinds/edge_rule.hpp"
#include "kinds/plain_edges.hpp"

namespace gridpress {
namespace {

/// Every wording has a general sentence for each colour, which can stand in for the others.
constexpr Technique reading_of_dot(std::string_view general_sentence) {
    return {"kropki-dot", Rung::HiddenSingles, 1.7, FleetRung::None, general_sentence};
}

constexpr Technique kMissingDot{"missing-dot", Rung::HiddenSingles, 2.0, FleetRung::None,
                                "missing-dot"};

constexpr EdgeSort kWhiteDot{
    "white",
    [](Digit lower, Digit higher) { return higher == lower + 1; },
    {reading_of_dot("kropki-dot-white"), {"white-known", "white-few", "white-lacks", ""}}};
constexpr EdgeSort kBlackDot{"black",
                             [](Digit lower, Digit higher) { return higher == 2 * lower; },
                             {reading_of_dot("kropki-dot-black"),
                              {"black-known", "black-few", "black-lacks", "black-alone"}}};

/// A white dot joins digits that differ by 1, and a black dot a digit and its double.
class Kropki : public EdgeRule {
public:
    Kropki()
        : EdgeRule({.name = "kropki",
                    .recipe_keys = {RecipeKey::ClueCount},
                    .consecutive_neighbours = ConsecutiveNeighbours::Marked},
                   {kWhiteDot, kBlackDot}, kMissingDot) {}

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        const auto differ_by_one = [](const auto& digits) {
            return std::abs(digits[0] - digits[1]) == 1;
        };
        const auto one_is_double = [](const auto& digits) {
            return digits[0] == 2 * digits[1] || digits[1] == 2 * digits[0];
        };
        restate_edge_marks(
            puzzle, {{kWhiteDot.name, differ_by_one}, {kBlackDot.name, one_is_double}}, rules);
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int /*size*/) const override {
        return {DotMark{{clue.cells[0], clue.cells[1]}, clue.name == kBlackDot.name}};
    }
};

}  // namespace

const Rule& kropki_rule() {
    static const Kropki rule;
    return rule;
}

}  // namespace gridpress
