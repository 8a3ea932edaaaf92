#include "engine/fleet/fleet_dealer.hpp"

#include <span>

#include "engine/fleet/fleet_solver.hpp"
#include "engine/fleet/fleet_techniques.hpp"

namespace gridpress {
namespace {

std::vector<int> usual_lengths(int size) {
    switch (size) {
        case 6:
            return {3, 2, 2, 1, 1, 1};
        case 7:
            return {3, 3, 2, 2, 1, 1, 1};
        case 8:
            return {4, 3, 3, 2, 2, 1, 1, 1};
        case 11:
            return {4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
        case 12:
            return {5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
        default:
            return {4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
    }
}

CellSet random_ships(const std::vector<int>& lengths, int size, Random& random) {
    CellSet ships;
    CellSet taken;
    std::vector<const ShipPlacement*> free;
    for (std::size_t laid = 0; laid < lengths.size();) {
        free.clear();
        for (const ShipPlacement& placement : ship_placements(size, lengths[laid])) {
            if (!placement.cells.meets(taken)) {
                free.push_back(&placement);
            }
        }
        if (free.empty()) {
            ships = taken = {};
            laid = 0;
            continue;
        }
        const ShipPlacement& placement = *random.pick(free);
        ships |= placement.cells;
        taken |= placement.cells | placement.surround;
        ++laid;
    }
    return ships;
}

}  // namespace

Fleet random_fleet(int size, Random& random) {
    const std::vector<int> lengths = usual_lengths(size);
    const CellSet ships = random_ships(lengths, size, random);
    Fleet fleet{lengths, LineClues::hidden(size),
                std::vector(static_cast<std::size_t>(size) * size, Reveal::Unknown), ships};
    for (const HouseName line : all_lines(size)) {
        fleet.counts[line] = (ships & CellSet::of(line_cells(line, size))).size();
    }
    return fleet;
}

bool thin_reveals(Fleet& fleet, const Recipe& recipe, Random& random, Budget& budget) {
    budget.spend(50);
    const Range<int> wanted = recipe.reveals.value_or(Range<int>{0, fleet.reveal_count()});
    // A recipe that only counts clues takes away all the reveals that it may.
    const bool graded = recipe.rungs.most != Rung::Beyond;
    const int target = graded ? random.between(wanted.least, wanted.most) : wanted.least;
    const FleetRules rules{
        recipe.fleet_rungs.most, TechniqueLimit(recipe.techniques, fleet_techniques::kAll),
        recipe.fleet_rungs.least == FleetRung::Fleet && recipe.techniques.empty()};
    FleetRung needs = FleetRung::Counts;
    const auto hide_together = [&](std::span<const Cell> cells) {
        Fleet thinner = fleet;
        for (const Cell cell : cells) {
            thinner.revealed[cell] = Reveal::Unknown;
        }
        const FleetRung without = solve_fleet_fast(ShipBoard(thinner, recipe.size), rules, budget);
        if (without != FleetRung::Beyond) {
            fleet = std::move(thinner);
            needs = without;
        }
        return without != FleetRung::Beyond;
    };
    Cells order = fleet.revealed_cells().list();
    random.shuffle(order);
    int count = static_cast<int>(order.size());
    // The first half can nearly always go, so one solve tries them together.
    const int spare = std::min(count / 2, count - target);
    const bool is_halved = spare > 1 && hide_together(std::span(order).first(spare));
    bool is_solvable = is_halved;
    count -= is_halved ? spare : 0;
    int kept = 0;
    for (const Cell cell : std::span(order).subspan(is_halved ? spare : 0)) {
        if (kept > wanted.most) {
            return false;
        }
        if (count <= wanted.least || (count <= target && recipe.fleet_rungs.contains(needs))) {
            break;
        }
        const Reveal shown = std::exchange(fleet.revealed[cell], Reveal::Unknown);
        const ShipBoard ship_board(fleet, recipe.size);
        // Once a reveal with no shape is worked out, the rest is the puzzle that was solved before.
        const bool is_shapeless = shown == Reveal::Ship || shown == Reveal::Water;
        const FleetRung without =
            is_solvable && is_shapeless
                ? std::max(needs, solve_fleet_cells(ship_board, CellSet::of({cell}), rules, budget))
                : solve_fleet_fast(ship_board, rules, budget);
        if (without == FleetRung::Beyond) {
            fleet.revealed[cell] = shown;
            ++kept;
        } else {
            needs = without;
            is_solvable = true;
            --count;
        }
    }
    return wanted.contains(count) && recipe.fleet_rungs.contains(needs);
}

}  // namespace gridpress
