#include "engine/fleet/fleet_solver.hpp"

#include <algorithm>

#include "engine/fleet/fleet_techniques.hpp"

namespace gridpress {
namespace {

using namespace fleet_techniques;

Found easiest_step(const ShipBoard& ship_board, const FleetRules& rules) {
    if (Found step = counting_step(ship_board)) {
        return step;
    }
    if (rules.highest < FleetRung::Lines) {
        return std::nullopt;
    }
    if (Found step = rules.reads_lines_in_full ? line_all_ways(ship_board)
                                               : line_step(ship_board, rules.limit)) {
        step->technique.fleet_rung = FleetRung::Lines;
        return step;
    }
    if (rules.highest < FleetRung::Fleet) {
        return std::nullopt;
    }
    const Survey ships = survey(ship_board);
    if (ships.hopeless) {
        return std::nullopt;
    }
    for (const auto& [technique, find] :
         {std::pair(kShipExtent, &ship_extent), std::pair(kLongestShip, &longest_ship),
          std::pair(kOutOfReach, &out_of_reach)}) {
        if (Found step =
                rules.limit.allows(technique.name) ? find(ship_board, ships) : std::nullopt) {
            return step;
        }
    }
    const bool may_read_in_full =
        !rules.reads_lines_in_full && rules.limit.allows(kLineAllWays.name);
    return may_read_in_full ? line_all_ways(ship_board) : std::nullopt;
}

void descend(ShipBoard ship_board, int cap, Budget& budget, Verdict& verdict) {
    while (!ship_board.broken()) {
        // Listing a line's fillings doubles in cost with each cell.
        if (!budget.spend(20 << std::max(0, ship_board.size() - 10))) {
            verdict.cut_short = true;
            return;
        }
        const Found step = easiest_step(ship_board, {.reads_lines_in_full = true});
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

Path solve_fleet_with_steps(ShipBoard ship_board, const FleetRules& rules) {
    Path path;
    path.needs.fleet = FleetRung::Counts;
    while (!ship_board.open_cells().empty()) {
        Found step = ship_board.broken() ? std::nullopt : easiest_step(ship_board, rules);
        if (!step && !ship_board.broken() && !rules.limit.allows_all()) {
            step = easiest_step(ship_board, {.highest = rules.highest});
        }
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

FleetRung solve_fleet_fast(ShipBoard ship_board, const FleetRules& rules, Budget& budget) {
    return solve_fleet_cells(ship_board, ship_board.open_cells(), rules, budget);
}

FleetRung solve_fleet_cells(ShipBoard ship_board, const CellSet& wanted, const FleetRules& rules,
                            Budget& budget) {
    FleetRung needs = FleetRung::Counts;
    while (ship_board.open_cells().meets(wanted)) {
        budget.spend(2);
        if (ship_board.mark_by_counts()) {
            continue;
        }
        const Found step = ship_board.broken() ? std::nullopt : easiest_step(ship_board, rules);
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
