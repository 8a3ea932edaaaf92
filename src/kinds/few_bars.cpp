#include "kinds/few_bars.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "kinds/edge_rule.hpp"

namespace gridpress {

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
            const int one = labels[solution[edge.first] - 1];
            return std::abs(one - labels[solution[edge.second] - 1]) == 1;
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

}  // namespace gridpress
