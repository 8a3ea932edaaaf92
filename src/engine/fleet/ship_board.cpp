#include "engine/fleet/ship_board.hpp"

#include <algorithm>
#include <map>

namespace gridpress {
namespace {

ShipPlacement placement_at(const ShipMark& mark, int size) {
    ShipPlacement placement{mark, CellSet::of(cells_of(mark, size)), {}};
    for (const Cell cell : placement.cells) {
        for (const int down : {-1, 0, 1}) {
            for (const int right : {-1, 0, 1}) {
                if (const auto near = neighbour(cell, size, down, right)) {
                    placement.surround.insert(*near);
                }
            }
        }
    }
    placement.surround -= placement.cells;
    const int row = mark.first / size;
    const int column = mark.first % size;
    const int first = mark.across ? column : row;
    placement.line = mark.across ? row : size + column;
    placement.positions = SmallSet::range(first, first + mark.length - 1);
    return placement;
}

}  // namespace

Cells cells_of(const ShipMark& ship, int size) {
    Cells cells(ship.length);
    for (int i = 0; i < ship.length; ++i) {
        cells[i] = ship.first + i * (ship.across ? 1 : size);
    }
    return cells;
}

CellSet corners_of(Cell cell, int size) {
    const int column = cell % size;
    CellSet corners;
    for (const Cell level : {cell - size, cell + size}) {
        if (level < 0 || level >= size * size) {
            continue;
        }
        if (column > 0) {
            corners.insert(level - 1);
        }
        if (column < size - 1) {
            corners.insert(level + 1);
        }
    }
    return corners;
}

const std::vector<ShipPlacement>& ship_placements(int size, int length) {
    thread_local std::map<std::pair<int, int>, std::vector<ShipPlacement>> made;
    std::vector<ShipPlacement>& all = made[{size, length}];
    if (!all.empty()) {
        return all;
    }
    for (Cell cell = 0; cell < size * size; ++cell) {
        if (neighbour(cell, size, 0, length - 1)) {
            all.push_back(placement_at({cell, length, true}, size));
        }
        if (length > 1 && neighbour(cell, size, length - 1, 0)) {
            all.push_back(placement_at({cell, length, false}, size));
        }
    }
    return all;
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

ShipBoard::ShipBoard(const Fleet& fleet, int size) : fleet_(&fleet), size_(size) {
    open_along_.fill(SmallSet::range(0, size - 1));
    for (int index = 0; index < size; ++index) {
        wanted_[index] = fleet.counts.rows[index];
        wanted_[size + index] = fleet.counts.columns[index];
        broken_ = broken_ || wanted_[index] > size || wanted_[size + index] > size;
    }
    for (int line = 0; line < 2 * size; ++line) {
        if (wanted_[line].value_or(1) < 1) {
            full_lines_.insert(line);
        }
    }
    for (Cell cell = 0; cell < size * size; ++cell) {
        open_.insert(cell);
        if (fleet.revealed[cell] != Reveal::Unknown) {
            mark(cell, fleet.revealed[cell] != Reveal::Water);
        }
        if (ships_.contains(cell) && fleet.revealed[cell] != Reveal::Ship) {
            shaped_.insert(cell);
        }
    }
}

bool ShipBoard::allows(const ShipPlacement& placement) const {
    if (placement.cells.meets(water_) || placement.surround.meets(ships_)) {
        return false;
    }
    const ShipMark& ship = placement.mark;
    for (int i = 0; i < ship.length && placement.cells.meets(shaped_); ++i) {
        const Cell cell = ship.first + i * (ship.across ? 1 : size_);
        if (shaped_.contains(cell) && fleet_->revealed[cell] != shape_at(ship, i)) {
            return false;
        }
    }
    const SmallSet added = placement.positions - ships_along_[placement.line];
    const SmallSet full = SmallSet::from_bits(full_lines_.bits() >> (ship.across ? size_ : 0));
    return !added.meets(full) && added.size() <= wanted_[placement.line].value_or(size_);
}

SmallSet ShipBoard::starts_along(int line, int length) const {
    const std::uint32_t ships = ships_along_[line].bits();
    const std::uint32_t not_water = ships | open_along_[line].bits();
    std::uint32_t starts = not_water & ~(ships << 1U) & ~(ships >> length);
    for (int i = 1; i < length; ++i) {
        starts &= not_water >> i;
    }
    return SmallSet::from_bits(starts);
}

std::vector<const ShipPlacement*> ShipBoard::allowed_placements(int length) const {
    // Most placements lie on water. The bits of each line rule those out before they are looked at.
    std::array<SmallSet, kMaxSize> down_from;
    for (int column = 0; column < size_ && length > 1; ++column) {
        for (const int row : starts_along(size_ + column, length)) {
            down_from[row].insert(column);
        }
    }
    const std::vector<ShipPlacement>& all = ship_placements(size_, length);
    std::vector<const ShipPlacement*> allowed;
    allowed.reserve(size_ * size_);
    const int starts_in_line = size_ - length + 1;
    for (int row = 0, first_of_row = 0; row < size_; ++row) {
        const int down_in_cell = length > 1 && row < starts_in_line ? 1 : 0;
        const SmallSet across = starts_along(row, length);
        for (const int column : across | down_from[row]) {
            const int before = first_of_row + column * down_in_cell;
            if (across.contains(column) && allows(all[before + column])) {
                allowed.push_back(&all[before + column]);
            }
            const int down = before + std::min(column + 1, starts_in_line);
            if (down_from[row].contains(column) && allows(all[down])) {
                allowed.push_back(&all[down]);
            }
        }
        first_of_row += starts_in_line + size_ * down_in_cell;
    }
    return allowed;
}

void ShipBoard::mark(Cell cell, bool is_ship) {
    if (open_.contains(cell)) {
        return mark_open(cell / size_, cell % size_, is_ship);
    }
    (is_ship ? ships_ : water_).insert(cell);
    broken_ = broken_ || (is_ship ? water_ : ships_).contains(cell);
}

void ShipBoard::mark_open(int row, int column, bool is_ship) {
    const Cell cell = row * size_ + column;
    (is_ship ? ships_ : water_).insert(cell);
    open_.erase(cell);
    if (is_ship) {
        corners_ |= corners_of(cell, size_);
    }
    const auto mark_along = [&](int line, int position) {
        open_along_[line].erase(position);
        LineNumber& wanted = wanted_[line];
        if (!is_ship) {
            broken_ = broken_ || wanted > open_along_[line].size();
            return;
        }
        ships_along_[line].insert(position);
        if (wanted && --*wanted < 1) {
            full_lines_.insert(line);
            broken_ = broken_ || *wanted < 0;
        }
    };
    mark_along(row, column);
    mark_along(size_ + column, row);
}

bool ShipBoard::mark_by_counts() {
    const CellSet before = open_;
    for (const Cell cell : corners_& open_) {
        mark(cell, false);
    }
    for (int line = 0; line < 2 * size_; ++line) {
        const SmallSet open = open_along_[line];
        const LineNumber wanted = wanted_[line];
        if (open.empty() || (wanted != 0 && wanted != open.size())) {
            continue;
        }
        for (const int i : open) {
            mark_open(line < size_ ? line : i, line < size_ ? i : line - size_, wanted != 0);
        }
    }
    return open_ != before;
}

void ShipBoard::apply(const Step& step) {
    for (const Cell cell : step.ships) {
        mark(cell, true);
    }
    for (const Cell cell : step.water) {
        mark(cell, false);
    }
}

}  // namespace gridpress
