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

    void add(const CellSet& cells, const CellSet& halo) {
        ships = any ? ships & cells : cells;
        water = any ? water & halo : halo;
        any = true;
    }
};

void arrange(const MissingShips& ships, std::size_t from, int left, const Berth& so_far,
             Agreement& agreed) {
    if (left == 0) {
        agreed.add(so_far.cells, so_far.halo);
        return;
    }
    for (std::size_t i = from; i < ships.berths.size(); ++i) {
        if (agreed.any && agreed.ships.empty() && agreed.water.empty()) {
            return;
        }
        const Berth& berth = *ships.berths[i];
        if (berth.cells.meets(so_far.cells | so_far.halo)) {
            continue;
        }
        arrange(ships, i + 1, left - 1, {{}, so_far.cells | berth.cells, so_far.halo | berth.halo},
                agreed);
    }
}

CellSet reachable(const Survey& ships) {
    CellSet cells;
    for (const MissingShips& sort : ships.missing) {
        for (const Berth* berth : sort.berths) {
            cells |= berth->cells;
        }
    }
    return cells;
}

}  // namespace

Survey survey(const Sea& sea) {
    Survey result{.unfinished = sea.ships()};
    const std::vector<int>& lengths = sea.fleet().lengths;
    for (int length = lengths.front(); length > 0; --length) {
        // Equal ships are counted, never told apart: their permutations are one solution.
        MissingShips sort{
            length, static_cast<int>(std::count(lengths.begin(), lengths.end(), length)), {}};
        if (sort.count == 0) {
            continue;
        }
        for (const Berth& berth : berths(sea.size(), length)) {
            if (!sea.allows(berth)) {
                continue;
            }
            if (sea.holds(berth)) {
                --sort.count;
                result.unfinished -= berth.cells;
            } else {
                sort.berths.push_back(&berth);
            }
        }
        result.hopeless =
            result.hopeless || sort.count < 0 || sort.count > static_cast<int>(sort.berths.size());
        if (sort.count > 0) {
            result.missing.push_back(std::move(sort));
        }
    }
    result.hopeless = result.hopeless || !result.unfinished.within(reachable(result));
    return result;
}

Found ship_extent(const Sea& sea, const Survey& ships) {
    for (const Cell cell : ships.unfinished) {
        Agreement agreed;
        for (const MissingShips& sort : ships.missing) {
            for (const Berth* berth : sort.berths) {
                if (berth->cells.contains(cell)) {
                    agreed.add(berth->cells, berth->halo);
                }
            }
        }
        if (Found step = concluded({.technique = kShipExtent, .cells = {cell}}, sea, agreed.ships,
                                   agreed.water)) {
            return step;
        }
    }
    return std::nullopt;
}

Found longest_ship(const Sea& sea, const Survey& ships) {
    // Nobody lists more places than this by hand.
    constexpr std::size_t kMostSparePlaces = 12;
    if (ships.missing.empty()) {
        return std::nullopt;
    }
    const MissingShips& longest = ships.missing.front();
    if (longest.berths.size() > longest.count + kMostSparePlaces) {
        return std::nullopt;
    }
    Agreement agreed;
    arrange(longest, 0, longest.count, {}, agreed);
    return concluded({.technique = kLongestShip, .length = longest.length}, sea, agreed.ships,
                     agreed.water);
}

Found out_of_reach(const Sea& sea, const Survey& ships) {
    return concluded({.technique = kOutOfReach}, sea, {}, sea.open_cells() - reachable(ships));
}

}  // namespace gridpress::fleet_techniques
