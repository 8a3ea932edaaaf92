#include "verify/plain_fleet.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <map>
#include <set>

#include "verify/plain_digits.hpp"

namespace gridpress::plain {
namespace {

constexpr std::int64_t kMostTries = 1'000'000'000;

struct Ship {
    int top = 0;
    int left = 0;
    int height = 1;
    int width = 1;
    /// From the top left, where the list gives them.
    std::vector<Digit> digits;
    CellSet cells;

    [[nodiscard]] bool covers(int row, int column) const {
        return row >= top && row < top + height && column >= left && column < left + width;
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

/// Some equal ships that are still to be laid, and the places that are left for them.
struct EqualShips {
    int count = 0;
    std::vector<const Ship*> places;
};

/// The ships laid so far, and what they leave.
struct PartialFleet {
    CellSet ships;
    std::array<int, kMaxSize> in_row{};
    std::array<int, kMaxSize> in_column{};
    Options options;
    std::vector<EqualShips> waiting;
};

class FleetSolver {
public:
    FleetSolver(const Fleet& fleet, int size, const Grid& givens)
        : fleet_(fleet), size_(size), givens_(givens), rules_(sudoku_rules(size)) {}

    Verdict solve() {
        std::map<std::vector<Digit>, int> counts;
        for (std::size_t i = 0; i < fleet_.lengths.size(); ++i) {
            ++counts[givens_.empty() ? std::vector<Digit>(fleet_.lengths[i])
                                     : from_lower_end(fleet_.digits.at(i))];
        }
        PartialFleet partial{.options = options_of(givens_, size_)};
        for (const auto& [digits, count] : counts) {
            partial.waiting.push_back({count, places_for(digits)});
        }
        lay_next(partial, nullptr);
        return verdict_;
    }

private:
    std::vector<const Ship*> places_for(const std::vector<Digit>& digits) {
        const int length = static_cast<int>(digits.size());
        std::vector<const Ship*> places;
        for (const auto& reading : std::set{digits, std::vector(digits.rbegin(), digits.rend())}) {
            for (const int height : std::set{1, length}) {
                for (int cell = 0; cell < size_ * size_; ++cell) {
                    Ship ship{cell / size_, cell % size_, height, length / height, reading};
                    if (agrees_with_clues(ship)) {
                        places.push_back(&all_.emplace_back(std::move(ship)));
                    }
                }
            }
        }
        return places;
    }

    /// Also notes the ship's cells.
    bool agrees_with_clues(Ship& ship) const {
        if (ship.top + ship.height > size_ || ship.left + ship.width > size_) {
            return false;
        }
        for (int row = std::max(0, ship.top - 1); row < size_ && row <= ship.top + ship.height;
             ++row) {
            for (int column = std::max(0, ship.left - 1);
                 column < size_ && column <= ship.left + ship.width; ++column) {
                const int cell = row * size_ + column;
                const bool is_given = !givens_.empty() && givens_[cell] != 0;
                const Reveal shown = fleet_.revealed[cell];
                bool agrees = shown == Reveal::Water;
                if (ship.covers(row, column)) {
                    ship.cells.insert(cell);
                    agrees = shown == Reveal::Ship || shown == ship.shape(row, column);
                }
                if ((shown != Reveal::Unknown && !agrees) ||
                    (is_given && ship.covers(row, column))) {
                    return false;
                }
            }
        }
        return true;
    }

    [[nodiscard]] bool allows(const PartialFleet& partial, const Ship& ship) const {
        std::size_t index = 0;
        for (const Cell cell : ship.cells) {
            const int row = cell / size_;
            const int column = cell % size_;
            if (partial.in_row[row] + ship.width > fleet_.counts.rows[row].value_or(size_) ||
                partial.in_column[column] + ship.height >
                    fleet_.counts.columns[column].value_or(size_) ||
                (!givens_.empty() && (partial.options[cell] >> ship.digits[index++] & 1U) == 0)) {
                return false;
            }
        }
        return true;
    }

    /// Whether ships on just these cells could reach every count and every reveal.
    [[nodiscard]] bool could_suffice(const CellSet& cells) const {
        std::array<int, kMaxSize> in_row{};
        std::array<int, kMaxSize> in_column{};
        for (int cell = 0; cell < size_ * size_; ++cell) {
            const Reveal shown = fleet_.revealed[cell];
            if (cells.contains(cell)) {
                ++in_row[cell / size_];
                ++in_column[cell % size_];
            } else if (shown != Reveal::Unknown && shown != Reveal::Water) {
                return false;
            }
        }
        for (int i = 0; i < size_; ++i) {
            if (in_row[i] < fleet_.counts.rows[i].value_or(0) ||
                in_column[i] < fleet_.counts.columns[i].value_or(0)) {
                return false;
            }
        }
        return true;
    }

    void lay_next(PartialFleet& partial, const Ship* last) {
        if (!givens_.empty() && !narrow_by_groups(rules_, partial.options)) {
            return;
        }
        CellSet reachable = partial.ships;
        std::erase_if(partial.waiting, [](const EqualShips& equals) { return equals.count == 0; });
        for (EqualShips& equals : partial.waiting) {
            tries_ += std::ssize(equals.places) + std::ssize(givens_);
            std::erase_if(equals.places, [&](const Ship* ship) {
                return (last != nullptr && ship->touches(*last)) || !allows(partial, *ship);
            });
            for (const Ship* ship : equals.places) {
                reachable |= ship->cells;
            }
        }
        verdict_.cut_short = verdict_.cut_short || tries_ > kMostTries;
        if (!could_suffice(reachable)) {
            return;
        }
        if (partial.waiting.empty()) {
            return accept(partial);
        }
        // The longest ships rule out most, unless another has hardly any choice.
        const auto choice = [](const EqualShips& equals) {
            const int length = equals.places.empty() ? 1 : equals.places[0]->cells.size();
            return std::pair(equals.places.size() / (length * length), equals.places.size());
        };
        const auto next = std::min_element(partial.waiting.begin(), partial.waiting.end(),
                                           [&](const EqualShips& one, const EqualShips& other) {
                                               return choice(one) < choice(other);
                                           });
        --next->count;
        // A place that has been tried is not offered to an equal ship: that would be a swap.
        while (!next->places.empty() && verdict_.count < 2 && !verdict_.cut_short) {
            const Ship& ship = *next->places.back();
            next->places.pop_back();
            PartialFleet after = with(partial, ship);
            lay_next(after, &ship);
        }
    }

    [[nodiscard]] PartialFleet with(PartialFleet partial, const Ship& ship) const {
        std::size_t index = 0;
        for (const Cell cell : ship.cells) {
            partial.ships.insert(cell);
            ++partial.in_row[cell / size_];
            ++partial.in_column[cell % size_];
            if (!givens_.empty()) {
                partial.options[cell] = 1U << ship.digits[index++];
            }
        }
        return partial;
    }

    void accept(const PartialFleet& partial) {
        if (givens_.empty()) {
            return verdict_.add({{}, partial.ships});
        }
        Grid known;
        for (const unsigned bits : partial.options) {
            known.push_back(std::has_single_bit(bits) ? std::countr_zero(bits) : 0);
        }
        const Verdict digits = solve_digits(rules_, known);
        verdict_.cut_short = verdict_.cut_short || digits.cut_short;
        for (const Solution& solution : digits.solutions) {
            verdict_.add({solution.digits, partial.ships});
        }
    }

    const Fleet& fleet_;
    int size_;
    const Grid& givens_;
    DigitRules rules_;
    std::deque<Ship> all_;
    std::int64_t tries_ = 0;
    Verdict verdict_;
};

}  // namespace

Verdict solve_fleet(const Fleet& fleet, int size, const Grid& givens) {
    return FleetSolver(fleet, size, givens).solve();
}

}  // namespace gridpress::plain
