#include "engine/sum_arguments.hpp"

#include <algorithm>
#include <functional>

namespace gridpress {
namespace {

/// The candidates at the far end of each cell, the most extreme first, and all their candidates.
template <typename End, typename Order>
Addition ends_of(const Board& board, const Cells& cells, SmallSet positions, End end, Order order,
                 DigitSet& all) {
    Addition ends;
    for (const int i : positions) {
        const DigitSet digits = board.candidates(cells[i]);
        all |= digits;
        ends.add(end(digits));
    }
    std::sort(ends.digits.begin(), ends.digits.begin() + ends.count, order);
    return ends;
}

}  // namespace

// Digits that all differ rise strictly once they are sorted, and the nth of them is no lower than
// the nth of the cells' lowest candidates.
Addition least_of(const Board& board, const Cells& cells, SmallSet positions, bool all_differ) {
    DigitSet all;
    const Addition lowest =
        ends_of(board, cells, positions, std::mem_fn(&DigitSet::first), std::less(), all);
    if (!all_differ) {
        return lowest;
    }
    Addition least;
    for (int i = 0; i < lowest.count; ++i) {
        all &= digits_between(lowest.digits[i], kMaxSize);
        const Digit digit = all.empty() ? kMaxSize : all.first();
        least.add(digit);
        all.erase(digit);
    }
    return least;
}

Addition most_of(const Board& board, const Cells& cells, SmallSet positions, bool all_differ) {
    DigitSet all;
    const Addition highest =
        ends_of(board, cells, positions, std::mem_fn(&DigitSet::last), std::greater(), all);
    if (!all_differ) {
        return highest;
    }
    Addition most;
    for (int i = 0; i < highest.count; ++i) {
        all &= digits_between(1, highest.digits[i]);
        const Digit digit = all.empty() ? 1 : all.last();
        most.add(digit);
        all.erase(digit);
    }
    return most;
}

std::vector<Digit> digit_list(DigitSet digits) {
    std::vector<Digit> list;
    list.reserve(digits.size());
    for (const Digit digit : digits) {
        list.push_back(digit);
    }
    return list;
}

bool all_see_each_other(const Topology& topology, const Cells& cells) {
    CellSet rest = CellSet::of(cells);
    for (const Cell cell : cells) {
        rest.erase(cell);
        if (!rest.within(topology.peers(cell))) {
            return false;
        }
    }
    return true;
}

SmallSet open_positions(const Board& board, const Cells& cells) {
    SmallSet open;
    for (int i = 0; i < std::ssize(cells); ++i) {
        if (board.open_cells().contains(cells[i])) {
            open.insert(i);
        }
    }
    return open;
}

Cells cells_at(const Cells& cells, SmallSet positions) {
    Cells chosen;
    chosen.reserve(positions.size());
    for (const int i : positions) {
        chosen.push_back(cells[i]);
    }
    return chosen;
}

void keep_all(const Board& board, const Cells& cells, std::span<DigitSet> kept) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        kept[i] = board.candidates(cells[i]);
    }
}

void name_options(const Board& board, const Cells& cells, Step& step) {
    step.named_cells.emplace_back("options", cells);
    for (const Cell cell : cells) {
        step.named_digits.emplace_back("options", board.candidates(cell));
    }
}

SumFillings::SumFillings(const Topology& topology, Cells cells, int subtracted, int total,
                         bool all_differ)
    : cells_(std::move(cells)), subtracted_(subtracted), total_(total) {
    for (int i = 0; i < std::ssize(cells_); ++i) {
        for (int before = 0; before < i; ++before) {
            if (all_differ || topology.peers(cells_[i]).contains(cells_[before])) {
                rivals_[i].insert(before);
            }
        }
    }
}

/// Calls `visit` with each way until it returns false.
template <typename Visit>
void SumFillings::each(const Board& board, Visit visit) const {
    const int count = static_cast<int>(cells_.size());
    // What the cells from each index on can make.
    std::array<int, kMaxSize + 1> least{};
    std::array<int, kMaxSize + 1> most{};
    for (int i = count - 1; i >= 0; --i) {
        const DigitSet digits = board.candidates(cells_[i]);
        least[i] = least[i + 1] + (i < subtracted_ ? -digits.last() : digits.first());
        most[i] = most[i + 1] + (i < subtracted_ ? -digits.first() : digits.last());
    }
    std::array<Digit, kMaxSize> chosen{};
    const auto fill = [&](const auto& self, int index, int rest) -> bool {
        if (index == count) {
            return visit(std::span<const Digit>(chosen.data(), cells_.size()));
        }
        const bool against = index < subtracted_;
        DigitSet digits = board.candidates(cells_[index]);
        digits &= against ? digits_between(least[index + 1] - rest, most[index + 1] - rest)
                          : digits_between(rest - most[index + 1], rest - least[index + 1]);
        for (const int before : rivals_[index]) {
            digits.erase(chosen[before]);
        }
        for (const Digit digit : digits) {
            chosen[index] = digit;
            if (!self(self, index + 1, against ? rest + digit : rest - digit)) {
                return false;
            }
        }
        return true;
    };
    fill(fill, 0, total_);
}

std::vector<std::vector<Digit>> SumFillings::list(const Board& board, int most) const {
    std::vector<std::vector<Digit>> ways;
    each(board, [&](std::span<const Digit> digits) {
        ways.emplace_back(digits.begin(), digits.end());
        return std::ssize(ways) <= most;
    });
    return ways;
}

void SumFillings::narrow(const Board& board, int most, std::span<DigitSet> kept) const {
    int ways = 0;
    each(board, [&](std::span<const Digit> digits) {
        for (std::size_t i = 0; i < digits.size(); ++i) {
            kept[i].insert(digits[i]);
        }
        return ++ways <= most;
    });
    if (ways > most) {
        keep_all(board, cells_, kept);
    }
}

void SumFillings::narrow_in_full(const Board& board, std::span<DigitSet> kept) const {
    each(board, [&](std::span<const Digit> digits) {
        DigitSet unproved;
        for (std::size_t i = 0; i < digits.size(); ++i) {
            kept[i].insert(digits[i]);
            unproved |= board.candidates(cells_[i]) - kept[i];
        }
        return !unproved.empty();
    });
}

}  // namespace gridpress
