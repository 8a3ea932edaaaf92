#include <cmath>
#include <numeric>

#include "engine/linear_sum.hpp"
#include "kinds/path_clues.hpp"
#include "kinds/rule.hpp"
#include "kinds/rules/arrow/arrow_steps.hpp"
#include "model/clue_fields.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kArrowClue = clue_fields::kArrows.clue;

/// What the shaft still lacks of the circle, which comes first.
int shortfall(const std::vector<int>& digits) {
    return digits.empty() ? 0
                          : digits.front() - std::accumulate(digits.begin() + 1, digits.end(), 0);
}

/// The place that is `distance` from `from` in the direction of `to`, turned by `angle`.
CellPoint towards(CellPoint from, CellPoint to, double distance, double angle = 0) {
    angle += std::atan2(to.y - from.y, to.x - from.x);
    return {from.x + distance * std::cos(angle), from.y + distance * std::sin(angle)};
}

/// The digits on a shaft add up to its circle. A clue's cells are the circle, then the shaft.
class Arrow : public Rule {
public:
    Arrow()
        : Rule({.name = "arrow",
                .clues = {{kArrowClue, ClueShape::Path}},
                .techniques = {kArrowLast, kArrowLeastMost, kArrowSum, kArrowMoreSums,
                               kArrowAllWays},
                .recipe_keys = {RecipeKey::ClueCount, RecipeKey::Longest},
                .needs_numbers = true}) {}

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override {
        expect_room_for_paths(recipe, count);
    }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        if (rules.reads_clues_in_full) {
            return constrain_search(puzzle, rules);
        }
        for (const Clue& arrow : clues_named(puzzle.clues, kArrowClue)) {
            add_arrow_steps(arrow.cells, rules);
        }
    }

    void constrain_search(const Puzzle& puzzle, SolverRules& rules) const override {
        for (const Clue& arrow : clues_named(puzzle.clues, kArrowClue)) {
            rules.constraints.push_back(
                std::make_shared<LinearSum>(kArrowSum, *rules.topology, arrow.cells, 1, 0));
        }
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        for (const Clue& arrow : clues_named(puzzle.clues, kArrowClue)) {
            rules.rules.push_back(
                {.cells = arrow.cells,
                 .holds = [](const auto& digits) { return shortfall(digits) == 0; },
                 .could_hold = [](const auto& digits) { return shortfall(digits) >= 0; },
                 .digits_differ = false});
        }
    }

    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& budget) const override {
        const auto adds_up = [&](const Cells& path, int length) {
            int lacking = 2 * puzzle.solution[path.front()];
            for (const Cell cell : path) {
                lacking -= puzzle.solution[cell];
            }
            return std::ssize(path) == length ? lacking == 0 : lacking >= length - std::ssize(path);
        };
        const PathPlan plan{kArrowClue,
                            {puzzle.size - 3, puzzle.size - 1},
                            request.recipe.longest.value_or(4),
                            adds_up};
        return add_paths(puzzle, plan, request, random, budget);
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int size) const override {
        constexpr double kWeight = 0.06;
        constexpr double kRadius = 0.39;
        constexpr double kBarbAngle = 0.62;
        std::vector<CellPoint> shaft = centres_of(clue.cells, size);
        const CellPoint before_tip = shaft[shaft.size() - 2];
        const CellPoint tip = towards(shaft.back(), before_tip, -0.2);
        shaft.front() = towards(shaft.front(), shaft[1], kRadius);
        shaft.back() = tip;
        const auto barb = [&](double angle) { return towards(tip, before_tip, 0.3, angle); };
        return {DiscMark{clue.cells.front(), kRadius, kWeight, Shade::Medium},
                LineMark{shaft, kWeight, Shade::Medium},
                LineMark{{barb(kBarbAngle), tip, barb(-kBarbAngle)}, kWeight, Shade::Medium}};
    }

    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        const Cells cells = clues_named(puzzle.clues, kArrowClue).front().cells;
        figure.caption = {
            {"row", std::to_string(cells.front() / puzzle.size + 1)},
            {"sum", addition_text({cells.begin() + 1, cells.end()}, puzzle.solution)}};
    }
};

}  // namespace

const Rule& arrow_rule() {
    static const Arrow rule;
    return rule;
}

}  // namespace gridpress
