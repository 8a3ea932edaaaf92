#pragma once

#include "core/budget.hpp"
#include "engine/fleet/sea.hpp"
#include "engine/rules.hpp"
#include "engine/techniques/techniques.hpp"

namespace gridpress {

/// A listed ship has only as many places left as there are of it.
constexpr Technique kShipPlace{"ship-place", Rung::None, 1.7, FleetRung::Counts};
constexpr Technique kFleetComplete{"fleet-complete", Rung::None, 1.0, FleetRung::Counts};
/// What the few places of a listed ship agree on, in the sea and in the digits.
constexpr Technique kShipPlaces{"ship-places", Rung::None, 3.0, FleetRung::Fleet};
/// What the few listed ships that could cover a ship cell agree on.
constexpr Technique kShipCover{"ship-cover", Rung::None, 2.6, FleetRung::Fleet};

/// The digits and the sea of a linked puzzle, solved together.
class Voyage {
public:
    /// The puzzle must outlive the voyage.
    explicit Voyage(const Puzzle& puzzle);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Sea& sea() const { return sea_; }
    /// The cells that lack a digit, or are not yet known to be ship or water.
    [[nodiscard]] CellSet open_cells() const { return board_.open_cells() | sea_.open_cells(); }

    /// Takes easiest steps until none is left. Every fleet rung comes before rung 3, so a puzzle
    /// that needs rung 3 needs it whatever is done with the ships. Steps go to `record`, if any.
    Reach sail(Reach reach, Budget& budget, std::vector<Step>* record = nullptr);

    void count_solutions(int cap, Budget& budget, Verdict& verdict);

private:
    /// One way for a listed ship to lie.
    struct Mooring {
        const Berth* berth = nullptr;
        const std::vector<Digit>* digits = nullptr;
        bool backwards = false;

        [[nodiscard]] Digit digit(int index) const {
            return (*digits)[backwards ? digits->size() - 1 - index : index];
        }
    };

    /// The listed ships that have the same digits and are still to be found.
    struct Wanted {
        int count = 0;
        std::vector<Mooring> moorings;
    };

    using Found = techniques::Found;

    [[nodiscard]] bool is_possible(const Mooring& mooring) const;
    [[nodiscard]] bool is_found(const Mooring& mooring) const;
    /// Drops the moorings that are no longer possible, and the ships that have been found.
    void take_stock();
    [[nodiscard]] bool is_hopeless() const;
    [[nodiscard]] CellSet reachable() const;

    /// All that is new and true wherever, of these moorings, a ship lies.
    [[nodiscard]] Found agreed(Step step, std::span<const Mooring> moorings) const;
    [[nodiscard]] Found ship_place() const;
    [[nodiscard]] Found ship_places() const;
    [[nodiscard]] Found ship_cover() const;
    Found easiest(Reach reach, Budget& budget);

    Rules rules_;
    Board board_;
    Sea sea_;
    std::vector<Wanted> wanted_;
    /// The cells of the ships that have been found.
    CellSet found_;
};

}  // namespace gridpress
