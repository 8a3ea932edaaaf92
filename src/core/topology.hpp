#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/cell_set.hpp"
#include "core/grid.hpp"
#include "core/small_set.hpp"

namespace gridpress {

/// A region is a box of irregular shape. A window is a further box, numbered in reading order.
enum class HouseType { Row, Column, Box, Region, Diagonal, Window };

/// A house as a reader names it: "row 4" is {Row, 3}. Regions and diagonals go by their first cell.
struct HouseName {
    HouseType type = HouseType::Row;
    int index = 0;
    /// Where several grids overlap, the one that it belongs to, from 1. Otherwise 0.
    int grid = 0;

    [[nodiscard]] bool is_box() const {
        return type == HouseType::Box || type == HouseType::Region;
    }
    bool operator==(const HouseName&) const = default;
};

/// Cells that hold every digit once.
struct House {
    HouseName name;
    Cells cells;
    CellSet set;
};

/// A cell's position in one of its houses.
struct Membership {
    std::uint8_t house = 0;
    std::uint8_t position = 0;
};

/// Two houses that share several cells, and where those lie in each.
struct Crossing {
    int house = 0;
    int other = 0;
    SmallSet in_house;
    SmallSet in_other;
};

/// Two cells that hold different digits, though they need share no house.
using CellPair = std::pair<Cell, Cell>;

constexpr int kMaxHouses = 3 * kMaxSize + 2;

/// The cells of a row or a column, left to right or top to bottom.
Cells line_cells(HouseName line, int size);
/// All rows, then all columns.
std::vector<HouseName> all_lines(int size);

/// The cell that lies some rows and columns away, if that is on the grid.
std::optional<Cell> neighbour(Cell cell, int size, int down, int right);
/// The cells that share a side with this one.
Cells cells_beside(Cell cell, int size);
/// Whether all the cells can be reached from one another through their sides.
bool is_connected(const CellSet& cells, int size);

/// Which cells must differ: those of each house, and any further pairs. Houses are numbered rows
/// first, then columns, boxes and any others.
class Topology {
public:
    Topology(int size, const Grid& regions, const std::vector<House>& extra_houses = {},
             const std::vector<CellPair>& extra_pairs = {});

    /// The shared topology of an ordinary sudoku. Throws for a size that has none.
    static std::shared_ptr<const Topology> standard(int size);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int cell_count() const { return size_ * size_; }
    [[nodiscard]] DigitSet all_digits() const { return DigitSet::range(1, size_); }
    [[nodiscard]] int house_count() const { return static_cast<int>(houses_.size()); }
    [[nodiscard]] const House& house(int number) const { return houses_[number]; }
    [[nodiscard]] std::span<const Membership> memberships(Cell cell) const {
        return {memberships_[cell].list.data(), memberships_[cell].count};
    }
    [[nodiscard]] const CellSet& peers(Cell cell) const { return peers_[cell]; }
    /// The peers of a cell that share no house with it.
    [[nodiscard]] const Cells& extra_peers(Cell cell) const { return extra_peers_[cell]; }
    [[nodiscard]] bool has_extra_peers() const { return has_extra_peers_; }
    /// The houses that are not rows, columns, boxes or regions.
    [[nodiscard]] std::span<const House> extra_houses() const {
        return std::span(houses_).subspan(std::size_t{3} * size_);
    }
    /// Whether rows, columns and boxes or regions are all that it has.
    [[nodiscard]] bool is_plain() const { return extra_houses().empty() && !has_extra_peers_; }
    /// The number of the house that is the cell's box or region.
    [[nodiscard]] int box_of(Cell cell) const { return boxes_[cell]; }
    /// Every crossing, in both orders.
    [[nodiscard]] const std::vector<Crossing>& crossings() const { return crossings_; }
    [[nodiscard]] CellSet cells_at(int house, SmallSet positions) const;

private:
    struct Memberships {
        std::array<Membership, 5> list;
        std::uint8_t count = 0;
    };

    void add_house(HouseName name, const Cells& cells);
    void add_extra_peer(Cell cell, Cell peer);
    void find_crossings();

    int size_;
    std::vector<House> houses_;
    std::vector<Memberships> memberships_;
    std::vector<CellSet> peers_;
    std::vector<Cells> extra_peers_;
    bool has_extra_peers_ = false;
    std::vector<int> boxes_;
    std::vector<Crossing> crossings_;
};

}  // namespace gridpress
