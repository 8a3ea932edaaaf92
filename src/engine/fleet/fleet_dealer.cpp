#include "engine/fleet/fleet_dealer.hpp"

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
    for (std::size_t laid = 0; laid < lengths.size();) {
        std::vector<const ShipPlacement*> free;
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
    Cells order = fleet.revealed_cells().list();
    random.shuffle(order);
    for (const Cell cell : order) {
        const int count = fleet.reveal_count();
        if (count <= wanted.least || (count <= target && recipe.fleet_rungs.contains(needs))) {
            break;
        }
        const Reveal shown = std::exchange(fleet.revealed[cell], Reveal::Unknown);
        const FleetRung without = solve_fleet_fast(ShipBoard(fleet, recipe.size), rules, budget);
        if (without == FleetRung::Beyond) {
            fleet.revealed[cell] = shown;
        } else {
            needs = without;
        }
    }
    return wanted.contains(fleet.reveal_count()) && recipe.fleet_rungs.contains(needs);
}

}  // namespace gridpress
