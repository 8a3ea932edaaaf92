#include "verify/plain_fleet.hpp"

#include <algorithm>

namespace gridpress::plain {
namespace {

constexpr std::int64_t kMostTries = 1'000'000'000;

struct Ship {
    int top = 0;
    int left = 0;
    int height = 1;
    int width = 1;

    [[nodiscard]] bool covers(int row, int column, int margin) const {
        return row >= top - margin && row < top + height + margin && column >= left - margin &&
               column < left + width + margin;
    }

    [[nodiscard]] bool touches(const Ship& other) const {
        return top <= other.top + other.height && other.top <= top + height &&
               left <= other.left + other.width && other.left <= left + width;
    }

    [[nodiscard]] Reveal shape(int row, int column) const {
        if (width > 1 && column == left) {
            return Reveal::LeftEnd;
        }
        if (width > 1 && column == left + width - 1) {
            return Reveal::RightEnd;
        }
        if (height > 1 && row == top) {
            return Reveal::TopEnd;
        }
        if (height > 1 && row == top + height - 1) {
            return Reveal::BottomEnd;
        }
        return width * height == 1 ? Reveal::Submarine : Reveal::Middle;
    }
};

class Solver {
public:
    Solver(const Fleet& fleet, int size)
        : fleet_(fleet), size_(size), in_row_(size), in_column_(size), places_(size + 1) {
        for (int length = 1; length <= std::min(size, fleet.lengths.front()); ++length) {
            for (int cell = 0; cell < size * size; ++cell) {
                consider({cell / size, cell % size, 1, length});
                if (length > 1) {
                    consider({cell / size, cell % size, length, 1});
                }
            }
        }
    }

    Verdict solve() {
        lay_from(0);
        return verdict_;
    }

private:
    void consider(const Ship& ship) {
        if (ship.top + ship.height > size_ || ship.left + ship.width > size_ ||
            !counts_allow(ship)) {
            return;
        }
        for (int row = std::max(0, ship.top - 1); row < size_ && row <= ship.top + ship.height;
             ++row) {
            for (int column = std::max(0, ship.left - 1);
                 column < size_ && column <= ship.left + ship.width; ++column) {
                const Reveal shown = fleet_.revealed[row * size_ + column];
                const bool agrees = ship.covers(row, column, 0)
                                        ? shown == Reveal::Ship || shown == ship.shape(row, column)
                                        : shown == Reveal::Water;
                if (shown != Reveal::Unknown && !agrees) {
                    return;
                }
            }
        }
        places_[std::max(ship.height, ship.width)].push_back(ship);
    }

    [[nodiscard]] bool counts_allow(const Ship& ship) const {
        for (int row = ship.top; row < ship.top + ship.height; ++row) {
            if (in_row_[row] + ship.width > fleet_.counts.rows[row].value_or(size_)) {
                return false;
            }
        }
        for (int column = ship.left; column < ship.left + ship.width; ++column) {
            if (in_column_[column] + ship.height > fleet_.counts.columns[column].value_or(size_)) {
                return false;
            }
        }
        return true;
    }

    void tally(const Ship& ship, int sign) {
        for (int row = ship.top; row < ship.top + ship.height; ++row) {
            in_row_[row] += sign * ship.width;
        }
        for (int column = ship.left; column < ship.left + ship.width; ++column) {
            in_column_[column] += sign * ship.height;
        }
    }

    void lay_from(std::size_t first_place) {
        if (laid_.size() == fleet_.lengths.size()) {
            accept_if_right();
            return;
        }
        const std::size_t number = laid_.size();
        const std::vector<Ship>& places = places_.at(fleet_.lengths[number]);
        // Equal ships take places in order, so that swapping two is not another solution.
        const bool next_is_equal = number + 1 < fleet_.lengths.size() &&
                                   fleet_.lengths[number + 1] == fleet_.lengths[number];
        for (std::size_t i = first_place;
             i < places.size() && verdict_.count < 2 && !verdict_.cut_short; ++i) {
            verdict_.cut_short = ++tries_ > kMostTries;
            const Ship& ship = places[i];
            const auto touched = [&](const Ship& other) { return ship.touches(other); };
            if (!counts_allow(ship) || std::any_of(laid_.begin(), laid_.end(), touched)) {
                continue;
            }
            laid_.push_back(ship);
            tally(ship, 1);
            lay_from(next_is_equal ? i + 1 : 0);
            tally(ship, -1);
            laid_.pop_back();
        }
    }

    void accept_if_right() {
        for (int i = 0; i < size_; ++i) {
            if (fleet_.counts.rows[i].value_or(in_row_[i]) != in_row_[i]) {
                return;
            }
            if (fleet_.counts.columns[i].value_or(in_column_[i]) != in_column_[i]) {
                return;
            }
        }
        CellSet cells;
        for (int cell = 0; cell < size_ * size_; ++cell) {
            const auto covering = [&](const Ship& ship) {
                return ship.covers(cell / size_, cell % size_, 0);
            };
            if (std::any_of(laid_.begin(), laid_.end(), covering)) {
                cells.insert(cell);
            } else if (fleet_.revealed[cell] != Reveal::Unknown &&
                       fleet_.revealed[cell] != Reveal::Water) {
                return;
            }
        }
        verdict_.add({{}, cells});
    }

    const Fleet& fleet_;
    int size_;
    std::vector<int> in_row_;
    std::vector<int> in_column_;
    /// By length, the places that agree with the reveals.
    std::vector<std::vector<Ship>> places_;
    std::vector<Ship> laid_;
    std::int64_t tries_ = 0;
    Verdict verdict_;
};

}  // namespace

Verdict solve_fleet(const Fleet& fleet, int size) {
    return Solver(fleet, size).solve();
}

}  // namespace gridpress::plain
