#include "core/topology.hpp"

namespace gridpress {

Cells line_cells(HouseName line, int size) {
    Cells cells(size);
    for (int i = 0; i < size; ++i) {
        cells[i] = line.type == HouseType::Row ? line.index * size + i : i * size + line.index;
    }
    return cells;
}

std::vector<HouseName> all_lines(int size) {
    std::vector<HouseName> lines;
    for (const HouseType type : {HouseType::Row, HouseType::Column}) {
        for (int index = 0; index < size; ++index) {
            lines.push_back({type, index});
        }
    }
    return lines;
}

std::optional<Cell> neighbour(Cell cell, int size, int down, int right) {
    const int row = cell / size + down;
    const int column = cell % size + right;
    if (row < 0 || row >= size || column < 0 || column >= size) {
        return std::nullopt;
    }
    return row * size + column;
}

Cells cells_beside(Cell cell, int size) {
    Cells cells;
    cells.reserve(4);
    for (const auto& [down, right] : {std::pair{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
        if (const auto near = neighbour(cell, size, down, right)) {
            cells.push_back(*near);
        }
    }
    return cells;
}

bool is_connected(const CellSet& cells, int size) {
    CellSet unreached = cells;
    Cells reached{cells.first()};
    unreached.erase(reached.front());
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Cell near : cells_beside(reached[i], size)) {
            if (unreached.contains(near)) {
                unreached.erase(near);
                reached.push_back(near);
            }
        }
    }
    return unreached.empty();
}

Topology::Topology(int size, const Grid& regions, const std::vector<House>& extra_houses,
                   const std::vector<CellPair>& extra_pairs)
    : size_(size),
      memberships_(cell_count()),
      peers_(cell_count()),
      extra_peers_(cell_count()),
      boxes_(cell_count()) {
    for (const HouseName line : all_lines(size)) {
        add_house(line, line_cells(line, size));
    }
    const bool in_boxes = box_shape(size) && regions == box_regions(size);
    for (int region = 0; region < size; ++region) {
        Cells cells;
        for (Cell cell = 0; cell < cell_count(); ++cell) {
            if (regions[cell] == region + 1) {
                cells.push_back(cell);
                boxes_[cell] = house_count();
            }
        }
        add_house(in_boxes ? HouseName{HouseType::Box, region}
                           : HouseName{HouseType::Region, cells.at(0)},
                  cells);
    }
    for (const House& extra : extra_houses) {
        add_house(extra.name, extra.cells);
    }
    for (const auto& [one, other] : extra_pairs) {
        add_extra_peer(one, other);
        add_extra_peer(other, one);
    }
    find_crossings();
}

std::shared_ptr<const Topology> Topology::standard(int size) {
    // One set a thread, so that threads do not fight over a reference count.
    thread_local std::array<std::shared_ptr<const Topology>, kMaxSize + 1> made;
    if (!box_shape(size) || !made[size]) {
        const Grid regions = box_regions(size);
        made[size] = std::make_shared<const Topology>(size, regions);
    }
    return made[size];
}

CellSet Topology::cells_at(int house, SmallSet positions) const {
    CellSet cells;
    for (const int position : positions) {
        cells.insert(houses_[house].cells[position]);
    }
    return cells;
}

void Topology::add_house(HouseName name, const Cells& cells) {
    const CellSet set = CellSet::of(cells);
    const auto number = static_cast<std::uint8_t>(houses_.size());
    std::uint8_t position = 0;
    for (const Cell cell : cells) {
        Memberships& memberships = memberships_[cell];
        memberships.list.at(memberships.count++) = {number, position++};
        peers_[cell] |= set;
        peers_[cell].erase(cell);
    }
    houses_.push_back({name, cells, set});
}

void Topology::add_extra_peer(Cell cell, Cell peer) {
    if (!peers_[cell].contains(peer)) {
        peers_[cell].insert(peer);
        extra_peers_[cell].push_back(peer);
        has_extra_peers_ = true;
    }
}

void Topology::find_crossings() {
    for (int first = 0; first < house_count(); ++first) {
        for (int second = 0; second < house_count(); ++second) {
            Crossing crossing{first, second, {}, {}};
            for (int i = 0; i < size_; ++i) {
                if (houses_[second].set.contains(houses_[first].cells[i])) {
                    crossing.in_house.insert(i);
                }
                if (houses_[first].set.contains(houses_[second].cells[i])) {
                    crossing.in_other.insert(i);
                }
            }
            if (first != second && crossing.in_house.several()) {
                crossings_.push_back(crossing);
            }
        }
    }
}

}  // namespace gridpress
