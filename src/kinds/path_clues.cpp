#include "kinds/path_clues.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace gridpress {
namespace {

constexpr int kShortestPath = 3;

}  // namespace

void expect_room_for_paths(const Recipe& recipe, std::optional<Range<int>> count) {
    const int shortest = std::min(kShortestPath, recipe.longest.value_or(kShortestPath));
    if (count && count->least * shortest > recipe.size * recipe.size) {
        throw Error(fmt::format("{} puzzles have no room for {} clues", recipe.description(),
                                range_text(*recipe.clues)),
                    "ask for fewer clues");
    }
}

bool add_paths(Puzzle& puzzle, const PathPlan& plan, const ClueRequest& request, Random& random,
               Budget& budget) {
    // Among joined rules each lays fewer paths, so as to leave room for the clues of the others.
    const auto rules = static_cast<int>(rule_names(puzzle.kind).size());
    const Range<int> usual{(plan.usual_count.least + rules - 1) / rules,
                           (plan.usual_count.most + rules - 1) / rules};
    PathRequest wanted{.size = puzzle.size,
                       .count = request.count.value_or(usual),
                       .lengths = {std::min(kShortestPath, plan.longest), plan.longest},
                       .symmetry = request.recipe.shape_symmetry,
                       .taken = request.taken};
    if (request.recipe.pattern) {
        wanted.blocked = request.recipe.pattern->cells;
    }
    // Hardly any solution suits both a path and its partner, unless it was found for them.
    if (!puzzle.solution.empty()) {
        wanted.suits = plan.suits;
        wanted.symmetry = Symmetry::None;
    }
    const std::vector<Cells> paths = lay_paths(wanted, random, budget);
    for (const Cells& path : paths) {
        puzzle.clues.push_back({.name = std::string(plan.clue), .cells = path});
    }
    return !paths.empty();
}

std::vector<CellPoint> centres_of(const Cells& cells, int size) {
    std::vector<CellPoint> points;
    for (const Cell cell : cells) {
        points.push_back(centre_of(cell, size));
    }
    return points;
}

void start_at_lower_end(Cells& path) {
    if (std::lexicographical_compare(path.rbegin(), path.rend(), path.begin(), path.end())) {
        std::ranges::reverse(path);
    }
}

std::map<std::string, std::string> path_caption(const Cells& path, const Puzzle& puzzle) {
    Strings digits;
    digits.reserve(path.size());
    for (const Cell cell : path) {
        digits.push_back(std::to_string(puzzle.solution[cell]));
    }
    return {{"row", std::to_string(path.front() / puzzle.size + 1)},
            {"digits", joined(digits, ", ")}};
}

}  // namespace gridpress
