#include "kinds/plain_edges.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace gridpress {

std::vector<std::vector<int>> plain_neighbours(const plain::DigitRules& rules) {
    std::vector<std::vector<int>> pairs;
    // The first groups are the rows and the columns, each in order.
    for (const std::vector<int>& line :
         std::span(rules.groups).first(std::size_t{2} * rules.size)) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            pairs.push_back({line[i - 1], line[i]});
        }
    }
    return pairs;
}

void restate_edge_marks(const Puzzle& puzzle, const std::vector<PlainEdgeSort>& sorts,
                        plain::DigitRules& rules) {
    std::set<std::set<int>> marked;
    for (const PlainEdgeSort& sort : sorts) {
        for (const Clue& mark : clues_named(puzzle.clues, sort.name)) {
            marked.insert({mark.cells[0], mark.cells[1]});
            rules.rules.push_back({mark.cells, sort.holds});
        }
    }
    for (const PlainEdgeSort& sort : sorts) {
        if (std::ranges::count(puzzle.complete, sort.name) == 0) {
            continue;
        }
        for (const std::vector<int>& pair : plain_neighbours(rules)) {
            if (!marked.contains({pair[0], pair[1]})) {
                rules.rules.push_back({pair, std::not_fn(sort.holds)});
            }
        }
    }
}

}  // namespace gridpress
