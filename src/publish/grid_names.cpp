#include "publish/grid_names.hpp"

#include <algorithm>

namespace gridpress {
namespace {

/// Which of the nine parts of the whole a grid lies in, in reading order.
int part_holding(GridCorner corner, const Puzzle& puzzle) {
    const auto third = [](int place, int last) {
        if (last > 0 && place == 0) {
            return 0;
        }
        return last > 0 && place == last ? 2 : 1;
    };
    const Extent extent = puzzle.extent();
    return 3 * third(corner.row, extent.rows - puzzle.size) +
           third(corner.column, extent.columns - puzzle.size);
}

}  // namespace

std::string in_grid_named(const Puzzle& puzzle, int grid, const Wording& wording) {
    constexpr std::array kParts{"top-left", "top",         "top-right", "left",        "middle",
                                "right",    "bottom-left", "bottom",    "bottom-right"};
    const GridCorner corner = puzzle.grids.at(grid - 1);
    const int part = part_holding(corner, puzzle);
    const auto is_there = [&](GridCorner other) { return part_holding(other, puzzle) == part; };
    if (std::ranges::count_if(puzzle.grids, is_there) == 1) {
        return wording.say(std::string("in-grid.") + kParts.at(part));
    }
    return wording.say("in-grid.at", {{"row", std::to_string(corner.row + 1)},
                                      {"column", std::to_string(corner.column + 1)}});
}

}  // namespace gridpress
