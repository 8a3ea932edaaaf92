#pragma once

#include "engine/paths.hpp"
#include "kinds/rule.hpp"

/// What the rules whose clues are paths have in common.
namespace gridpress {

/// Throws if the recipe asks for more paths than the grid has cells for.
void expect_room_for_paths(const Recipe& recipe, std::optional<Range<int>> count);

struct PathPlan {
    std::string_view clue;
    /// How many to lay if the recipe does not say.
    Range<int> usual_count;
    int longest = 0;
    PathTest suits;
};

/// Adds paths as clues. Returns false if they do not fit. If the puzzle has no solution yet, they
/// are symmetric and `suits` is not asked, as a solution will be found to suit them.
bool add_paths(Puzzle& puzzle, const PathPlan& plan, const ClueRequest& request, Random& random,
               Budget& budget);

std::vector<CellPoint> centres_of(const Cells& cells, int size);
/// Turns a path that means the same from either end, so that equal paths compare equal.
void start_at_lower_end(Cells& path);
/// The `row` that a path starts in and its `digits`, for an example's caption.
std::map<std::string, std::string> path_caption(const Cells& path, const Puzzle& puzzle);

}  // namespace gridpress
