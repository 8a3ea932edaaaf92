#include "publish/web/web_steps.hpp"

#include <algorithm>

#include "engine/ladder.hpp"
#include "kinds/judging.hpp"
#include "kinds/overlap/one_grid.hpp"
#include "kinds/registry.hpp"
#include "publish/grid_names.hpp"
#include "publish/step_writer.hpp"
#include "publish/web/web_shortcuts.hpp"

namespace gridpress {
namespace {

void add_lines_as_houses(WebPuzzle& web, const StepWriter& writer) {
    const int size = web.puzzle->size;
    for (const HouseName line : all_lines(size)) {
        web.houses.push_back({line, writer.house(line), line_cells(line, size)});
    }
}

/// `grid` is from 1 where there are several, and otherwise 0.
void add_houses_of_grid(WebPuzzle& web, const Topology& topology, int grid,
                        const StepWriter& writer) {
    const Puzzle& puzzle = *web.puzzle;
    const GridCorner corner = grid == 0 ? GridCorner() : puzzle.grids.at(grid - 1);
    const Cells in_extent = cells_of_grid(corner, puzzle.size, puzzle.extent());
    const auto placed = [&](Cells cells) {
        std::ranges::transform(cells, cells.begin(), [&](Cell cell) { return in_extent[cell]; });
        return cells;
    };
    for (int number = 0; number < topology.house_count(); ++number) {
        const House& house = topology.house(number);
        web.houses.push_back({{house.name.type, house.name.index, grid},
                              writer.house(house.name),
                              placed(house.cells)});
    }
    if (topology.has_extra_peers()) {
        web.extra_peers.resize(puzzle.extent().cell_count());
        for (Cell cell = 0; cell < topology.cell_count(); ++cell) {
            std::ranges::copy(placed(topology.extra_peers(cell)),
                              std::back_inserter(web.extra_peers[in_extent[cell]]));
        }
    }
}

bool reads_no_clue(const Step& step) {
    return std::ranges::any_of(ladder(), [&](const LadderEntry& entry) {
        return entry.technique.name == step.technique.name;
    });
}

WebStep worded(const Step& step, const Puzzle& puzzle, const StepWriter& writer) {
    const bool is_pattern = reads_no_clue(step);
    WebStep web_step{.step = step, .is_pattern = is_pattern};
    if (!is_pattern || step.placed.empty()) {
        web_step.reason = writer.reason(step.grid == 0 ? step : in_own_grid(step, puzzle));
    }
    return web_step;
}

}  // namespace

void add_houses_and_steps(WebPuzzle& web, const Wording& wording, const Symbols& symbols) {
    const Puzzle& puzzle = *web.puzzle;
    const Kind& kind = kind_named(puzzle.kind);
    const StepWriter writer(puzzle.size, wording, symbols);
    for (const Step& step : path_of(puzzle).steps) {
        web.steps.push_back(worded(step, puzzle, writer));
    }
    if (!puzzle.has_digits()) {
        add_lines_as_houses(web, writer);
    } else if (puzzle.grids.empty()) {
        add_houses_of_grid(web, *kind.topology(puzzle), 0, writer);
        web.shortcuts = shortcuts_of(puzzle, kind.solver_rules(puzzle), writer);
    }
    for (int grid = 1; grid <= std::ssize(puzzle.grids); ++grid) {
        add_houses_of_grid(web, *kind.topology(puzzle), grid, writer);
        web.grid_openings.push_back(in_grid_named(puzzle, grid, wording));
    }
}

}  // namespace gridpress
