#include <algorithm>

#include <fmt/core.h>

#include "kinds/rule.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kOddClue = "odd";
constexpr std::string_view kEvenClue = "even";
constexpr Technique kParity{"parity", Rung::HiddenSingles, 1.5};

class Parity : public Constraint {
public:
    explicit Parity(const Clue& clue)
        : Constraint(kParity, clue.cells), is_odd_(clue.name == kOddClue) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        constexpr DigitSet kOddDigits = DigitSet::from_bits(0xAAAAAAAAU);
        const DigitSet digits = board.candidates(cells()[0]);
        kept[0] = is_odd_ ? digits & kOddDigits : digits - kOddDigits;
    }

    void describe(const Board& /*board*/, Step& step) const override {
        step.cells = cells();
        step.variant = is_odd_ ? kOddClue : kEvenClue;
        step.cases = 1;
    }

private:
    bool is_odd_;
};

Clues parity_clues(const Puzzle& puzzle) {
    Clues clues = clues_named(puzzle.clues, kOddClue);
    std::ranges::move(clues_named(puzzle.clues, kEvenClue), std::back_inserter(clues));
    std::ranges::stable_sort(clues, {}, &Clue::cells);
    return clues;
}

/// The free cells in a random order, each followed by its opposite so that the marks are balanced.
Cells cells_for_badges(int size, const CellSet& taken, Random& random) {
    const Cell last = size * size - 1;
    Cells half;
    for (Cell cell = 0; cell < last - cell; ++cell) {
        if (!taken.contains(cell) && !taken.contains(last - cell)) {
            half.push_back(cell);
        }
    }
    random.shuffle(half);
    Cells cells;
    for (const Cell cell : half) {
        cells.insert(cells.end(), {cell, last - cell});
    }
    for (Cell cell = 0; cell <= last; ++cell) {
        if (!taken.contains(cell) && std::ranges::count(cells, cell) == 0) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// A cell with a circle is odd, and one with a square is even.
class OddEven : public Rule {
public:
    OddEven()
        : Rule({.name = "odd-even",
                .symmetries = {SymmetryGroup::Lines::Reorder, SymmetryGroup::Digits::KeepParity},
                .clues = {{kOddClue, ClueShape::Single}, {kEvenClue, ClueShape::Single}},
                .techniques = {kParity},
                .recipe_keys = {RecipeKey::ClueCount},
                .needs_numbers = true}) {}

    void validate_puzzle(const Puzzle& puzzle) const override {
        const Clues clues = parity_clues(puzzle);
        if (const auto twice = std::ranges::adjacent_find(clues, {}, &Clue::cells);
            twice != clues.end()) {
            throw Error(cell_name(twice->cells[0], puzzle.size) + " is marked odd or even twice",
                        "keep one of its marks");
        }
    }

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override {
        const int empty = recipe.size * recipe.size - recipe.givens.least;
        if (count && count->least > empty) {
            throw Error(fmt::format("the givens leave room for only {} odd and even marks", empty),
                        "ask for fewer clues");
        }
    }

    /// All odd digits but one must appear, and so must all even digits but one.
    [[nodiscard]] int fewest_givens(int size) const override { return size - 2; }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        for (const Clue& clue : parity_clues(puzzle)) {
            rules.constraints.push_back(std::make_shared<Parity>(clue));
        }
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        for (const Clue& odd : clues_named(puzzle.clues, kOddClue)) {
            rules.rules.push_back(
                {odd.cells, [](const auto& digits) { return digits[0] % 2 == 1; }});
        }
        for (const Clue& even : clues_named(puzzle.clues, kEvenClue)) {
            rules.rules.push_back(
                {even.cells, [](const auto& digits) { return digits[0] % 2 == 0; }});
        }
    }

    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& /*budget*/) const override {
        Cells cells = cells_for_badges(puzzle.size, request.taken, random);
        const Range<int> count = request.count.value_or(Range<int>{puzzle.size, 2 * puzzle.size});
        const int least = std::max(1, count.least);
        const int most = std::min(count.most, static_cast<int>(cells.size()));
        if (most < least) {
            return false;
        }
        cells.resize(even_if_possible({least, most}, random));
        std::ranges::sort(cells);
        for (const Cell cell : cells) {
            const bool is_odd = puzzle.solution[cell] % 2 == 1;
            puzzle.clues.push_back(
                {.name = std::string(is_odd ? kOddClue : kEvenClue), .cells = {cell}});
        }
        return true;
    }

    /// With as many even digits as odd ones, a variation may swap the two.
    void adjust(Clue& clue, const Variation& variation) const override {
        if (variation.digits[1] % 2 == 0) {
            clue.name = clue.name == kOddClue ? kEvenClue : kOddClue;
        }
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int /*size*/) const override {
        return {BadgeMark{clue.cells[0], clue.name == kEvenClue}};
    }
};

}  // namespace

const Rule& odd_even_rule() {
    static const OddEven rule;
    return rule;
}

}  // namespace gridpress
