// The "counts" and "lines" rungs, which need not know which ships are still missing.
#include <algorithm>

#include "engine/fleet/fleet_techniques.hpp"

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
Found first_in_lines(const Sea& sea, Find find) {
    for (const HouseType type : {HouseType::Row, HouseType::Column}) {
        for (int index = 0; index < sea.size(); ++index) {
            const HouseName line{type, index};
            const Clue wanted = sea.wanted(line);
            if (!wanted || sea.open_along(line).empty()) {
                continue;
            }
            if (Found step = find(line, *wanted)) {
                step->houses = {line};
                step->clue = sea.fleet().counts[line].value_or(0);
                return step;
            }
        }
    }
    return std::nullopt;
}

/// The directions in which a revealed part's ship goes on, if that is known yet.
std::optional<std::vector<Direction>> onward(const Sea& sea, Cell cell) {
    using Directions = std::vector<Direction>;
    switch (sea.fleet().revealed[cell]) {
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
        const auto near = neighbour(cell, sea.size(), side.down, side.right);
        if (near && sea.open_cells().contains(*near)) {
            continue;
        }
        const bool across = (side.down == 0) == (near && sea.ships().contains(*near));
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

Found fillings_of(const Sea& sea, HouseName line, int wanted) {
    const SmallSet whole = SmallSet::range(0, sea.size() - 1);
    const std::uint32_t open = sea.open_along(line).bits();
    SmallSet always = whole;
    SmallSet ever;
    SmallSet corners = whole;
    // Steps through every subset of the open cells.
    for (std::uint32_t chosen = open; chosen != 0; chosen = (chosen - 1) & open) {
        const SmallSet filling = SmallSet::from_bits(chosen) | sea.ships_along(line);
        if (SmallSet::from_bits(chosen).size() != wanted ||
            has_run_over(filling, sea.fleet().lengths.front())) {
            continue;
        }
        always &= filling;
        ever |= filling;
        corners &= SmallSet::from_bits((filling.bits() << 1U) | (filling.bits() >> 1U));
    }
    CellSet water = cells_along(line, sea.open_along(line) - ever, sea.size());
    for (const int beside : {line.index - 1, line.index + 1}) {
        if (whole.contains(beside < 0 ? sea.size() : beside)) {
            water |= cells_along({line.type, beside}, corners, sea.size());
        }
    }
    return concluded({.technique = kLineFillings}, sea, cells_along(line, always, sea.size()),
                     water);
}

}  // namespace

Found concluded(Step step, const Sea& sea, const CellSet& ships, const CellSet& water) {
    if (ships.within(sea.ships()) && water.within(sea.water())) {
        return std::nullopt;
    }
    step.ships = (ships - sea.ships()).list();
    step.water = (water - sea.water()).list();
    return step;
}

Found revealed_shape(const Sea& sea) {
    for (const Cell cell : sea.shaped()) {
        const auto directions = onward(sea, cell);
        if (!directions) {
            continue;
        }
        CellSet ships;
        CellSet water;
        for (const Direction side : kSides) {
            const bool goes_on =
                std::find(directions->begin(), directions->end(), side) != directions->end();
            if (const auto near = neighbour(cell, sea.size(), side.down, side.right)) {
                (goes_on ? ships : water).insert(*near);
            }
        }
        if (Found step =
                concluded({.technique = kRevealedShape, .cells = {cell}}, sea, ships, water)) {
            return step;
        }
    }
    return std::nullopt;
}

Found count_reached(const Sea& sea) {
    return first_in_lines(sea, [&](HouseName line, int wanted) -> Found {
        if (wanted != 0) {
            return std::nullopt;
        }
        return concluded({.technique = kCountReached}, sea, {},
                         cells_along(line, sea.open_along(line), sea.size()));
    });
}

Found ship_corners(const Sea& sea) {
    if (sea.corners().within(sea.water())) {
        return std::nullopt;
    }
    Step step{.technique = kShipCorners};
    for (const Cell cell : sea.ships()) {
        if (!corners_of(cell, sea.size()).within(sea.water())) {
            step.cells.push_back(cell);
        }
    }
    return concluded(std::move(step), sea, {}, sea.corners());
}

Found count_needs_all(const Sea& sea) {
    return first_in_lines(sea, [&](HouseName line, int wanted) -> Found {
        if (wanted != sea.open_along(line).size()) {
            return std::nullopt;
        }
        return concluded({.technique = kCountNeedsAll}, sea,
                         cells_along(line, sea.open_along(line), sea.size()), {});
    });
}

Found counting_step(const Sea& sea) {
    for (const auto find : {revealed_shape, count_reached, ship_corners, count_needs_all}) {
        if (Found step = find(sea)) {
            return step;
        }
    }
    return std::nullopt;
}

int open_counts(const Sea& sea) {
    int count = 0;
    for (int number = 0; number < 2 * sea.size(); ++number) {
        const HouseName line{number < sea.size() ? HouseType::Row : HouseType::Column,
                             number % sea.size()};
        const int open = sea.open_along(line).size();
        if (open > 0 && (sea.wanted(line) == 0 || sea.wanted(line) == open)) {
            ++count;
        }
    }
    return count;
}

Found line_fillings(const Sea& sea) {
    return first_in_lines(
        sea, [&](HouseName line, int wanted) { return fillings_of(sea, line, wanted); });
}

}  // namespace gridpress::fleet_techniques
