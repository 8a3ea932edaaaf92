#include <algorithm>

#include <fmt/core.h>

#include "kinds/edge_rule.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kGreaterClue = "greater";
constexpr Technique kGreaterSign{"greater-sign", Rung::HiddenSingles, 1.7};

/// The first cell is above the least of the second, and the second below the most of the first.
class GreaterSign : public Constraint {
public:
    explicit GreaterSign(const Cells& cells) : Constraint(kGreaterSign, cells) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        const DigitSet greater = board.candidates(cells()[0]);
        const DigitSet lesser = board.candidates(cells()[1]);
        if (!greater.empty() && !lesser.empty()) {
            kept[0] = greater - DigitSet::range(1, lesser.first());
            kept[1] = lesser & DigitSet::range(1, greater.last() - 1);
        }
    }

    void describe(const Board& board, Step& step) const override {
        const Cell target = step.struck.front().cell;
        std::erase_if(step.struck, [&](Candidate one) { return one.cell != target; });
        const bool raises = target == cells()[0];
        const DigitSet source = board.candidates(cells()[raises ? 1 : 0]);
        step.cells = cells();
        step.clue = raises ? source.first() : source.last();
        if (source.single()) {
            step.variant = raises ? "above" : "below";
        } else {
            step.variant = raises ? "least" : "most";
        }
    }
};

/// The free edges in the order in which they get signs. Those inside boxes come first, as in the
/// traditional form, and each is followed by its opposite so that the signs are balanced.
std::vector<CellPair> edges_for_signs(const Puzzle& puzzle, const ClueRequest& request,
                                      Random& random) {
    const Cell last = puzzle.size * puzzle.size - 1;
    std::vector<CellPair> shuffled = inner_edges(puzzle.size);
    random.shuffle(shuffled);
    std::vector<CellPair> edges;
    for (const CellPair& edge : shuffled) {
        const CellPair opposite{last - edge.second, last - edge.first};
        if (edge < opposite) {
            edges.insert(edges.end(), {edge, opposite});
        }
    }
    std::erase_if(edges, [&](const CellPair& edge) { return request.taken_edges.contains(edge); });
    const Grid boxes = puzzle.regions.empty() ? box_regions(puzzle.size) : puzzle.regions;
    std::ranges::stable_partition(
        edges, [&](const CellPair& edge) { return boxes[edge.first] == boxes[edge.second]; });
    return edges;
}

/// A sign opens towards the greater of two neighbours. A clue's cells have the greater first.
class GreaterThan : public Rule {
public:
    GreaterThan()
        : Rule({.name = "greater-than",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Reverse},
                .clues = {{kGreaterClue, ClueShape::Pair}},
                .techniques = {kGreaterSign},
                .recipe_keys = {RecipeKey::ClueCount},
                .needs_numbers = true}) {}

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override {
        const int edges = 2 * recipe.size * (recipe.size - 1);
        if (count && count->least > edges) {
            throw Error(fmt::format("the grid has room for only {} signs", edges),
                        "ask for fewer clues");
        }
    }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        for (const Clue& sign : clues_named(puzzle.clues, kGreaterClue)) {
            rules.constraints.push_back(std::make_shared<GreaterSign>(sign.cells));
        }
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        for (const Clue& sign : clues_named(puzzle.clues, kGreaterClue)) {
            rules.rules.push_back(
                {sign.cells, [](const auto& digits) { return digits[0] > digits[1]; }});
        }
    }

    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& /*budget*/) const override {
        std::vector<CellPair> edges = edges_for_signs(puzzle, request, random);
        const Range<int> count =
            request.count.value_or(Range<int>{4 * puzzle.size, 6 * puzzle.size});
        const int least = std::max(1, count.least);
        const int most = std::min(count.most, static_cast<int>(edges.size()));
        if (most < least) {
            return false;
        }
        edges.resize(even_if_possible({least, most}, random));
        std::ranges::sort(edges);
        for (auto [greater, lesser] : edges) {
            if (puzzle.solution[greater] < puzzle.solution[lesser]) {
                std::swap(greater, lesser);
            }
            puzzle.clues.push_back({.name = std::string(kGreaterClue), .cells = {greater, lesser}});
        }
        return true;
    }

    void adjust(Clue& clue, const Variation& variation) const override {
        if (variation.reverses_digits()) {
            std::ranges::reverse(clue.cells);
        }
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int /*size*/) const override {
        return {SignMark{{clue.cells[0], clue.cells[1]}, SignMark::Sign::Greater}};
    }

    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        point_out_pair(clues_named(puzzle.clues, kGreaterClue).at(0), puzzle, figure);
    }
};

}  // namespace

const Rule& greater_than_rule() {
    static const GreaterThan rule;
    return rule;
}

}  // namespace gridpress
