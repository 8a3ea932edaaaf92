#include "kinds/edge_rule.hpp"
#include "kinds/plain_edges.hpp"

namespace gridpress {
namespace {

constexpr Technique kXvSum{"xv-sum", Rung::HiddenSingles, 1.7};
constexpr Technique kMissingLetter{"missing-letter", Rung::HiddenSingles, 2.0};

constexpr PairSentences kSumSentences{"known", "", "lacks", "alone"};
constexpr EdgeSort kLetterX{"x",
                            [](Digit lower, Digit higher) { return lower + higher == 10; },
                            {kXvSum, kSumSentences, 10}};
constexpr EdgeSort kLetterV{
    "v", [](Digit lower, Digit higher) { return lower + higher == 5; }, {kXvSum, kSumSentences, 5}};

/// Two neighbours add up to 10 across an X, and to 5 across a V.
class Xv : public EdgeRule {
public:
    Xv()
        : EdgeRule({.name = "xv", .recipe_keys = {RecipeKey::ClueCount}}, {kLetterX, kLetterV},
                   kMissingLetter) {}

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        const auto making = [](int total) {
            return [total](const auto& digits) { return digits[0] + digits[1] == total; };
        };
        restate_edge_marks(puzzle, {{kLetterX.name, making(10)}, {kLetterV.name, making(5)}},
                           rules);
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int /*size*/) const override {
        const bool is_ten = clue.name == kLetterX.name;
        return {
            SignMark{edge_of(clue), is_ten ? SignMark::Sign::LetterX : SignMark::Sign::LetterV}};
    }

    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        EdgeRule::point_out(puzzle, figure);
        figure.caption["sum"] = addition_text(figure.tinted, puzzle.solution);
    }
};

}  // namespace

const Rule& xv_rule() {
    static const Xv rule;
    return rule;
}

}  // namespace gridpress
