#include "engine/fleet/fleet_solver.hpp"

#include <algorithm>

#include "engine/fleet/fleet_techniques.hpp"

namespace gridpress {
namespace {

using namespace fleet_techniques;

Found easiest_step(const Sea& sea, FleetRung highest) {
    if (Found step = counting_step(sea)) {
        return step;
    }
    if (highest < FleetRung::Lines) {
        return std::nullopt;
    }
    if (Found step = line_fillings(sea)) {
        return step;
    }
    if (highest < FleetRung::Fleet) {
        return std::nullopt;
    }
    const Survey ships = survey(sea);
    for (const auto find : {ship_extent, longest_ship, out_of_reach}) {
        if (Found step = ships.hopeless ? std::nullopt : find(sea, ships)) {
            return step;
        }
    }
    return std::nullopt;
}

void descend(Sea sea, int cap, Budget& budget, Verdict& verdict) {
    while (!sea.broken()) {
        // Listing a line's fillings doubles in cost with each cell.
        if (!budget.spend(20 << std::max(0, sea.size() - 10))) {
            verdict.cut_short = true;
            return;
        }
        const Found step = easiest_step(sea, FleetRung::Fleet);
        if (!step) {
            break;
        }
        sea.apply(*step);
    }
    const Survey ships = survey(sea);
    if (sea.broken() || ships.hopeless) {
        return;
    }
    if (ships.missing.empty()) {
        verdict.add({{}, sea.ships()});
        return;
    }
    const Berth& berth = *ships.missing.front().berths.front();
    const CellSet inside = berth.cells & sea.open_cells();
    const Cell cell = inside.empty() ? (berth.halo & sea.open_cells()).first() : inside.first();
    for (const bool is_ship : {true, false}) {
        if (verdict.count >= cap || verdict.cut_short) {
            return;
        }
        Sea guess = sea;
        guess.mark(cell, is_ship);
        descend(guess, cap, budget, verdict);
    }
}

}  // namespace

Path walk_fleet(Sea sea, FleetRung highest) {
    Path path;
    path.needs.fleet = FleetRung::Counts;
    while (!sea.open_cells().empty()) {
        Found step = sea.broken() ? std::nullopt : easiest_step(sea, highest);
        if (!step) {
            path.needs.fleet = FleetRung::Beyond;
            break;
        }
        step->open_moves = open_counts(sea);
        path.needs.fleet = std::max(path.needs.fleet, step->technique.fleet_rung);
        sea.apply(*step);
        path.steps.push_back(std::move(*step));
    }
    return path;
}

FleetRung climb_fleet(Sea sea, FleetRung highest, Budget& budget) {
    FleetRung needs = FleetRung::Counts;
    while (!sea.open_cells().empty()) {
        budget.spend(2);
        if (sea.mark_by_counts()) {
            continue;
        }
        const Found step = sea.broken() ? std::nullopt : easiest_step(sea, highest);
        if (!step) {
            return FleetRung::Beyond;
        }
        needs = std::max(needs, step->technique.fleet_rung);
        sea.apply(*step);
    }
    return needs;
}

Verdict search_fleet(const Sea& sea, int cap, Budget& budget) {
    Verdict verdict;
    descend(sea, cap, budget, verdict);
    return verdict;
}

}  // namespace gridpress
