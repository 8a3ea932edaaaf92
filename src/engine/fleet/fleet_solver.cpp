#include "engine/fleet/fleet_solver.hpp"

#include <algorithm>

#include "engine/fleet/fleet_techniques.hpp"

namespace gridpress {
namespace {

using namespace fleet_techniques;

Found easiest_step(const ShipBoard& ship_board, FleetRung highest) {
    if (Found step = counting_step(ship_board)) {
        return step;
    }
    if (highest < FleetRung::Lines) {
        return std::nullopt;
    }
    if (Found step = line_fillings(ship_board)) {
        return step;
    }
    if (highest < FleetRung::Fleet) {
        return std::nullopt;
    }
    const Survey ships = survey(ship_board);
    for (const auto find : {ship_extent, longest_ship, out_of_reach}) {
        if (Found step = ships.hopeless ? std::nullopt : find(ship_board, ships)) {
            return step;
        }
    }
    return std::nullopt;
}

void descend(ShipBoard ship_board, int cap, Budget& budget, Verdict& verdict) {
    while (!ship_board.broken()) {
        // Listing a line's fillings doubles in cost with each cell.
        if (!budget.spend(20 << std::max(0, ship_board.size() - 10))) {
            verdict.cut_short = true;
            return;
        }
        const Found step = easiest_step(ship_board, FleetRung::Fleet);
        if (!step) {
            break;
        }
        ship_board.apply(*step);
    }
    const Survey ships = survey(ship_board);
    if (ship_board.broken() || ships.hopeless) {
        return;
    }
    if (ships.missing.empty()) {
        verdict.add({{}, ship_board.ships()});
        return;
    }
    const ShipPlacement& placement = *ships.missing.front().placements.front();
    const CellSet inside = placement.cells & ship_board.open_cells();
    const Cell cell =
        inside.empty() ? (placement.surround & ship_board.open_cells()).first() : inside.first();
    for (const bool is_ship : {true, false}) {
        if (verdict.count >= cap || verdict.cut_short) {
            return;
        }
        ShipBoard guess = ship_board;
        guess.mark(cell, is_ship);
        descend(guess, cap, budget, verdict);
    }
}

}  // namespace

Path solve_fleet_with_steps(ShipBoard ship_board, FleetRung highest) {
    Path path;
    path.needs.fleet = FleetRung::Counts;
    while (!ship_board.open_cells().empty()) {
        Found step = ship_board.broken() ? std::nullopt : easiest_step(ship_board, highest);
        if (!step) {
            path.needs.fleet = FleetRung::Beyond;
            break;
        }
        step->open_moves = open_counts(ship_board);
        path.needs.fleet = std::max(path.needs.fleet, step->technique.fleet_rung);
        ship_board.apply(*step);
        path.steps.push_back(std::move(*step));
    }
    return path;
}

FleetRung solve_fleet_fast(ShipBoard ship_board, FleetRung highest, Budget& budget) {
    FleetRung needs = FleetRung::Counts;
    while (!ship_board.open_cells().empty()) {
        budget.spend(2);
        if (ship_board.mark_by_counts()) {
            continue;
        }
        const Found step = ship_board.broken() ? std::nullopt : easiest_step(ship_board, highest);
        if (!step) {
            return FleetRung::Beyond;
        }
        needs = std::max(needs, step->technique.fleet_rung);
        ship_board.apply(*step);
    }
    return needs;
}

Verdict search_fleet(const ShipBoard& ship_board, int cap, Budget& budget) {
    Verdict verdict;
    descend(ship_board, cap, budget, verdict);
    return verdict;
}

}  // namespace gridpress
