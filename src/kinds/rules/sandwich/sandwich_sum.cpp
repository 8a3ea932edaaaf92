#include "kinds/rules/sandwich/sandwich_sum.hpp"

#include <map>

namespace gridpress {

const std::vector<DigitSet>& sandwich_fillings(int size, int sum, int length) {
    using Table = std::map<std::pair<int, int>, std::vector<DigitSet>>;
    thread_local std::array<Table, kMaxSize + 1> tables;
    Table& table = tables.at(size);
    if (table.empty()) {
        for (std::uint32_t choice = 0; choice < 1U << (size - 2); ++choice) {
            const DigitSet digits = DigitSet::from_bits(choice << 2U);
            int total = 0;
            for (const Digit digit : digits) {
                total += digit;
            }
            table[{total, digits.size()}].push_back(digits);
        }
    }
    return table[{sum, length}];
}

Cells sandwiched_cells(const Grid& solution, HouseName line, int size) {
    Cells between;
    int crusts = 0;
    for (const Cell cell : line_cells(line, size)) {
        if (solution[cell] == 1 || solution[cell] == size) {
            ++crusts;
        } else if (crusts == 1) {
            between.push_back(cell);
        }
    }
    return between;
}

SandwichSum::SandwichSum(HouseName line, int sum, int size)
    : Constraint(kSandwichSum, line_cells(line, size)), line_(line), sum_(sum), size_(size) {
    for (int length = 0; length <= size - 2; ++length) {
        fillings_by_length_.push_back(&sandwich_fillings(size, sum, length));
    }
}

SmallSet SandwichSum::read(const Board& board, std::span<DigitSet> kept) const {
    const DigitSet inner_digits = DigitSet::range(2, size_ - 1);
    std::array<DigitSet, kMaxSize> candidates;
    SmallSet lowest_at;
    SmallSet highest_at;
    for (int i = 0; i < size_; ++i) {
        candidates[i] = board.candidates(cells()[i]);
        if (candidates[i].contains(1)) {
            lowest_at.insert(i);
        }
        if (candidates[i].contains(size_)) {
            highest_at.insert(i);
        }
    }

    SmallSet lengths;
    for (const int lowest : lowest_at) {
        for (const int highest : highest_at - SmallSet::of(lowest)) {
            const SmallSet inside =
                SmallSet::range(std::min(lowest, highest) + 1, std::max(lowest, highest) - 1);
            const SmallSet outside = SmallSet::range(0, size_ - 1) - inside - SmallSet::of(lowest) -
                                     SmallSet::of(highest);
            const auto all_meet = [&](SmallSet positions, DigitSet digits) {
                for (const int i : positions) {
                    if (!candidates[i].meets(digits)) {
                        return false;
                    }
                }
                return true;
            };
            for (const DigitSet filling : *fillings_by_length_[inside.size()]) {
                if (!all_meet(inside, filling) || !all_meet(outside, inner_digits - filling)) {
                    continue;
                }
                for (const int i : inside) {
                    kept[i] |= filling;
                }
                for (const int i : outside) {
                    kept[i] |= inner_digits - filling;
                }
                kept[lowest].insert(1);
                kept[highest].insert(size_);
                lengths.insert(inside.size());
            }
        }
    }
    return lengths;
}

void SandwichSum::narrow(const Board& board, std::span<DigitSet> kept) const {
    read(board, kept);
}

void SandwichSum::describe(const Board& board, Step& step) const {
    std::array<DigitSet, kMaxSize> kept;
    const SmallSet lengths = read(board, kept);
    step.houses = {line_};
    step.clue = sum_;
    step.digits = DigitSet::of(1) | DigitSet::of(size_);
    for (int i = 0; i < size_; ++i) {
        if (kept[i].meets(step.digits)) {
            step.cells.push_back(cells()[i]);
        }
    }
    if (lengths.single()) {
        step.length = lengths.first();
    }
    if (step.cells.size() == 2) {
        step.variant = sum_ == 0 ? "neighbours" : "filling";
    } else if (lengths.single()) {
        step.variant = sum_ == 0 ? "neighbours" : "gap";
    }
}

}  // namespace gridpress
