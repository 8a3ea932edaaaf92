#include <algorithm>
#include <cstdlib>
#include <numeric>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "kinds/rule.hpp"
#include "kinds/rules/sandwich/sandwich_steps.hpp"
#include "model/clue_fields.hpp"
#include "verify/plain_digits.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kSumClue = clue_fields::kSums.clue;

LineClues sums_of(const Puzzle& puzzle) {
    return line_clues(puzzle.clues, kSumClue, LineEnd::Near, puzzle.size);
}

int true_sum(const Grid& solution, HouseName line, int size) {
    int sum = 0;
    for (const Cell cell : sandwiched_cells(solution, line, size)) {
        sum += solution[cell];
    }
    return sum;
}

/// The rule as the book prints it, for the verifier.
bool line_adds_up(const std::vector<int>& digits, int sum) {
    const auto [lowest, highest] = std::minmax_element(digits.begin(), digits.end());
    return std::accumulate(std::min(lowest, highest) + 1, std::max(lowest, highest), 0) == sum;
}

/// The number beside a line is the sum of the digits between its 1 and its highest digit.
class Sandwich : public Rule {
public:
    Sandwich()
        : Rule(
              {.name = "sandwich",
               .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::SwapEnds},
               .clues = {{kSumClue, ClueShape::Line}},
               .techniques = {kSandwichLast, kSandwichGap, kSandwichEnds, kSandwichFilling,
                              kSandwichSum, kSandwichWays, kSandwichAllWays},
               .recipe_keys = {RecipeKey::Sums},
               .needs_numbers = true,
               .numbered_sides = NumberedSides::Near,
               .sizes = {4, 9}}) {}

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> /*count*/) const override {
        const int sums = recipe.sums.value_or(1);
        if (sums < 1 || sums > 2 * recipe.size) {
            throw Error(fmt::format("{} puzzles cannot show {} sums", recipe.description(), sums),
                        fmt::format("ask for 1 to {}", 2 * recipe.size));
        }
    }

    /// Swapping every 1 and 9 keeps all sums, so one of them must be given.
    [[nodiscard]] int fewest_givens(int /*size*/) const override { return 1; }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        if (rules.reads_clues_in_full) {
            return constrain_search(puzzle, rules);
        }
        rules.urgency[1] = rules.urgency[puzzle.size] = 2;
        const LineClues sums = sums_of(puzzle);
        for (const HouseName line : all_lines(puzzle.size)) {
            if (const LineNumber sum = sums[line]) {
                add_sandwich_steps(line, *sum, rules);
            }
        }
    }

    void constrain_search(const Puzzle& puzzle, SolverRules& rules) const override {
        rules.urgency[1] = rules.urgency[puzzle.size] = 2;
        const LineClues sums = sums_of(puzzle);
        for (const HouseName line : all_lines(puzzle.size)) {
            if (const LineNumber sum = sums[line]) {
                rules.constraints.push_back(std::make_shared<SandwichSum>(line, *sum, puzzle.size));
            }
        }
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        for (const Clue& sum : clues_named(puzzle.clues, kSumClue)) {
            if (sum.value) {
                rules.rules.push_back({sum.cells, [total = *sum.value](const auto& digits) {
                                           return line_adds_up(digits, total);
                                       }});
            }
        }
    }

    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& /*budget*/) const override {
        std::vector<HouseName> lines = all_lines(puzzle.size);
        random.shuffle(lines);
        lines.resize(request.recipe.sums.value_or(2 * puzzle.size));
        LineClues sums = LineClues::hidden(puzzle.size);
        for (const HouseName line : lines) {
            sums[line] = true_sum(puzzle.solution, line, puzzle.size);
        }
        add_line_clues(puzzle.clues, kSumClue, LineEnd::Near, sums);
        return true;
    }

    /// A sum is the same from either end, and always stands at the left or the top.
    void adjust(Clue& clue, const Variation& /*variation*/) const override {
        if (end_of(clue) == LineEnd::Far) {
            std::reverse(clue.cells.begin(), clue.cells.end());
        }
    }

    /// Tints the filling of the row that shows the rule best: three digits, or as near as there is.
    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        const auto distance = [](const Cells& cells) {
            return std::abs(2 * static_cast<int>(cells.size()) - 7);
        };
        const LineClues sums = sums_of(puzzle);
        for (int row = 0; row < puzzle.size; ++row) {
            const Cells between =
                sandwiched_cells(puzzle.solution, {HouseType::Row, row}, puzzle.size);
            if (!sums.rows[row] ||
                (!figure.caption.empty() && distance(between) >= distance(figure.tinted))) {
                continue;
            }
            figure.tinted = between;
            figure.caption = {{"row", std::to_string(row + 1)},
                              {"sum", addition_text(between, puzzle.solution)}};
        }
    }

    [[nodiscard]] std::vector<Strings> learning_table(int size) const override {
        std::vector<Strings> rows{{"table.between"}, {"table.sums"}};
        for (int length = 0; length <= size - 2; ++length) {
            std::vector<int> sums;
            for (int sum = 0; sum < size * size; ++sum) {
                if (!sandwich_fillings(size, sum, length).empty()) {
                    sums.push_back(sum);
                }
            }
            rows[0].push_back(std::to_string(length));
            rows[1].push_back(replaced(range_text({sums.front(), sums.back()}), "-", "–"));
        }
        return rows;
    }
};

}  // namespace

const Rule& sandwich_rule() {
    static const Sandwich rule;
    return rule;
}

}  // namespace gridpress
