#include "kinds/rules/sandwich/sandwich_ways.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <mutex>

namespace gridpress {
namespace {

std::vector<SandwichWayBatch> listed_ways(int size, int sum) {
    std::vector<SandwichWayBatch> batches;
    const SmallSet positions = SmallSet::range(0, size - 1);
    for (const int lowest_at : positions) {
        for (const int highest_at : positions - SmallSet::of(lowest_at)) {
            const int length = std::abs(highest_at - lowest_at) - 1;
            for (const DigitSet filling : sandwich_fillings(size, sum, length)) {
                if (batches.empty() || batches.back().is_full()) {
                    batches.emplace_back();
                }
                batches.back().add({lowest_at, highest_at, filling, size});
            }
        }
    }
    return batches;
}

}  // namespace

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

SandwichWay::SandwichWay(int lowest, int highest, DigitSet between, int size)
    : lowest_at(lowest), highest_at(highest), filling(between) {
    for (int position = 0; position < size; ++position) {
        const bool is_inside = (position > lowest) != (position > highest);
        allowed[position] = is_inside ? between : DigitSet::range(2, size - 1) - between;
    }
    allowed[lowest] = DigitSet::of(1);
    allowed[highest] = DigitSet::of(size);
}

void SandwichWayBatch::add(const SandwichWay& way) {
    for (int position = 0; position < kMaxSize; ++position) {
        for (int group = 0; group < kMaxSize / kGroupSize; ++group) {
            const unsigned allowed = subset_in_group(way.allowed[position], group);
            for (unsigned subset = 0; subset < kGroupSubsets; ++subset) {
                const Ways allows = (subset & allowed) != 0 ? 1 : 0;
                allowing_[position][group][subset] |= allows << ways_.size();
            }
        }
    }
    ways_.push_back(way);
}

SandwichWayBatch::Ways SandwichWayBatch::fitting(std::span<const DigitSet> candidates) const {
    Ways fitting_all = ~Ways{0};
    for (std::size_t position = 0; position < candidates.size(); ++position) {
        Ways fitting_here = 0;
#pragma GCC unroll 4
        for (int group = 0; group < kMaxSize / kGroupSize; ++group) {
            fitting_here |=
                allowing_[position][group][subset_in_group(candidates[position], group)];
        }
        fitting_all &= fitting_here;
    }
    return fitting_all;
}

const std::vector<SandwichWayBatch>& sandwich_ways(int size, int sum) {
    static std::mutex guard;
    static std::map<std::pair<int, int>, std::vector<SandwichWayBatch>> known;
    const std::scoped_lock lock(guard);
    const auto [entry, is_new] = known.try_emplace({size, sum});
    if (is_new) {
        entry->second = listed_ways(size, sum);
    }
    return entry->second;
}

}  // namespace gridpress
