#include <algorithm>

#include <fmt/core.h>

#include "kinds/figures.hpp"
#include "kinds/kind.hpp"
#include "kinds/rules/skyscraper/view.hpp"

namespace gridpress {
namespace {

/// One end of one line.
struct Lookout {
    HouseName line;
    LineClues Views::*end = nullptr;

    [[nodiscard]] Cells cells(int size) const {
        Cells cells = line_cells(line, size);
        if (end == &Views::far) {
            std::reverse(cells.begin(), cells.end());
        }
        return cells;
    }
};

std::vector<Lookout> lookouts(int size) {
    std::vector<Lookout> all;
    for (const HouseName line : all_lines(size)) {
        all.insert(all.end(), {{line, &Views::near}, {line, &Views::far}});
    }
    return all;
}

/// The rule as the book prints it: the digits that are higher than all before them.
std::vector<int> seen_in(const std::vector<int>& digits) {
    std::vector<int> seen;
    for (const int digit : digits) {
        if (seen.empty() || digit > seen.back()) {
            seen.push_back(digit);
        }
    }
    return seen;
}

std::vector<int> digits_on(const Cells& cells, const Grid& grid) {
    std::vector<int> digits(cells.size());
    std::transform(cells.begin(), cells.end(), digits.begin(),
                   [&](Cell cell) { return grid[cell]; });
    return digits;
}

/// Tints the digits that are seen from the clue nearest to 3.
void point_out_a_view(const Puzzle& puzzle, Figure& figure) {
    for (const Lookout& lookout : lookouts(puzzle.size)) {
        const Clue clue = (*puzzle.views.*lookout.end)[lookout.line];
        if (!clue || (!figure.tinted.empty() &&
                      std::abs(*clue - 3) >= std::abs(std::ssize(figure.tinted) - 3))) {
            continue;
        }
        figure.tinted = lookout.cells(puzzle.size);
        const std::vector<int> seen = seen_in(digits_on(figure.tinted, puzzle.solution));
        std::erase_if(figure.tinted, [&](Cell cell) {
            return std::count(seen.begin(), seen.end(), puzzle.solution[cell]) == 0;
        });
        figure.caption = {{"clue", std::to_string(*clue)}};
    }
}

class Skyscraper : public Kind {
public:
    Skyscraper()
        : Kind({.name = "skyscraper",
                .clues = fields({Field::Givens, Field::Views}),
                .needs_numbers = true}) {}

    using Kind::validate;
    void validate(const Recipe& recipe) const override {
        Kind::validate(recipe);
        if (recipe.clues && recipe.clues->most > 4 * recipe.size) {
            throw Error(fmt::format("the grid has room for only {} views", 4 * recipe.size),
                        "ask for fewer clues");
        }
    }

    [[nodiscard]] SolverRules rules(const Puzzle& puzzle) const override {
        SolverRules rules = Kind::rules(puzzle);
        rules.urgency[puzzle.size - 1] = rules.urgency[puzzle.size] = 2;
        for (const Lookout& lookout : lookouts(puzzle.size)) {
            if (const Clue seen = (*puzzle.views.*lookout.end)[lookout.line]) {
                rules.constraints.push_back(
                    std::make_shared<View>(lookout.line, lookout.cells(puzzle.size), *seen));
            }
        }
        return rules;
    }

    [[nodiscard]] Figure figure(const Puzzle& puzzle, Role role) const override {
        Figure figure = Kind::figure(puzzle, role);
        if (role != Role::Answer) {
            add_labels(figure, puzzle.views->near, Side::Left, Side::Top);
            add_labels(figure, puzzle.views->far, Side::Right, Side::Bottom);
        }
        if (role == Role::Example) {
            point_out_a_view(puzzle, figure);
        }
        return figure;
    }

protected:
    [[nodiscard]] plain::DigitRules plain_rules(const Puzzle& puzzle) const override {
        plain::DigitRules rules = plain::sudoku_rules(puzzle.size);
        for (const Lookout& lookout : lookouts(puzzle.size)) {
            if (const Clue clue = (*puzzle.views.*lookout.end)[lookout.line]) {
                rules.rules.push_back(
                    {lookout.cells(puzzle.size),
                     [seen = *clue](const auto& digits) {
                         return std::ssize(seen_in(digits)) == seen;
                     },
                     [seen = *clue, size = puzzle.size](const auto& digits) {
                         const std::vector<int> so_far = seen_in(digits);
                         const int higher = so_far.empty() ? size : size - so_far.back();
                         return std::ssize(so_far) + std::min(higher, 1) <= seen &&
                                std::ssize(so_far) + higher >= seen;
                     }});
            }
        }
        return rules;
    }

    [[nodiscard]] std::optional<Puzzle> clued(const Recipe& recipe, Random& random,
                                              Budget& budget) const override {
        Puzzle puzzle = blank(recipe.size, random, budget);
        const Range<int> count =
            recipe.clues.value_or(Range<int>{2 * recipe.size, 4 * recipe.size});
        std::vector<Lookout> shown = lookouts(recipe.size);
        random.shuffle(shown);
        shown.resize(random.between(count.least, count.most));
        Views views{LineClues::hidden(recipe.size), LineClues::hidden(recipe.size)};
        for (const Lookout& lookout : shown) {
            (views.*lookout.end)[lookout.line] = static_cast<int>(
                seen_in(digits_on(lookout.cells(recipe.size), puzzle.solution)).size());
        }
        puzzle.views = views;
        return puzzle;
    }
};

}  // namespace

const Kind& skyscraper_kind() {
    static const Skyscraper kind;
    return kind;
}

}  // namespace gridpress
