// The "fleet" rung: reasoning from the ships that are still to be found.
#include <algorithm>

#include "engine/fleet/fleet_techniques.hpp"

namespace gridpress::fleet_techniques {
namespace {

/// What a number of arrangements have in common.
struct Agreement {
    bool any = false;
    CellSet ships;
    CellSet water;

    void add(const CellSet& cells, const CellSet& surround) {
        ships = any ? ships & cells : cells;
        water = any ? water & surround : surround;
        any = true;
    }
};

void arrange(const MissingShips& ships, std::size_t from, int left, const ShipPlacement& so_far,
             Agreement& agreed) {
    if (left == 0) {
        agreed.add(so_far.cells, so_far.surround);
        return;
    }
    for (std::size_t i = from; i < ships.placements.size(); ++i) {
        if (agreed.any && agreed.ships.empty() && agreed.water.empty()) {
            return;
        }
        const ShipPlacement& placement = *ships.placements[i];
        if (placement.cells.meets(so_far.cells | so_far.surround)) {
            continue;
        }
        arrange(ships, i + 1, left - 1,
                {{}, so_far.cells | placement.cells, so_far.surround | placement.surround}, agreed);
    }
}

/// Lists the placements in a step, unless they are too many for a sentence.
void list_places(const std::vector<const ShipPlacement*>& placements, Step& step) {
    constexpr int kMostListed = 16;
    step.cases = static_cast<int>(placements.size());
    if (step.cases > kMostListed) {
        return;
    }
    step.technique.broader = step.technique.name;
    step.variant = "listed";
    for (const ShipPlacement* placement : placements) {
        step.places.push_back(placement->cells.list());
    }
}

CellSet reachable(const Survey& ships) {
    CellSet cells;
    for (const MissingShips& sort : ships.missing) {
        for (const ShipPlacement* placement : sort.placements) {
            cells |= placement->cells;
        }
    }
    return cells;
}

}  // namespace

Survey survey(const ShipBoard& ship_board) {
    Survey result{.unfinished = ship_board.ships()};
    const std::vector<int>& lengths = ship_board.fleet().lengths;
    for (int length = lengths.front(); length > 0; --length) {
        // Equal ships are counted, never told apart: their permutations are one solution.
        MissingShips sort{
            length, static_cast<int>(std::count(lengths.begin(), lengths.end(), length)), {}};
        if (sort.count == 0) {
            continue;
        }
        sort.placements = ship_board.allowed_placements(length);
        std::erase_if(sort.placements, [&](const ShipPlacement* placement) {
            const bool is_found = ship_board.holds(*placement);
            if (is_found) {
                --sort.count;
                result.unfinished -= placement->cells;
            }
            return is_found;
        });
        result.hopeless = result.hopeless || sort.count < 0 ||
                          sort.count > static_cast<int>(sort.placements.size());
        if (sort.count > 0) {
            result.missing.push_back(std::move(sort));
        }
    }
    result.hopeless = result.hopeless || !result.unfinished.within(reachable(result));
    return result;
}

Found ship_extent(const ShipBoard& ship_board, const Survey& ships) {
    std::vector<const ShipPlacement*> on_runs;
    for (const MissingShips& sort : ships.missing) {
        std::ranges::copy_if(sort.placements, std::back_inserter(on_runs),
                             [&](const auto* one) { return one->cells.meets(ships.unfinished); });
    }
    for (const Cell cell : ships.unfinished) {
        Agreement agreed;
        for (const ShipPlacement* placement : on_runs) {
            if (placement->cells.contains(cell)) {
                agreed.add(placement->cells, placement->surround);
            }
        }
        if (ship_board.knows(agreed.ships, agreed.water)) {
            continue;
        }
        Found step = concluded({.technique = kShipExtent, .cells = {cell}}, ship_board,
                               agreed.ships, agreed.water);
        std::erase_if(on_runs, [&](const auto* one) { return !one->cells.contains(cell); });
        list_places(on_runs, *step);
        return step;
    }
    return std::nullopt;
}

Found longest_ship(const ShipBoard& ship_board, const Survey& ships) {
    // Nobody lists more places than this by hand.
    constexpr std::size_t kMostSparePlaces = 12;
    if (ships.missing.empty()) {
        return std::nullopt;
    }
    const MissingShips& longest = ships.missing.front();
    if (longest.placements.size() > longest.count + kMostSparePlaces) {
        return std::nullopt;
    }
    Agreement agreed;
    arrange(longest, 0, longest.count, {}, agreed);
    Found step = concluded({.technique = kLongestShip, .length = longest.length}, ship_board,
                           agreed.ships, agreed.water);
    if (step) {
        list_places(longest.placements, *step);
        step->facts = {{"missing", longest.count}};
    }
    return step;
}

Found out_of_reach(const ShipBoard& ship_board, const Survey& ships) {
    Found step = concluded({.technique = kOutOfReach}, ship_board, {},
                           ship_board.open_cells() - reachable(ships));
    if (step && !ships.missing.empty()) {
        DigitSet lengths;
        for (const MissingShips& sort : ships.missing) {
            lengths.insert(sort.length);
        }
        step->technique.broader = kOutOfReach.name;
        step->variant = "lengths";
        step->cases = lengths.size();
        step->facts = {{"shortest", lengths.first()}};
    }
    return step;
}

}  // namespace gridpress::fleet_techniques
