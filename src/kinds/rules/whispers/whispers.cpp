#include <algorithm>
#include <cstdlib>

#include "kinds/path_clues.hpp"
#include "kinds/related_pair.hpp"
#include "kinds/rule.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kWhisperClue = "whisper";
constexpr Technique kWhisperGap{"whisper-gap", Rung::HiddenSingles, 1.7};
constexpr Technique kWhisperSides{"whisper-sides", Rung::NakedSingles, 2.4};

int least_gap(int size) {
    return (size + 1) / 2;
}

/// Three cells of a line whose outer two see each other, so the middle one needs two partners.
class WhisperSides : public Constraint {
public:
    WhisperSides(const Cells& cells, std::shared_ptr<const PairRelation> relation)
        : Constraint(kWhisperSides, cells), relation_(std::move(relation)) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        kept[0] = board.candidates(cells()[0]);
        kept[2] = board.candidates(cells()[2]);
        for (const Digit digit : board.candidates(cells()[1])) {
            if ((relation_->partners_of(DigitSet::of(digit)) & (kept[0] | kept[2])).several()) {
                kept[1].insert(digit);
            }
        }
    }

    void describe(const Board& /*board*/, Step& step) const override {
        step.cells = cells();
        step.digits = digits_struck_by(step);
        step.cases = step.digits.size();
    }

private:
    std::shared_ptr<const PairRelation> relation_;
};

/// Neighbours on a line differ by at least half the highest digit.
class Whispers : public Rule {
public:
    Whispers()
        : Rule({.name = "whispers",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Reverse},
                .clues = {{.name = kWhisperClue, .shape = ClueShape::Path, .may_be_endless = true}},
                .techniques = {kWhisperGap, kWhisperSides},
                .recipe_keys = {RecipeKey::ClueCount, RecipeKey::Longest},
                .needs_numbers = true}) {}

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override {
        expect_room_for_paths(recipe, count);
    }

    /// Reversing the digits keeps every difference, so something must be given.
    [[nodiscard]] int fewest_givens(int /*size*/) const override { return 1; }

    [[nodiscard]] std::map<std::string, std::string> facts(int size) const override {
        return {{"gap", std::to_string(least_gap(size))}};
    }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        const int gap = least_gap(puzzle.size);
        const auto far_apart = std::make_shared<PairRelation>(
            puzzle.size, [&](Digit one, Digit other) { return std::abs(one - other) >= gap; },
            PairWording{kWhisperGap, {"known", "", "lacks", "alone"}, gap});
        for (const Clue& line : clues_named(puzzle.clues, kWhisperClue)) {
            const Cells& cells = line.cells;
            for (std::size_t i = 1; i < cells.size(); ++i) {
                rules.constraints.push_back(
                    std::make_shared<RelatedPair>(CellPair{cells[i - 1], cells[i]}, far_apart));
                if (i > 1 && rules.topology->peers(cells[i]).contains(cells[i - 2])) {
                    rules.constraints.push_back(std::make_shared<WhisperSides>(
                        Cells{cells[i - 2], cells[i - 1], cells[i]}, far_apart));
                }
            }
        }
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        const auto differ_by_half = [size = puzzle.size](const auto& digits) {
            return 2 * std::abs(digits[0] - digits[1]) >= size;
        };
        for (const Clue& line : clues_named(puzzle.clues, kWhisperClue)) {
            for (std::size_t i = 1; i < line.cells.size(); ++i) {
                rules.rules.push_back({{line.cells[i - 1], line.cells[i]}, differ_by_half});
            }
        }
    }

    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& budget) const override {
        const int size = puzzle.size;
        const auto leaps = [&](const Cells& path, int /*length*/) {
            return path.size() == 1 ||
                   std::abs(puzzle.solution[path.back()] -
                            puzzle.solution[path[path.size() - 2]]) >= least_gap(size);
        };
        const PathPlan plan{
            kWhisperClue, {size - 3, size - 1}, request.recipe.longest.value_or(5), leaps};
        return add_paths(puzzle, plan, request, random, budget);
    }

    void adjust(Clue& clue, const Variation& /*variation*/) const override {
        start_at_lower_end(clue.cells);
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int size) const override {
        return {LineMark{centres_of(clue.cells, size), 0.14, Shade::Light, LineStyle::Wavy}};
    }

    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        figure.caption = path_caption(clues_named(puzzle.clues, kWhisperClue).at(0).cells, puzzle);
    }
};

}  // namespace

const Rule& whispers_rule() {
    static const Whispers rule;
    return rule;
}

}  // namespace gridpress
