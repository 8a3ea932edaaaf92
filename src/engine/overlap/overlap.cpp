#include "engine/overlap/overlap.hpp"

#include <algorithm>

namespace gridpress {

Overlap::Overlap(SolverRules rules, const Arrangement& grids)
    : rules_(std::move(rules)),
      extent_(extent_of(grids, topology().size())),
      grids_at_(extent_.cell_count()),
      shared_(grids.size()) {
    for (const GridCorner corner : grids) {
        const int grid = grid_count();
        const Cells& cells = cells_.emplace_back(cells_of_grid(corner, topology().size(), extent_));
        for (Cell cell = 0; cell < topology().cell_count(); ++cell) {
            for (const GridCell twin : grids_at_[cells[cell]]) {
                shared_[grid].push_back({cell, twin});
                shared_[twin.grid].push_back({twin.cell, {grid, cell}});
            }
            grids_at_[cells[cell]].push_back({grid, cell});
        }
    }
}

Grid Overlap::part_of(const Grid& whole, int grid) const {
    Grid part(cells_[grid].size());
    std::ranges::transform(cells_[grid], part.begin(), [&](Cell cell) { return whole[cell]; });
    return part;
}

OverlapBoard::OverlapBoard(const Overlap& overlap, const Grid& givens) : overlap_(&overlap) {
    boards_.reserve(overlap.grid_count());
    for (const int grid : all_grids()) {
        boards_.emplace_back(overlap.topology(), overlap.part_of(givens, grid));
    }
    // Each grid that has a cell is told directly, so one round is enough.
    for (const int grid : all_grids()) {
        pass_on(grid);
    }
}

bool OverlapBoard::broken() const {
    return std::ranges::any_of(boards_, &Board::broken);
}

bool OverlapBoard::solved() const {
    return std::ranges::all_of(boards_, &Board::solved);
}

bool OverlapBoard::is_filled(Cell cell) const {
    const GridCell place = overlap_->grids_at(cell).front();
    return !boards_[place.grid].open_cells().contains(place.cell);
}

Grid OverlapBoard::digits() const {
    Grid whole(overlap_->extent().cell_count());
    for (const int grid : all_grids()) {
        const Grid part = boards_[grid].grid();
        for (std::size_t cell = 0; cell < part.size(); ++cell) {
            whole[overlap_->cells_of(grid)[cell]] = part[cell];
        }
    }
    return whole;
}

SmallSet OverlapBoard::grids_to_tell(int grid) const {
    const Board& own = boards_[grid];
    SmallSet grids;
    for (const auto& [cell, twin] : overlap_->shared_cells(grid)) {
        const Board& other = boards_[twin.grid];
        if (!other.candidates(twin.cell).within(own.candidates(cell)) ||
            (!own.open_cells().contains(cell) && other.open_cells().contains(twin.cell))) {
            grids.insert(twin.grid);
        }
    }
    return grids;
}

SmallSet OverlapBoard::pass_on(int grid) {
    const Board& own = boards_[grid];
    SmallSet changed;
    for (const auto& [cell, twin] : overlap_->shared_cells(grid)) {
        Board& other = boards_[twin.grid];
        const DigitSet left = own.candidates(cell);
        if (!own.open_cells().contains(cell) && other.open_cells().contains(twin.cell)) {
            other.place(twin.cell, left.first());
            changed.insert(twin.grid);
            continue;
        }
        for (const Digit digit : other.candidates(twin.cell) - left) {
            other.strike(twin.cell, digit);
            changed.insert(twin.grid);
        }
    }
    return changed;
}

void OverlapBoard::apply(const Step& step, int grid) {
    boards_[grid].apply(step);
    // A digit in a shared cell strikes others in the next grid, which may share them with a third.
    for (SmallSet untold = SmallSet::of(grid); !untold.empty() && !broken();) {
        const int next = untold.first();
        untold.erase(next);
        untold |= pass_on(next);
    }
}

}  // namespace gridpress
