#include "engine/fleet/sea.hpp"

#include <algorithm>
#include <map>

namespace gridpress {
namespace {

Berth berth_at(const ShipMark& mark, int size) {
    Berth berth{mark, CellSet::of(cells_of(mark, size)), {}};
    for (const Cell cell : berth.cells) {
        for (const int down : {-1, 0, 1}) {
            for (const int right : {-1, 0, 1}) {
                if (const auto near = neighbour(cell, size, down, right)) {
                    berth.halo.insert(*near);
                }
            }
        }
    }
    berth.halo -= berth.cells;
    return berth;
}

}  // namespace

std::optional<Cell> neighbour(Cell cell, int size, int down, int right) {
    const int row = cell / size + down;
    const int column = cell % size + right;
    if (row < 0 || row >= size || column < 0 || column >= size) {
        return std::nullopt;
    }
    return row * size + column;
}

Cells cells_of(const ShipMark& ship, int size) {
    Cells cells(ship.length);
    for (int i = 0; i < ship.length; ++i) {
        cells[i] = ship.first + i * (ship.across ? 1 : size);
    }
    return cells;
}

const std::vector<Berth>& berths(int size, int length) {
    thread_local std::map<std::pair<int, int>, std::vector<Berth>> made;
    std::vector<Berth>& all = made[{size, length}];
    if (!all.empty()) {
        return all;
    }
    for (Cell cell = 0; cell < size * size; ++cell) {
        if (neighbour(cell, size, 0, length - 1)) {
            all.push_back(berth_at({cell, length, true}, size));
        }
        if (length > 1 && neighbour(cell, size, length - 1, 0)) {
            all.push_back(berth_at({cell, length, false}, size));
        }
    }
    return all;
}

Reveal shape_at(const ShipMark& ship, int index) {
    if (ship.length == 1) {
        return Reveal::Submarine;
    }
    if (index == 0) {
        return ship.across ? Reveal::LeftEnd : Reveal::TopEnd;
    }
    if (index == ship.length - 1) {
        return ship.across ? Reveal::RightEnd : Reveal::BottomEnd;
    }
    return Reveal::Middle;
}

std::vector<ShipMark> ships_in(const CellSet& cells, int size) {
    const auto is_ship = [&](Cell cell, int down, int right) {
        const auto near = neighbour(cell, size, down, right);
        return near && cells.contains(*near);
    };
    std::vector<ShipMark> ships;
    for (const Cell cell : cells) {
        if (is_ship(cell, -1, 0) || is_ship(cell, 0, -1)) {
            continue;
        }
        ShipMark ship{cell, 1, !is_ship(cell, 1, 0)};
        while (ship.across ? is_ship(cell, 0, ship.length) : is_ship(cell, ship.length, 0)) {
            ++ship.length;
        }
        ships.push_back(ship);
    }
    std::stable_sort(ships.begin(), ships.end(), [](const ShipMark& one, const ShipMark& other) {
        return one.length > other.length;
    });
    return ships;
}

Sea::Sea(const Fleet& fleet, int size) : fleet_(&fleet), size_(size) {
    open_along_.fill(SmallSet::range(0, size - 1));
    for (Cell cell = 0; cell < size * size; ++cell) {
        open_.insert(cell);
        if (fleet.revealed[cell] != Reveal::Unknown) {
            mark(cell, fleet.revealed[cell] != Reveal::Water);
        }
    }
}

Clue Sea::wanted(HouseName line) const {
    const Clue& count = fleet_->counts[line];
    return count ? Clue(*count - ships_along(line).size()) : std::nullopt;
}

bool Sea::broken() const {
    for (int index = 0; index < size_; ++index) {
        for (const HouseType type : {HouseType::Row, HouseType::Column}) {
            const int needed = wanted({type, index}).value_or(0);
            if (needed < 0 || needed > open_along({type, index}).size()) {
                return true;
            }
        }
    }
    return ships_.meets(water_);
}

void Sea::mark(Cell cell, bool is_ship) {
    const int row = cell / size_;
    const int column = cell % size_;
    (is_ship ? ships_ : water_).insert(cell);
    open_.erase(cell);
    open_along_[row].erase(column);
    open_along_[size_ + column].erase(row);
    if (is_ship) {
        ships_along_[row].insert(column);
        ships_along_[size_ + column].insert(row);
    }
}

void Sea::apply(const Step& step) {
    for (const Cell cell : step.ships) {
        mark(cell, true);
    }
    for (const Cell cell : step.water) {
        mark(cell, false);
    }
}

}  // namespace gridpress
