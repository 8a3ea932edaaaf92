#include "kinds/rules/sandwich/sandwich_sum.hpp"

#include <algorithm>

namespace gridpress {

const std::vector<DigitSet>& sandwich_fillings(int size, int sum, int length) {
    // No set makes the last sum of the table, so it stands for all that are out of range.
    constexpr int kSums = kMaxSize * (kMaxSize + 1) / 2;
    thread_local std::array<std::vector<std::vector<DigitSet>>, kMaxSize + 1> tables;
    auto& table = tables.at(size);
    if (table.empty()) {
        table.resize(std::size_t{kMaxSize} * kSums);
        for (std::uint32_t choice = 0; choice < 1U << (size - 2); ++choice) {
            const DigitSet digits = DigitSet::from_bits(choice << 2U);
            int total = 0;
            for (const Digit digit : digits) {
                total += digit;
            }
            table[digits.size() * kSums + total].push_back(digits);
        }
    }
    return table[length * kSums + (sum < 0 ? kSums - 1 : std::min(sum, kSums - 1))];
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
        for (int i = length + 1; i < size && !fillings_by_length_.back()->empty(); ++i) {
            partners_[i].insert(i - length - 1);
            partners_[i - length - 1].insert(i);
        }
    }
}

template <typename Visit>
void SandwichSum::each_arrangement(const Board& board, Visit visit) const {
    const DigitSet inner_digits = DigitSet::range(2, size_ - 1);
    std::array<DigitSet, kMaxSize> candidates;
    SmallSet lowest_at;
    SmallSet highest_at;
    for (int i = 0; i < size_; ++i) {
        candidates[i] = board.candidates(cells()[i]);
        lowest_at |= candidates[i].contains(1) ? SmallSet::of(i) : SmallSet();
        highest_at |= candidates[i].contains(size_) ? SmallSet::of(i) : SmallSet();
    }

    for (const int lowest : lowest_at) {
        for (const int highest : highest_at& partners_[lowest]) {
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
                if (all_meet(inside, filling) && all_meet(outside, inner_digits - filling)) {
                    visit(lowest, highest, inside, outside, filling);
                }
            }
        }
    }
}

void SandwichSum::narrow(const Board& board, std::span<DigitSet> kept) const {
    const DigitSet inner_digits = DigitSet::range(2, size_ - 1);
    each_arrangement(
        board, [&](int lowest, int highest, SmallSet inside, SmallSet outside, DigitSet filling) {
            for (const int i : inside) {
                kept[i] |= filling;
            }
            for (const int i : outside) {
                kept[i] |= inner_digits - filling;
            }
            kept[lowest].insert(1);
            kept[highest].insert(size_);
        });
}

std::vector<SandwichSum::Way> SandwichSum::arrangements(const Board& board) const {
    std::vector<Way> ways;
    each_arrangement(board, [&](int lowest, int highest, SmallSet /*inside*/, SmallSet /*outside*/,
                                DigitSet filling) {
        const Way way{SmallSet::of(lowest) | SmallSet::of(highest), filling};
        if (lowest < highest || std::ranges::find(ways, way) == ways.end()) {
            ways.push_back(way);
        }
    });
    return ways;
}

void SandwichSum::describe(const Board& board, Step& step) const {
    step.houses = {line_};
    step.clue = sum_;
    step.digits = DigitSet::of(1) | DigitSet::of(size_);
    std::ranges::copy_if(cells(), std::back_inserter(step.cells),
                         [&](Cell cell) { return board.candidates(cell).meets(step.digits); });
}

}  // namespace gridpress
