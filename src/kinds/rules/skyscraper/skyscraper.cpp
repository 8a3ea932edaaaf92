#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "kinds/rule.hpp"
#include "kinds/rules/skyscraper/view_steps.hpp"
#include "model/clue_fields.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kViewClue = clue_fields::kViews.clue;

/// The views that are shown, rows before columns. The grader breaks ties by this order.
std::vector<const Clue*> views_line_by_line(const Puzzle& puzzle) {
    std::vector<const Clue*> views;
    for (const Clue& clue : puzzle.clues) {
        if (clue.name == kViewClue && clue.value) {
            views.push_back(&clue);
        }
    }
    std::ranges::sort(views, {}, [&](const Clue* view) {
        const HouseName line = line_of(*view, puzzle.size);
        return std::tuple(line.type, line.index, end_of(*view));
    });
    return views;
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

/// The number at the end of a line counts the digits that are seen from there.
class Skyscraper : public Rule {
public:
    Skyscraper()
        : Rule({.name = "skyscraper",
                .clues = {{kViewClue, ClueShape::Line}},
                .techniques = {kViewOfOne, kViewRoom, kViewHidden, kSkyscraperView, kViewMoreWays,
                               kViewAllWays},
                .recipe_keys = {RecipeKey::ClueCount},
                .needs_numbers = true,
                .numbered_sides = NumberedSides::All}) {}

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override {
        if (count && count->most > 4 * recipe.size) {
            throw Error(fmt::format("the grid has room for only {} views", 4 * recipe.size),
                        "ask for fewer clues");
        }
    }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        if (rules.reads_clues_in_full) {
            return constrain_search(puzzle, rules);
        }
        rules.urgency[puzzle.size - 1] = rules.urgency[puzzle.size] = 2;
        for (const Clue* view : views_line_by_line(puzzle)) {
            add_view_steps(line_of(*view, puzzle.size), view->cells, *view->value, rules);
        }
    }

    void constrain_search(const Puzzle& puzzle, SolverRules& rules) const override {
        rules.urgency[puzzle.size - 1] = rules.urgency[puzzle.size] = 2;
        for (const Clue* view : views_line_by_line(puzzle)) {
            rules.constraints.push_back(
                std::make_shared<View>(line_of(*view, puzzle.size), view->cells, *view->value));
        }
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        for (const Clue& view : clues_named(puzzle.clues, kViewClue)) {
            if (!view.value) {
                continue;
            }
            rules.rules.push_back({view.cells,
                                   [seen = *view.value](const auto& digits) {
                                       return std::ssize(seen_in(digits)) == seen;
                                   },
                                   [seen = *view.value, size = puzzle.size](const auto& digits) {
                                       const std::vector<int> so_far = seen_in(digits);
                                       const int higher =
                                           so_far.empty() ? size : size - so_far.back();
                                       return std::ssize(so_far) + std::min(higher, 1) <= seen &&
                                              std::ssize(so_far) + higher >= seen;
                                   }});
        }
    }

    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& /*budget*/) const override {
        const int size = puzzle.size;
        std::vector<std::pair<HouseName, LineEnd>> shown;
        for (const HouseName line : all_lines(size)) {
            shown.insert(shown.end(), {{line, LineEnd::Near}, {line, LineEnd::Far}});
        }
        random.shuffle(shown);
        const Range<int> count = request.count.value_or(Range<int>{2 * size, 4 * size});
        shown.resize(random.between(count.least, count.most));
        LineClues near = LineClues::hidden(size);
        LineClues far = near;
        for (const auto& [line, end] : shown) {
            const std::vector<int> digits =
                digits_on(cells_from_end(line, end, size), puzzle.solution);
            (end == LineEnd::Near ? near : far)[line] = static_cast<int>(seen_in(digits).size());
        }
        add_line_clues(puzzle.clues, kViewClue, LineEnd::Near, near);
        add_line_clues(puzzle.clues, kViewClue, LineEnd::Far, far);
        return true;
    }

    /// Tints the digits that are seen from the clue nearest to 3.
    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        for (const Clue* view : views_line_by_line(puzzle)) {
            if (!figure.tinted.empty() &&
                std::abs(*view->value - 3) >= std::abs(std::ssize(figure.tinted) - 3)) {
                continue;
            }
            figure.tinted = view->cells;
            const std::vector<int> seen = seen_in(digits_on(figure.tinted, puzzle.solution));
            std::erase_if(figure.tinted, [&](Cell cell) {
                return std::count(seen.begin(), seen.end(), puzzle.solution[cell]) == 0;
            });
            figure.caption = {{"clue", std::to_string(*view->value)}};
        }
    }
};

}  // namespace

const Rule& skyscraper_rule() {
    static const Skyscraper rule;
    return rule;
}

}  // namespace gridpress
