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

/// Hides some reveals, unless the rules then cannot find the fleet. Returns the rung that is needed
/// without them. `needed_with` is the rung that was needed with them, if that is known.
FleetRung hide_if_solvable(Fleet& fleet, std::span<const Cell> cells,
                           std::optional<FleetRung> needed_with, int size, const FleetRules& rules,
                           Budget& budget) {
    std::vector<Reveal> shown = fleet.revealed;
    CellSet hidden;
    bool had_shape = false;
    for (const Cell cell : cells) {
        had_shape = had_shape || (shown[cell] != Reveal::Ship && shown[cell] != Reveal::Water);
        fleet.revealed[cell] = Reveal::Unknown;
        hidden.insert(cell);
    }
    const ShipBoard ship_board(fleet, size);
    // Once reveals with no shape are worked out, the rest is the puzzle that was solved before.
    const FleetRung needs =
        needed_with && !had_shape
            ? std::max(*needed_with, solve_fleet_cells(ship_board, hidden, rules, budget))
            : solve_fleet_fast(ship_board, rules, budget);
    if (needs == FleetRung::Beyond) {
        fleet.revealed = std::move(shown);
    }
    return needs;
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
    Cells order = fleet.revealed_cells().list();
    random.shuffle(order);
    int count = static_cast<int>(order.size());
    // It is known once the fleet has been solved with the reveals that it has now.
    std::optional<FleetRung> needs;
    const auto try_hiding = [&](std::span<const Cell> cells) {
        const FleetRung without = hide_if_solvable(fleet, cells, needs, recipe.size, rules, budget);
        if (without != FleetRung::Beyond) {
            needs = without;
            count -= static_cast<int>(cells.size());
        }
        return without != FleetRung::Beyond;
    };
    const auto is_hard_enough = [&] {
        return recipe.fleet_rungs.contains(needs.value_or(FleetRung::Counts));
    };
    std::span<const Cell> untried = order;
    // The first half can nearly always go, so one solve tries them together.
    const int spare = std::min(count / 2, count - target);
    if (spare > 1 && try_hiding(untried.first(spare))) {
        untried = untried.subspan(spare);
    }
    for (; !untried.empty() && count - std::ssize(untried) <= wanted.most;
         untried = untried.subspan(1)) {
        if (count <= wanted.least || (count <= target && is_hard_enough())) {
            break;
        }
        try_hiding(untried.first(1));
    }
    return wanted.contains(count) && is_hard_enough();
}

}  // namespace gridpress
