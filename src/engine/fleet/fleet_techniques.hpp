#pragma once

#include "engine/fleet/ship_board.hpp"
#include "engine/technique_limit.hpp"

/// The steps of the three fleet rungs. Each finder returns one that marks something, or nothing.
namespace gridpress::fleet_techniques {

using Found = std::optional<Step>;

constexpr Technique kRevealedShape{"revealed-shape", Rung::None, 1.0, FleetRung::Counts};
constexpr Technique kCountReached{"count-reached", Rung::None, 1.0, FleetRung::Counts};
constexpr Technique kShipCorners{"ship-corners", Rung::None, 1.0, FleetRung::Counts};
constexpr Technique kCountNeedsAll{"count-needs-all", Rung::None, 1.2, FleetRung::Counts};
constexpr Technique kLineFillings{"line-fillings", Rung::None, 2.3, FleetRung::Lines};
constexpr Technique kShipTooLong{"ship-too-long", Rung::None, 2.3, FleetRung::Lines,
                                 kLineFillings.name};
constexpr Technique kOneSpare{"one-spare", Rung::None, 2.3, FleetRung::Lines, kLineFillings.name};
constexpr Technique kLineAllWays{"line-all-ways", Rung::None, 3.0, FleetRung::Fleet,
                                 kLineFillings.name};
constexpr Technique kShipExtent{"ship-extent", Rung::None, 2.6, FleetRung::Fleet};
constexpr Technique kLongestShip{"longest-ship", Rung::None, 3.0, FleetRung::Fleet};
constexpr Technique kOutOfReach{"out-of-reach", Rung::None, 3.0, FleetRung::Fleet};

inline constexpr std::array kAll{kRevealedShape, kCountReached, kShipCorners,  kCountNeedsAll,
                                 kShipTooLong,   kOneSpare,     kLineFillings, kShipExtent,
                                 kLongestShip,   kOutOfReach,   kLineAllWays};

Found revealed_shape(const ShipBoard& ship_board);
Found count_reached(const ShipBoard& ship_board);
Found ship_corners(const ShipBoard& ship_board);
Found count_needs_all(const ShipBoard& ship_board);
/// The first of the four above that finds something.
Found counting_step(const ShipBoard& ship_board);
/// The number of lines whose counts alone would mark something.
int open_counts(const ShipBoard& ship_board);
/// A ship cell would join those beside it into a ship that is longer than any.
Found ship_too_long(const ShipBoard& ship_board);
/// A line needs all its open cells but one, so one of any two is a ship cell.
Found one_spare(const ShipBoard& ship_board);
/// What the ways to fill a line agree on, where they are few enough to list.
Found line_fillings(const ShipBoard& ship_board);
/// The same for any number of ways.
Found line_all_ways(const ShipBoard& ship_board);
/// The first step of the `lines` rung that the limit allows.
Found line_step(const ShipBoard& ship_board, const TechniqueLimit& limit);

/// The ships of one length that are still to be found, and where they could lie.
struct MissingShips {
    int length = 0;
    int count = 0;
    std::vector<const ShipPlacement*> placements;
};

struct Survey {
    /// Longest first.
    std::vector<MissingShips> missing;
    /// Ship cells that are not yet part of a ship with water all round.
    CellSet unfinished;
    /// The fleet can no longer be completed.
    bool hopeless = false;
};

Survey survey(const ShipBoard& ship_board);
/// What all the ships that could cover an unfinished run agree on.
Found ship_extent(const ShipBoard& ship_board, const Survey& ships);
/// What all the places of the longest missing ships agree on.
Found longest_ship(const ShipBoard& ship_board, const Survey& ships);
/// Cells that no missing ship can cover are water.
Found out_of_reach(const ShipBoard& ship_board, const Survey& ships);

/// Completes a step with what is new in `ships` and `water`; nothing if all was known.
Found concluded(Step step, const ShipBoard& ship_board, const CellSet& ships, const CellSet& water);

}  // namespace gridpress::fleet_techniques
