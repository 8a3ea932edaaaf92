#include "kinds/few_bars.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "engine/swappable_sets.hpp"
#include "kinds/edge_rule.hpp"

namespace gridpress {

namespace {

bool are_consecutive(Digit one, Digit other) {
    return std::abs(one - other) == 1;
}

/// The cells hold two digits, and the first two cells differ.
Grid swapped_in(const Cells& cells, Grid grid) {
    const int both = grid[cells[0]] + grid[cells[1]];
    for (const Cell cell : cells) {
        grid[cell] = both - grid[cell];
    }
    return grid;
}

bool have_same_bars(const Grid& one, const Grid& other, const std::vector<CellPair>& edges) {
    return std::ranges::all_of(edges, [&](const CellPair& edge) {
        return are_consecutive(one[edge.first], one[edge.second]) ==
               are_consecutive(other[edge.first], other[edge.second]);
    });
}

}  // namespace

bool needs_few_bars(const Kind& kind, const Recipe& recipe) {
    const auto shows_every_bar = [](const Rule* rule) {
        return rule->traits().consecutive_neighbours == ConsecutiveNeighbours::Marked &&
               !rule->traits().takes(RecipeKey::ClueCount);
    };
    return kind.rules().size() > 1 && recipe.rungs.least > Rung::HiddenSingles &&
           std::ranges::any_of(kind.rules(), shows_every_bar);
}

void relabel_for_few_bars(Grid& solution, int size, Random& random) {
    constexpr int kRelabellings = 200;
    const std::vector<CellPair> edges = inner_edges(size);
    Grid labels(size);
    std::iota(labels.begin(), labels.end(), 1);
    Grid best = labels;
    std::ptrdiff_t fewest = std::ssize(edges);
    for (int tried = 0; tried < kRelabellings; ++tried) {
        random.shuffle(labels);
        const std::ptrdiff_t bars = std::ranges::count_if(edges, [&](const CellPair& edge) {
            return are_consecutive(labels[solution[edge.first] - 1],
                                   labels[solution[edge.second] - 1]);
        });
        // With no bar at all, the puzzle would not look like its kind.
        if (bars >= size && bars < fewest) {
            fewest = bars;
            best = labels;
        }
    }
    for (auto& digit : solution) {
        digit = best[digit - 1];
    }
}

std::optional<CellSet> cells_that_bars_leave_open(const Kind& kind, const Puzzle& puzzle,
                                                  const Recipe& recipe, Budget& budget) {
    const auto must_matter = [](const Rule* rule) { return rule->traits().must_matter; };
    if (!needs_few_bars(kind, recipe) || recipe.pattern || !puzzle.regions.empty() ||
        std::ranges::count_if(kind.rules(), must_matter) < 2) {
        return CellSet();
    }
    const std::vector<CellPair> edges = inner_edges(puzzle.size);
    Puzzle rival = puzzle;
    for (const Cells& cells : swappable_sets(*Topology::standard(puzzle.size), puzzle.solution)) {
        budget.spend(1);
        rival.givens = swapped_in(cells, puzzle.solution);
        if (have_same_bars(puzzle.solution, rival.givens, edges) &&
            kind.solve_with_only(kind.rules(), rival, 1, budget).status() == Status::None) {
            return CellSet::of(cells);
        }
    }
    return std::nullopt;
}

}  // namespace gridpress
