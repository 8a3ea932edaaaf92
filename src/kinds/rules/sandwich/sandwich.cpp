#include <algorithm>
#include <cstdlib>
#include <numeric>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "kinds/figures.hpp"
#include "kinds/kind.hpp"
#include "kinds/rules/sandwich/sandwich_sum.hpp"
#include "verify/plain_digits.hpp"

namespace gridpress {
namespace {

Clue sum_of(const Puzzle& puzzle, HouseName line) {
    return puzzle.sums ? (*puzzle.sums)[line] : std::nullopt;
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

/// Tints the filling of the row that shows the rule best: three digits, or as near as there is.
void point_out_a_sum(const Puzzle& puzzle, Figure& figure) {
    const auto distance = [](const Cells& cells) {
        return std::abs(2 * static_cast<int>(cells.size()) - 7);
    };
    for (int row = 0; row < puzzle.size; ++row) {
        const HouseName line{HouseType::Row, row};
        const Cells between = sandwiched_cells(puzzle.solution, line, puzzle.size);
        const Clue sum = sum_of(puzzle, line);
        if (!sum || (!figure.caption.empty() && distance(between) >= distance(figure.tinted))) {
            continue;
        }
        figure.tinted = between;
        figure.caption = {{"row", std::to_string(row + 1)},
                          {"sum", addition_text(between, puzzle.solution)}};
    }
}

class Sandwich : public Kind {
public:
    Sandwich()
        : Kind(
              {.name = "sandwich",
               .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::SwapEnds},
               .clues = fields({Field::Givens, Field::Sums}),
               .needs_numbers = true,
               .sizes = {4, 9}}) {}

    using Kind::validate;

    void validate(const Recipe& recipe) const override {
        Kind::validate(recipe);

        const int sums = recipe.sums.value_or(1);
        if (sums < 1 || sums > 2 * recipe.size) {
            throw Error(fmt::format("a {} puzzle cannot show {} sums", recipe.description(), sums),
                        fmt::format("ask for 1 to {}", 2 * recipe.size));
        }
    }

    [[nodiscard]] SolverRules rules(const Puzzle& puzzle) const override {
        SolverRules rules = Kind::rules(puzzle);
        rules.urgency[1] = rules.urgency[puzzle.size] = 2;
        for (const HouseName line : all_lines(puzzle.size)) {
            if (const Clue sum = sum_of(puzzle, line)) {
                rules.constraints.push_back(std::make_shared<SandwichSum>(line, *sum, puzzle.size));
            }
        }
        return rules;
    }

    [[nodiscard]] plain::DigitRules plain_rules(const Puzzle& puzzle) const override {
        plain::DigitRules rules = plain::sudoku_rules(puzzle.size);
        for (int line = 0; puzzle.sums && line < 2 * puzzle.size; ++line) {
            const Clue sum = line < puzzle.size ? puzzle.sums->rows[line]
                                                : puzzle.sums->columns[line - puzzle.size];
            if (!sum) {
                continue;
            }
            rules.rules.push_back({rules.groups[line], [total = *sum](const auto& digits) {
                                       return line_adds_up(digits, total);
                                   }});
        }
        return rules;
    }

    [[nodiscard]] std::optional<Puzzle> clued(const Recipe& recipe, Random& random,
                                              Budget& budget) const override {
        Puzzle puzzle = blank(recipe.size, random, budget);
        std::vector<HouseName> lines = all_lines(recipe.size);
        random.shuffle(lines);
        lines.resize(recipe.sums.value_or(2 * recipe.size));
        LineClues sums = LineClues::hidden(recipe.size);
        for (const HouseName line : lines) {
            sums[line] = true_sum(puzzle.solution, line, recipe.size);
        }
        puzzle.sums = sums;

        return puzzle;
    }

    [[nodiscard]] Figure figure(const Puzzle& puzzle, Role role) const override {
        Figure figure = Kind::figure(puzzle, role);
        if (role == Role::Answer) {
            return figure;
        }
        add_labels(figure, *puzzle.sums, Side::Left, Side::Top);
        if (role == Role::Example) {
            point_out_a_sum(puzzle, figure);
        }
        return figure;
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

protected:
    /// Swapping every 1 and 9 keeps all sums, so one of them must be given.
    [[nodiscard]] int fewest_givens(int /*size*/) const override { return 1; }
};

}  // namespace

const Kind& sandwich_kind() {
    static const Sandwich kind;
    return kind;
}

}  // namespace gridpress
