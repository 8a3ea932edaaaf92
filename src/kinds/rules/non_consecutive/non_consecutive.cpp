#include <cstdlib>

#include "kinds/edge_rule.hpp"
#include "kinds/plain_edges.hpp"
#include "kinds/related_lines.hpp"

namespace gridpress {
namespace {

constexpr Technique kNeighbourGap{"neighbour-gap", Rung::HiddenSingles, 1.7};

std::shared_ptr<const PairRelation> not_consecutive(int size) {
    return std::make_shared<PairRelation>(
        size, [](Digit one, Digit other) { return one > other + 1 || other > one + 1; },
        PairWording{.technique = kNeighbourGap, .sentences = {.known = "known"}});
}

/// No two cells that share a side differ by 1.
class NonConsecutive : public Rule {
public:
    NonConsecutive()
        : Rule({.name = "non-consecutive",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Reverse},
                .techniques = {kNeighbourGap},
                .needs_numbers = true,
                .allows_few_grids = true,
                .consecutive_neighbours = ConsecutiveNeighbours::Forbidden}) {}

    /// Reversing the digits keeps the rule, so something must be given.
    [[nodiscard]] int fewest_givens(int /*size*/) const override { return 1; }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        if (rules.reads_clues_in_full) {
            return constrain_search(puzzle, rules);
        }
        const auto apart = not_consecutive(puzzle.size);
        for (const CellPair& edge : inner_edges(puzzle.size)) {
            rules.constraints.push_back(std::make_shared<RelatedPair>(edge, apart));
        }
    }

    void constrain_search(const Puzzle& puzzle, SolverRules& rules) const override {
        auto apart = not_consecutive(puzzle.size);
        add_related_lines([&](CellPair /*edge*/) { return apart; }, rules);
    }

    void restate(const Puzzle& /*puzzle*/, plain::DigitRules& rules) const override {
        for (const std::vector<int>& pair : plain_neighbours(rules)) {
            rules.rules.push_back(
                {pair, [](const auto& digits) { return std::abs(digits[0] - digits[1]) != 1; }});
        }
    }

    /// Tints the neighbours of an inner cell whose digit has one below it and one above.
    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        const int middle = (puzzle.size - 1) / 2;
        Cell cell = middle * puzzle.size + middle;
        while (puzzle.solution[cell] == 1 || puzzle.solution[cell] == puzzle.size) {
            ++cell;
        }
        const Digit digit = puzzle.solution[cell];
        figure.tinted = cells_beside(cell, puzzle.size);
        figure.caption = {{"digit", std::to_string(digit)},
                          {"lower", std::to_string(digit - 1)},
                          {"higher", std::to_string(digit + 1)}};
    }
};

}  // namespace

const Rule& non_consecutive_rule() {
    static const NonConsecutive rule;
    return rule;
}

}  // namespace gridpress
