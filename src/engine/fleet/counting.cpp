// The "counts" and "lines" rungs, which need not know which ships are still missing.
#include <algorithm>

#include "engine/fleet/fleet_techniques.hpp"
#include "engine/sum_arguments.hpp"

namespace gridpress::fleet_techniques {
namespace {

struct Direction {
    int down = 0;
    int right = 0;
    bool operator==(const Direction&) const = default;
};

constexpr std::array<Direction, 4> kSides{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};

CellSet cells_along(HouseName line, SmallSet positions, int size) {
    CellSet cells;
    for (const int i : positions) {
        cells.insert(line.type == HouseType::Row ? line.index * size + i : i * size + line.index);
    }
    return cells;
}

template <typename Find>
Found first_in_lines(const ShipBoard& ship_board, Find find) {
    for (const HouseType type : {HouseType::Row, HouseType::Column}) {
        for (int index = 0; index < ship_board.size(); ++index) {
            const HouseName line{type, index};
            const LineNumber wanted = ship_board.wanted(line);
            if (!wanted || ship_board.open_along(line).empty()) {
                continue;
            }
            if (Found step = find(line, *wanted)) {
                step->houses = {line};
                step->clue = ship_board.fleet().counts[line].value_or(0);
                return step;
            }
        }
    }
    return std::nullopt;
}

/// The directions in which a revealed part's ship goes on, if that is known yet.
std::optional<std::vector<Direction>> onward(const ShipBoard& ship_board, Cell cell) {
    using Directions = std::vector<Direction>;
    switch (ship_board.fleet().revealed[cell]) {
        case Reveal::Submarine:
            return Directions{};
        case Reveal::LeftEnd:
            return Directions{kSides[0]};
        case Reveal::RightEnd:
            return Directions{kSides[1]};
        case Reveal::TopEnd:
            return Directions{kSides[2]};
        case Reveal::BottomEnd:
            return Directions{kSides[3]};
        case Reveal::Middle:
            break;
        default:
            return std::nullopt;
    }
    for (const Direction side : kSides) {
        const auto near = neighbour(cell, ship_board.size(), side.down, side.right);
        if (near && ship_board.open_cells().contains(*near)) {
            continue;
        }
        const bool across = (side.down == 0) == (near && ship_board.ships().contains(*near));
        return across ? Directions{kSides[0], kSides[1]} : Directions{kSides[2], kSides[3]};
    }
    return std::nullopt;
}

bool has_run_over(SmallSet filling, int longest) {
    std::uint32_t run = filling.bits();
    for (int i = 0; i < longest; ++i) {
        run &= run >> 1U;
    }
    return run != 0;
}

/// Calls `visit` with `filling` and each choice of `wanted` more cells from `open`, until it
/// returns false. `spare` of the open cells are left out.
template <typename Visit>
bool each_choice(SmallSet filling, SmallSet open, int wanted, int spare, Visit& visit) {
    if (wanted == 0 || spare == 0) {
        return visit(wanted == 0 ? filling : filling | open);
    }
    const SmallSet next = SmallSet::of(open.first());
    return each_choice(filling | next, open - next, wanted - 1, spare, visit) &&
           each_choice(filling, open - next, wanted, spare - 1, visit);
}

/// Calls `visit` with the ship cells of each way to fill a line, until it returns false.
template <typename Visit>
void each_filling(const ShipBoard& ship_board, HouseName line, int wanted, Visit visit) {
    const SmallSet open = ship_board.open_along(line);
    const int longest = ship_board.fleet().lengths.front();
    const auto visit_unless_too_long = [&](SmallSet filling) {
        return has_run_over(filling, longest) || visit(filling);
    };
    if (wanted > 0 && wanted <= open.size()) {
        each_choice(ship_board.ships_along(line), open, wanted, open.size() - wanted,
                    visit_unless_too_long);
    }
}

/// The positions at which a line on either side is not yet known to be water.
SmallSet not_water_beside(const ShipBoard& ship_board, HouseName line) {
    SmallSet positions;
    for (const int beside : {line.index - 1, line.index + 1}) {
        if (beside >= 0 && beside < ship_board.size()) {
            positions |= ship_board.open_along({line.type, beside}) |
                         ship_board.ships_along({line.type, beside});
        }
    }
    return positions;
}

/// The cells at these positions in the lines on both sides.
CellSet cells_beside_line(HouseName line, SmallSet positions, int size) {
    CellSet cells;
    for (const int beside : {line.index - 1, line.index + 1}) {
        if (beside >= 0 && beside < size) {
            cells |=
                cells_along({line.type, beside}, positions & SmallSet::range(0, size - 1), size);
        }
    }
    return cells;
}

Found fillings_of(const ShipBoard& ship_board, HouseName line, int wanted,
                  const Technique& technique) {
    const bool lists = technique.fleet_rung == FleetRung::Lines;
    const int size = ship_board.size();
    const SmallSet open = ship_board.open_along(line);
    SmallSet always = SmallSet::range(0, size - 1);
    SmallSet ever;
    SmallSet corners = not_water_beside(ship_board, line);
    int count = 0;
    bool is_useful = true;
    each_filling(ship_board, line, wanted, [&](SmallSet filling) {
        always &= filling;
        ever |= filling;
        corners &= SmallSet::from_bits((filling.bits() << 1U) | (filling.bits() >> 1U));
        const bool is_too_many = ++count > kCasesOnRungTwo && lists;
        is_useful = !is_too_many && (always.meets(open) || !open.within(ever) || !corners.empty());
        return is_useful;
    });
    if (!is_useful) {
        return std::nullopt;
    }
    Found step = concluded(
        {.technique = technique, .cases = count}, ship_board, cells_along(line, always, size),
        cells_along(line, open - ever, size) | cells_beside_line(line, corners, size));
    if (step && lists) {
        step->technique.broader = kLineFillings.name;
        step->variant = "listed";
        step->length = ship_board.fleet().lengths.front();
        step->facts = {{"wanted", wanted}};
        each_filling(ship_board, line, wanted, [&](SmallSet filling) {
            step->places.push_back(cells_along(line, filling & open, size).list());
            return true;
        });
        std::ranges::sort(step->places);
    }
    return step;
}

}  // namespace

Found concluded(Step step, const ShipBoard& ship_board, const CellSet& ships,
                const CellSet& water) {
    if (ship_board.knows(ships, water)) {
        return std::nullopt;
    }
    step.cases = std::max(step.cases, 1);
    step.ships = (ships - ship_board.ships()).list();
    step.water = (water - ship_board.water()).list();
    return step;
}

Found revealed_shape(const ShipBoard& ship_board) {
    for (const Cell cell : ship_board.shaped()) {
        const auto directions = onward(ship_board, cell);
        if (!directions) {
            continue;
        }
        CellSet ships;
        CellSet water;
        for (const Direction side : kSides) {
            const bool goes_on =
                std::find(directions->begin(), directions->end(), side) != directions->end();
            if (const auto near = neighbour(cell, ship_board.size(), side.down, side.right)) {
                (goes_on ? ships : water).insert(*near);
            }
        }
        if (Found step = concluded({.technique = kRevealedShape, .cells = {cell}}, ship_board,
                                   ships, water)) {
            // The shapes are a whole ship, an end and a middle, which goes on in two directions.
            constexpr std::array<std::string_view, 3> kVariants{"whole", "", "middle"};
            step->variant = kVariants.at(directions->size());
            step->technique.broader = kRevealedShape.name;
            return step;
        }
    }
    return std::nullopt;
}

Found count_reached(const ShipBoard& ship_board) {
    return first_in_lines(ship_board, [&](HouseName line, int wanted) -> Found {
        if (wanted != 0) {
            return std::nullopt;
        }
        return concluded({.technique = kCountReached}, ship_board, {},
                         cells_along(line, ship_board.open_along(line), ship_board.size()));
    });
}

Found ship_corners(const ShipBoard& ship_board) {
    if (ship_board.corners().within(ship_board.water())) {
        return std::nullopt;
    }
    Step step{.technique = kShipCorners};
    for (const Cell cell : ship_board.ships()) {
        if (!corners_of(cell, ship_board.size()).within(ship_board.water())) {
            step.cells.push_back(cell);
        }
    }
    return concluded(std::move(step), ship_board, {}, ship_board.corners());
}

Found count_needs_all(const ShipBoard& ship_board) {
    return first_in_lines(ship_board, [&](HouseName line, int wanted) -> Found {
        if (wanted != ship_board.open_along(line).size()) {
            return std::nullopt;
        }
        return concluded({.technique = kCountNeedsAll}, ship_board,
                         cells_along(line, ship_board.open_along(line), ship_board.size()), {});
    });
}

Found counting_step(const ShipBoard& ship_board) {
    for (const auto find : {revealed_shape, count_reached, ship_corners, count_needs_all}) {
        if (Found step = find(ship_board)) {
            return step;
        }
    }
    return std::nullopt;
}

int open_counts(const ShipBoard& ship_board) {
    int count = 0;
    for (int number = 0; number < 2 * ship_board.size(); ++number) {
        const HouseName line{number < ship_board.size() ? HouseType::Row : HouseType::Column,
                             number % ship_board.size()};
        const int open = ship_board.open_along(line).size();
        if (open > 0 && (ship_board.wanted(line) == 0 || ship_board.wanted(line) == open)) {
            ++count;
        }
    }
    return count;
}

Found ship_too_long(const ShipBoard& ship_board) {
    const int longest = ship_board.fleet().lengths.front();
    return first_in_lines(ship_board, [&](HouseName line, int /*wanted*/) -> Found {
        for (const int i : ship_board.open_along(line)) {
            if (has_run_over(ship_board.ships_along(line) | SmallSet::of(i), longest)) {
                const CellSet cell = cells_along(line, SmallSet::of(i), ship_board.size());
                return concluded(
                    {.technique = kShipTooLong, .cells = cell.list(), .length = longest},
                    ship_board, {}, cell);
            }
        }
        return std::nullopt;
    });
}

Found one_spare(const ShipBoard& ship_board) {
    return first_in_lines(ship_board, [&](HouseName line, int wanted) -> Found {
        const SmallSet open = ship_board.open_along(line);
        if (wanted != open.size() - 1) {
            return std::nullopt;
        }
        const int size = ship_board.size();
        for (const int i : SmallSet::from_bits((open.bits() << 1U) & (open.bits() >> 1U))) {
            const CellSet water = cells_beside_line(line, SmallSet::of(i), size);
            if (!water.within(ship_board.water())) {
                const SmallSet pair = SmallSet::of(i - 1) | SmallSet::of(i + 1);
                return concluded({.technique = kOneSpare,
                                  .cells = cells_along(line, pair, size).list(),
                                  .cases = 2},
                                 ship_board, {}, water);
            }
        }
        return std::nullopt;
    });
}

Found line_fillings(const ShipBoard& ship_board) {
    return first_in_lines(ship_board, [&](HouseName line, int wanted) {
        return fillings_of(ship_board, line, wanted, kLineFillings);
    });
}

Found line_all_ways(const ShipBoard& ship_board) {
    return first_in_lines(ship_board, [&](HouseName line, int wanted) {
        return fillings_of(ship_board, line, wanted, kLineAllWays);
    });
}

Found line_step(const ShipBoard& ship_board, const TechniqueLimit& limit) {
    for (const auto& [technique, find] :
         {std::pair(kShipTooLong, &ship_too_long), std::pair(kOneSpare, &one_spare),
          std::pair(kLineFillings, &line_fillings)}) {
        if (Found step = limit.allows(technique.name) ? find(ship_board) : std::nullopt) {
            return step;
        }
    }
    return std::nullopt;
}

}  // namespace gridpress::fleet_techniques
