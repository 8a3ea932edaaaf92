#include "engine/overlap/overlap_ladder.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/effort.hpp"
#include "engine/ladder.hpp"
#include "engine/premises.hpp"

namespace gridpress {
namespace {

template <typename Renumber>
void renumber_cells(Step& step, Renumber renumber) {
    for (Cell& cell : step.cells) {
        cell = renumber(cell);
    }
    for (auto* candidates : {&step.chain, &step.placed, &step.struck, &step.relies_on}) {
        for (Candidate& candidate : *candidates) {
            candidate.cell = renumber(candidate.cell);
        }
    }
}

Step across_extent(Step step, const Overlap& overlap) {
    renumber_cells(step, [&](Cell cell) { return overlap.cells_of(step.grid - 1)[cell]; });
    for (auto* houses : {&step.houses, &step.covers}) {
        for (HouseName& house : *houses) {
            house.grid = step.grid;
        }
    }
    return step;
}

/// The search for it starts in the grid `current`.
std::optional<Step> easiest_step_anywhere(const OverlapBoard& boards, int current, Rung highest) {
    const Overlap& overlap = boards.overlap();
    for (int rung = 1; rung <= static_cast<int>(highest); ++rung) {
        for (int turn = 0; turn < overlap.grid_count(); ++turn) {
            const int grid = (current + turn) % overlap.grid_count();
            if (boards.board(grid).solved()) {
                continue;
            }
            if (auto step =
                    easiest_step(overlap.rules(), boards.board(grid), static_cast<Rung>(rung))) {
                step->grid = grid + 1;
                return step;
            }
        }
    }
    return std::nullopt;
}

/// A cell that is a single in two houses counts twice, as it is twice as easy to see.
int hidden_single_moves(const Board& board) {
    int moves = 0;
    for (int house = 0; house < board.topology().house_count(); ++house) {
        moves += board.hidden_singles(house).size();
    }
    return moves;
}

}  // namespace

void advance_all(OverlapBoard& boards, Rung highest, Budget& budget, const Cells& goal) {
    const Overlap& overlap = boards.overlap();
    const auto is_filled = [&](Cell cell) { return boards.is_filled(cell); };
    SmallSet pending = boards.all_grids();
    while (!pending.empty() && !boards.broken()) {
        const auto wanted = std::ranges::find_if_not(goal, is_filled);
        if (wanted == goal.end() && !goal.empty()) {
            return;
        }
        // The grid that has the goal often reaches it alone.
        const int nearest = goal.empty() ? 0 : overlap.grids_at(*wanted).front().grid;
        const int grid = pending.contains(nearest) ? nearest : pending.first();
        pending.erase(grid);
        if (!boards.board(grid).solved()) {
            solve_fast(overlap.rules(), boards.board(grid), highest, budget);
        }
        pending |= boards.pass_on(grid);
    }
}

Path solve_with_steps(OverlapBoard boards, Rung highest) {
    Path path;
    path.needs.digits = Rung::HiddenSingles;
    int current = 0;
    std::set<std::pair<Cell, Digit>> struck;
    while (!boards.solved()) {
        std::optional<Step> step;
        if (!boards.broken()) {
            step = easiest_step_anywhere(boards, current, highest);
        }
        if (!step) {
            path.needs.digits = Rung::Beyond;
            break;
        }
        current = step->grid - 1;
        step->open_moves = techniques::hidden_single_cells(boards.board(current)).size();
        path.needs.digits = std::max(path.needs.digits, step->technique.rung);
        if (!struck.empty()) {
            step->relies_on = premises_of(*step, boards.board(current));
        }
        boards.apply(*step, current);
        Step& taken = path.steps.emplace_back(across_extent(std::move(*step), boards.overlap()));
        // A digit that is written in another grid rules candidates out with no step.
        std::erase_if(taken.relies_on, [&](Candidate one) {
            return !struck.contains({one.cell, one.digit});
        });
        for (const Candidate one : taken.struck) {
            struck.emplace(one.cell, one.digit);
        }
    }
    path.steps = only_leading_to_digits(std::move(path.steps));
    return path;
}

Step in_own_grid(Step step, const Overlap& overlap) {
    renumber_cells(step, [&](Cell cell) {
        return std::ranges::find(overlap.grids_at(cell), step.grid - 1, &GridCell::grid)->cell;
    });
    for (auto* houses : {&step.houses, &step.covers}) {
        for (HouseName& house : *houses) {
            house.grid = 0;
        }
    }
    return step;
}

double highest_rating_on(const Path& path) {
    double rating = techniques::kHiddenSingle.rating;
    for (const Step& step : path.steps) {
        rating = std::max(rating, step.technique.rating);
    }
    return std::round(rating * 10) / 10;
}

double effort_along(OverlapBoard boards, const Path& path) {
    const Overlap& overlap = boards.overlap();
    std::vector<double> looking(overlap.grid_count());
    std::vector<double> rating(overlap.grid_count(), techniques::kHiddenSingle.rating);
    for (const Step& step : path.steps) {
        const int grid = step.grid - 1;
        const Board& board = boards.board(grid);
        looking[grid] += board.open_cells().size() / (1.0 + hidden_single_moves(board));
        rating[grid] = std::max(rating[grid], step.technique.rating);
        boards.apply(in_own_grid(step, overlap), grid);
    }
    double effort = 0;
    for (const int grid : boards.all_grids()) {
        // Where the path stops short, each open cell counts as a search of the whole grid.
        const int unfinished = boards.board(grid).open_cells().size();
        effort +=
            effort_from(looking[grid] + unfinished * overlap.topology().cell_count(), rating[grid]);
    }
    return std::round(effort * 100) / 100;
}

}  // namespace gridpress
