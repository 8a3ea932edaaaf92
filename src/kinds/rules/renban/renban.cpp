#include <algorithm>

#include "kinds/path_clues.hpp"
#include "kinds/rule.hpp"
#include "kinds/rules/renban/runs.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kRenbanClue = "renban";

/// A line holds different digits that form one run, in any order.
class Renban : public Rule {
public:
    Renban()
        : Rule({.name = "renban",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Reverse},
                .clues = {{kRenbanClue, ClueShape::Path}},
                .techniques = {kRenbanRepeat, kRenbanRuns, kRenbanNeeds, kRenbanFillings},
                .recipe_keys = {RecipeKey::ClueCount, RecipeKey::Longest},
                .needs_numbers = true}) {}

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override {
        expect_room_for_paths(recipe, count);
    }

    /// Reversing the digits keeps every run, so something must be given.
    [[nodiscard]] int fewest_givens(int /*size*/) const override { return 1; }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        for (const Clue& line : clues_named(puzzle.clues, kRenbanClue)) {
            rules.constraints.insert(rules.constraints.end(),
                                     {std::make_shared<RenbanRepeat>(line.cells),
                                      std::make_shared<RenbanRuns>(line.cells),
                                      std::make_shared<RenbanNeeds>(line.cells),
                                      std::make_shared<RenbanFillings>(line.cells)});
        }
    }

    void constrain_search(const Puzzle& puzzle, SolverRules& rules) const override {
        for (const Clue& line : clues_named(puzzle.clues, kRenbanClue)) {
            rules.constraints.push_back(std::make_shared<RenbanFillings>(line.cells));
            rules.constraints.push_back(std::make_shared<RenbanNeeds>(line.cells));
        }
    }

    /// Different digits form a run exactly when they span no more numbers than there are of them.
    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        for (const Clue& line : clues_named(puzzle.clues, kRenbanClue)) {
            const auto is_compact = [length = std::ssize(line.cells)](const auto& digits) {
                return digits.empty() ||
                       std::ranges::max(digits) - std::ranges::min(digits) < length;
            };
            rules.rules.push_back({line.cells, is_compact, is_compact});
        }
    }

    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& budget) const override {
        const auto can_be_run = [&](const Cells& path, int length) {
            DigitSet digits;
            for (const Cell cell : path) {
                digits.insert(puzzle.solution[cell]);
            }
            return digits.size() == std::ssize(path) && digits.last() - digits.first() < length;
        };
        const int size = puzzle.size;
        const int longest = std::min(request.recipe.longest.value_or(5), size);
        return add_paths(puzzle, {kRenbanClue, {size - 3, size - 1}, longest, can_be_run}, request,
                         random, budget);
    }

    void adjust(Clue& clue, const Variation& /*variation*/) const override {
        start_at_lower_end(clue.cells);
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int size) const override {
        return {LineMark{centres_of(clue.cells, size), 0.62, Shade::Medium, LineStyle::Hollow}};
    }

    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        figure.caption = path_caption(clues_named(puzzle.clues, kRenbanClue).at(0).cells, puzzle);
    }
};

}  // namespace

const Rule& renban_rule() {
    static const Renban rule;
    return rule;
}

}  // namespace gridpress
