#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/cell_set.hpp"
#include "core/grid.hpp"
#include "core/small_set.hpp"

namespace gridpress {

/// The sets of digits, without 1 and the highest, that add up to `sum` in `length` cells.
const std::vector<DigitSet>& sandwich_fillings(int size, int sum, int length);

/// Some digits for each position of a line.
using LineDigits = std::array<DigitSet, kMaxSize>;

/// One way to make a sum: where the 1 and the highest digit stand, and what lies between them.
struct SandwichWay {
    SandwichWay(int lowest, int highest, DigitSet between, int size);

    int lowest_at;
    int highest_at;
    DigitSet filling;
    LineDigits allowed;
};

/// Up to 64 ways to make a sum. A set of them is one word, so all are tested at once.
class SandwichWayBatch {
public:
    using Ways = std::uint64_t;

    [[nodiscard]] bool is_full() const { return ways_.size() == kMostWays; }
    void add(const SandwichWay& way);

    /// Calls `visit` with each way that allows one of the candidates of every position.
    template <typename Visit>
    void each_fitting(std::span<const DigitSet> candidates, Visit visit) const {
        for (Ways left = fitting(candidates); left != 0; left &= left - 1) {
            visit(ways_[std::countr_zero(left)]);
        }
    }

private:
    static constexpr std::size_t kMostWays = 64;
    /// A cell's candidates are looked up in groups of four digits, which keeps the tables small.
    static constexpr int kGroupSize = 4;
    static constexpr unsigned kGroupSubsets = 1U << kGroupSize;
    using WaysBySubset = std::array<Ways, kGroupSubsets>;

    static unsigned subset_in_group(DigitSet digits, int group) {
        return (digits.bits() >> (1 + group * kGroupSize)) % kGroupSubsets;
    }
    [[nodiscard]] Ways fitting(std::span<const DigitSet> candidates) const;

    std::vector<SandwichWay> ways_;
    /// By position and group of digits, the ways that allow some digit of each subset there.
    std::array<std::array<WaysBySubset, kMaxSize / kGroupSize>, kMaxSize> allowing_{};
};

/// Every way to make a sum on an empty line. A line of nine has at most 70.
const std::vector<SandwichWayBatch>& sandwich_ways(int size, int sum);

}  // namespace gridpress
