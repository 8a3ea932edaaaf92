#include <algorithm>

#include <fmt/core.h>

#include "kinds/rule.hpp"
#include "kinds/rules/little_killer/diagonal_sum.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kDiagonalClue = "little-killer";

DiagonalLabel label_of(const Clue& clue, int size) {
    const Cell first = clue.cells.front();
    DiagonalLabel label{.first = first, .number = clue.value.value_or(0)};
    if (clue.cells.size() > 1) {
        label.down = clue.cells[1] > first ? 1 : -1;
        label.right = clue.cells[1] % size - first % size;
    } else {
        // A corner cell is pointed at in the way that the other arrows of its side point.
        label.down = first % size == 0 ? 1 : -1;
        label.right = first < size ? -1 : 1;
    }
    return label;
}

/// Turns a diagonal to start where the customary arrangement has its number: all the arrows of one
/// side point the same way, so no two numbers compete for a place.
void start_at_usual_end(Cells& cells, int size) {
    std::ranges::sort(cells);
    const Cell top = cells.front();
    const bool falls = cells.back() % size > top % size;
    if (falls ? top % size != 0 : top >= size) {
        std::ranges::reverse(cells);
    }
}

/// The diagonals of two cells or more that start at the top or the left, short of the long two.
/// Each has an opposite that starts at the bottom or the right.
std::vector<Cells> half_of_diagonals(int size, int longest) {
    std::vector<Cells> diagonals;
    for (int length = 2; length <= std::min(longest, size - 1); ++length) {
        Cells from_top;
        Cells from_left;
        for (int i = 0; i < length; ++i) {
            from_top.push_back(i * size + length - 1 - i);
            from_left.push_back((size - length + i) * size + i);
        }
        diagonals.insert(diagonals.end(), {from_top, from_left});
    }
    return diagonals;
}

std::vector<Cells> all_diagonals(const Recipe& recipe, Random& random) {
    std::vector<Cells> half = half_of_diagonals(recipe.size, recipe.longest.value_or(recipe.size));
    random.shuffle(half);
    std::vector<Cells> diagonals;
    for (const Cells& cells : half) {
        diagonals.insert(diagonals.end(), {cells, cells});
        for (Cell& cell : diagonals.back()) {
            cell = recipe.size * recipe.size - 1 - cell;
        }
    }
    return diagonals;
}

/// The digits of the diagonal that an arrow points along add up to its number. They may repeat.
class LittleKiller : public Rule {
public:
    LittleKiller()
        : Rule({.name = "little-killer",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Reverse},
                .clues = {{kDiagonalClue, ClueShape::Diagonal}},
                .techniques = {kDiagonalLimit, kDiagonalPair, kDiagonalFillings},
                .recipe_keys = {RecipeKey::ClueCount, RecipeKey::Longest},
                .needs_numbers = true,
                .numbered_sides = NumberedSides::All}) {}

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override {
        const int longest = recipe.longest.value_or(recipe.size);
        const auto room = 2 * std::ssize(half_of_diagonals(recipe.size, longest));
        if (count && count->least > room) {
            throw Error(fmt::format("there are only {} diagonals of 2 to {} cells", room,
                                    std::min(longest, recipe.size - 1)),
                        "ask for fewer clues, or raise `longest`");
        }
    }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        for (const Clue& sum : clues_named(puzzle.clues, kDiagonalClue)) {
            rules.constraints.insert(
                rules.constraints.end(),
                {std::make_shared<DiagonalLimit>(sum), std::make_shared<DiagonalPair>(sum),
                 std::make_shared<DiagonalFillings>(sum, *rules.topology)});
        }
    }

    void constrain_search(const Puzzle& puzzle, SolverRules& rules) const override {
        for (const Clue& sum : clues_named(puzzle.clues, kDiagonalClue)) {
            rules.constraints.push_back(std::make_shared<DiagonalFillings>(sum, *rules.topology));
        }
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        for (const Clue& sum : clues_named(puzzle.clues, kDiagonalClue)) {
            rules.totals.push_back({sum.cells, sum.value.value_or(0)});
        }
    }

    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& /*budget*/) const override {
        std::vector<Cells> diagonals = all_diagonals(request.recipe, random);
        const Range<int> count = request.count.value_or(Range<int>{4, 2 * puzzle.size});
        const int least = std::max(1, count.least);
        const int most = std::min(count.most, static_cast<int>(diagonals.size()));
        if (most < least) {
            return false;
        }
        diagonals.resize(even_if_possible({least, most}, random));
        std::ranges::sort(diagonals);
        for (const Cells& cells : diagonals) {
            int total = 0;
            for (const Cell cell : cells) {
                total += puzzle.solution[cell];
            }
            puzzle.clues.push_back({std::string(kDiagonalClue), cells, total});
        }
        return true;
    }

    void adjust(Clue& clue, const Variation& variation) const override {
        const auto size = static_cast<int>(variation.rows.size());
        start_at_usual_end(clue.cells, size);
        if (variation.reverses_digits()) {
            clue.value = static_cast<int>(clue.cells.size()) * (size + 1) - clue.value.value_or(0);
        }
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int size) const override {
        return {label_of(clue, size)};
    }

    /// Tints the diagonal that is nearest to three cells long.
    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        const auto distance = [](const Clue& sum) { return std::abs(std::ssize(sum.cells) - 3); };
        figure.tinted =
            std::ranges::min(clues_named(puzzle.clues, kDiagonalClue), {}, distance).cells;
        figure.caption = {{"sum", addition_text(figure.tinted, puzzle.solution)}};
    }
};

}  // namespace

const Rule& little_killer_rule() {
    static const LittleKiller rule;
    return rule;
}

}  // namespace gridpress
