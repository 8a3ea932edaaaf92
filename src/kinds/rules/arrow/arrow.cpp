#include <numeric>

#include "engine/linear_sum.hpp"
#include "engine/paths.hpp"
#include "kinds/figures.hpp"
#include "kinds/kind.hpp"

namespace gridpress {
namespace {

constexpr Technique kArrowSum{"arrow-sum", Rung::HiddenSingles, 2.0};

/// What the shaft still lacks of the circle, which comes first.
int shortfall(const std::vector<int>& digits) {
    return digits.empty() ? 0
                          : digits.front() - std::accumulate(digits.begin() + 1, digits.end(), 0);
}

class Arrow : public Kind {
public:
    Arrow()
        : Kind({.name = "arrow",
                .clues = fields({Field::Givens, Field::Arrows}),
                .needs_numbers = true}) {}

    [[nodiscard]] SolverRules rules(const Puzzle& puzzle) const override {
        SolverRules rules = Kind::rules(puzzle);
        for (const Cells& arrow : puzzle.arrows) {
            rules.constraints.push_back(std::make_shared<LinearSum>(kArrowSum, arrow, 1, 0));
        }
        return rules;
    }

    [[nodiscard]] Figure figure(const Puzzle& puzzle, Role role) const override {
        Figure figure = Kind::figure(puzzle, role);
        if (role != Role::Answer) {
            figure.arrows = puzzle.arrows;
        }
        if (role == Role::Example) {
            const Cells& arrow = puzzle.arrows.front();
            figure.caption = {
                {"row", std::to_string(arrow.front() / puzzle.size + 1)},
                {"sum", addition_text({arrow.begin() + 1, arrow.end()}, puzzle.solution)}};
        }
        return figure;
    }

protected:
    [[nodiscard]] plain::DigitRules plain_rules(const Puzzle& puzzle) const override {
        plain::DigitRules rules = plain::sudoku_rules(puzzle.size);
        for (const Cells& arrow : puzzle.arrows) {
            rules.rules.push_back(
                {.cells = arrow,
                 .holds = [](const auto& digits) { return shortfall(digits) == 0; },
                 .could_hold = [](const auto& digits) { return shortfall(digits) >= 0; },
                 .digits_differ = false});
        }
        return rules;
    }

    [[nodiscard]] std::optional<Puzzle> clued(const Recipe& recipe, Random& random,
                                              Budget& budget) const override {
        Puzzle puzzle = blank(recipe.size, random, budget);
        const auto adds_up = [&](const Cells& path, int length) {
            int lacking = 2 * puzzle.solution[path.front()];
            for (const Cell cell : path) {
                lacking -= puzzle.solution[cell];
            }
            return std::ssize(path) == length ? lacking == 0 : lacking >= length - std::ssize(path);
        };
        const Range<int> count =
            recipe.clues.value_or(Range<int>{recipe.size - 3, recipe.size - 1});
        const int longest = recipe.longest.value_or(4);
        puzzle.arrows = lay_paths(recipe.size, random.between(count.least, count.most),
                                  {std::min(3, longest), longest}, adds_up, random, budget);
        return puzzle.arrows.empty() ? std::nullopt : std::optional(puzzle);
    }
};

}  // namespace

const Kind& arrow_kind() {
    static const Arrow kind;
    return kind;
}

}  // namespace gridpress
