#pragma once

#include "core/budget.hpp"
#include "engine/constraint.hpp"
#include "engine/fleet/ship_board.hpp"
#include "engine/techniques/techniques.hpp"

namespace gridpress {

/// A listed ship has only as many places left as there are of it.
constexpr Technique kShipPlace{"ship-place", Rung::None, 1.7, FleetRung::Counts};
constexpr Technique kFleetComplete{"fleet-complete", Rung::None, 1.0, FleetRung::Counts};
/// What the few places of a listed ship agree on, in the ship board and in the digits.
constexpr Technique kShipPlaces{"ship-places", Rung::None, 3.0, FleetRung::Fleet};
/// What the few listed ships that could cover a ship cell agree on.
constexpr Technique kShipCover{"ship-cover", Rung::None, 2.6, FleetRung::Fleet};

/// The digits and the ship board of a linked puzzle, solved together.
class LinkedSolver {
public:
    /// The puzzle must outlive the solver.
    explicit LinkedSolver(const Puzzle& puzzle, TechniqueLimit limit = {});

    /// Writes the digits that a reader has added to the givens. Unlike those, they may lie on
    /// ships.
    void write(const Grid& position);
    /// Writes a naked single before any step with ships. That is the easiest help for a reader who
    /// is part of the way through.
    void take_any_single() { takes_any_single_ = true; }

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const ShipBoard& ship_board() const { return ship_board_; }
    /// The cells that lack a digit, or are not yet known to be ship or water.
    [[nodiscard]] CellSet open_cells() const {
        return board_.open_cells() | ship_board_.open_cells();
    }

    /// Takes easiest steps until none is left. Every fleet rung comes before rung 3, so a puzzle
    /// that needs rung 3 needs it whatever is done with the ships. Steps go to `record`, if any.
    Reach solve(Reach reach, Budget& budget, std::vector<Step>* record = nullptr);

    void count_solutions(int cap, Budget& budget, Verdict& verdict);

private:
    /// One way for a listed ship to lie.
    struct OrientedPlacement {
        const ShipPlacement* placement = nullptr;
        const std::vector<Digit>* digits = nullptr;
        bool backwards = false;

        [[nodiscard]] Digit digit(int index) const {
            return (*digits)[backwards ? digits->size() - 1 - index : index];
        }
    };

    /// The listed ships that have the same digits and are still to be found.
    struct MissingShip {
        int count = 0;
        std::vector<OrientedPlacement> options;
    };

    using Found = techniques::Found;

    [[nodiscard]] bool is_possible(const OrientedPlacement& option) const;
    [[nodiscard]] bool is_found(const OrientedPlacement& option) const;
    /// Drops the placements that are no longer possible, and the ships that have been found.
    void drop_settled();
    [[nodiscard]] bool is_hopeless() const;
    [[nodiscard]] CellSet reachable() const;

    /// All that is new and true wherever, of these placements, a ship lies.
    [[nodiscard]] Found agreed(Step step, std::span<const OrientedPlacement> options) const;
    [[nodiscard]] Found ship_place() const;
    [[nodiscard]] Found ship_places() const;
    [[nodiscard]] Found ship_cover() const;
    [[nodiscard]] Found beyond_listed_ships(int most_ships) const;
    [[nodiscard]] Found if_allowed(Found step) const;
    /// The struck candidates without which a ship could lie where a step takes it that none can.
    [[nodiscard]] std::vector<Candidate> ship_premises(const Step& step,
                                                       std::span<const MissingShip> at_start) const;
    Found easiest(Reach reach, Budget& budget);

    SolverRules rules_;
    Board board_;
    ShipBoard ship_board_;
    std::vector<MissingShip> wanted_;
    /// The cells of the ships that have been found.
    CellSet found_;
    /// A search prunes with long lists too, whatever its reach.
    bool is_searching_ = false;
    bool takes_any_single_ = false;
};

}  // namespace gridpress
