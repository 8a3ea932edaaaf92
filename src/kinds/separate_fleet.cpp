#include "kinds/separate_fleet.hpp"

#include "engine/fleet/fleet_dealer.hpp"
#include "engine/fleet/fleet_solver.hpp"
#include "engine/fleet/fleet_techniques.hpp"
#include "verify/plain_fleet.hpp"

namespace gridpress {

std::optional<Fleet> separate_fleet(const Recipe& recipe, Random& random, Budget& budget) {
    Fleet fleet = random_fleet(recipe.size, random);
    for (const Cell cell : *fleet.solution) {
        fleet.revealed[cell] = Reveal::Ship;
    }
    if (!thin_reveals(fleet, recipe, random, budget)) {
        return std::nullopt;
    }
    return fleet;
}

Verdict with_fleet_solved(const Verdict& digits, const Puzzle& puzzle, int cap, Budget& budget) {
    return combined(digits, search_fleet(ShipBoard(*puzzle.fleet, puzzle.size), cap, budget), cap);
}

Verdict with_fleet_verified(const Verdict& digits, const Puzzle& puzzle) {
    return combined(digits, plain::solve_fleet(*puzzle.fleet, puzzle.size), 2);
}

Path with_fleet_steps(Path digits, const Puzzle& puzzle, FleetRung highest) {
    Path ships = solve_fleet_with_steps(
        ShipBoard(*puzzle.fleet, puzzle.size),
        {highest, TechniqueLimit(puzzle.techniques, fleet_techniques::kAll)});
    digits.steps.insert(digits.steps.end(), std::make_move_iterator(ships.steps.begin()),
                        std::make_move_iterator(ships.steps.end()));
    digits.needs.fleet = ships.needs.fleet;
    return digits;
}

}  // namespace gridpress
