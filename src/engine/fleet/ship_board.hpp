#pragma once

#include <array>

#include "model/figure.hpp"
#include "model/puzzle.hpp"
#include "model/step.hpp"

namespace gridpress {

/// A place where a ship could lie.
struct ShipPlacement {
    ShipMark mark;
    CellSet cells;
    /// The cells that touch it, which would be water.
    CellSet surround;
    /// The line that it lies along, counting the rows and then the columns, and its cells there.
    int line = 0;
    SmallSet positions;
};

/// Every placement of one length on a grid, made once a thread.
const std::vector<ShipPlacement>& ship_placements(int size, int length);

/// The ships that these cells form, longest first.
std::vector<ShipMark> ships_in(const CellSet& cells, int size);
Cells cells_of(const ShipMark& ship, int size);
/// The cells that touch this one at a corner.
CellSet corners_of(Cell cell, int size);

/// The layer of ship and water cells beside the digits, in the course of being solved.
class ShipBoard {
public:
    /// The fleet must outlive the ship board. Its reveals are marked.
    ShipBoard(const Fleet& fleet, int size);

    [[nodiscard]] const Fleet& fleet() const { return *fleet_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] const CellSet& ships() const { return ships_; }
    [[nodiscard]] const CellSet& water() const { return water_; }
    [[nodiscard]] const CellSet& open_cells() const { return open_; }
    [[nodiscard]] SmallSet ships_along(HouseName line) const {
        return ships_along_[number_of(line)];
    }
    [[nodiscard]] SmallSet open_along(HouseName line) const { return open_along_[number_of(line)]; }
    /// How many more ship cells a line needs, if its count is shown.
    [[nodiscard]] LineNumber wanted(HouseName line) const { return wanted_[number_of(line)]; }
    /// The ship cells that are revealed with their shape.
    [[nodiscard]] const CellSet& shaped() const { return shaped_; }
    /// The cells that touch a ship cell at a corner.
    [[nodiscard]] const CellSet& corners() const { return corners_; }
    /// A cell was marked both ways, or a count can no longer be met.
    [[nodiscard]] bool broken() const { return broken_; }

    /// Whether a ship could still lie there.
    [[nodiscard]] bool allows(const ShipPlacement& placement) const;
    /// All that it allows of one length, in the order of `ship_placements`.
    [[nodiscard]] std::vector<const ShipPlacement*> allowed_placements(int length) const;
    /// Whether these cells are all marked already, as ships and as water.
    [[nodiscard]] bool knows(const CellSet& ships, const CellSet& water) const {
        return ships.within(ships_) && water.within(water_);
    }
    /// Whether a ship is marked there, with water all round.
    [[nodiscard]] bool holds(const ShipPlacement& placement) const {
        return knows(placement.cells, placement.surround);
    }

    void mark(Cell cell, bool is_ship);
    void apply(const Step& step);
    /// One sweep of all that the counts and the corners give. False if there was nothing.
    bool mark_by_counts();

private:
    [[nodiscard]] int number_of(HouseName line) const {
        return line.type == HouseType::Row ? line.index : size_ + line.index;
    }

    /// The positions at which a ship could start that lies along a line, by its number.
    [[nodiscard]] SmallSet starts_along(int line, int length) const;
    void mark_open(int row, int column, bool is_ship);

    const Fleet* fleet_;
    int size_;
    CellSet ships_;
    CellSet water_;
    CellSet open_;
    CellSet shaped_;
    CellSet corners_;
    /// The numbers of the lines that want no more ship cells.
    SmallSet full_lines_;
    bool broken_ = false;
    std::array<LineNumber, std::size_t{2} * kMaxSize> wanted_;
    std::array<SmallSet, std::size_t{2} * kMaxSize> ships_along_;
    std::array<SmallSet, std::size_t{2} * kMaxSize> open_along_;
};

}  // namespace gridpress
