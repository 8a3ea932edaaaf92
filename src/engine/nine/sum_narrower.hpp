#pragma once

#include <array>
#include <utility>
#include <vector>

#include "engine/nine/sum_search.hpp"

namespace gridpress::nine {

constexpr int kCells = 81;

/// A cell's candidates, as the bits of a `DigitSet`.
using Mask = std::uint16_t;
/// All that a node of the search knows. It is small, as each guess copies it.
using Masks = std::array<Mask, kCells>;

/// Strikes the candidates that the houses of a 9x9 and a list of sums rule out.
class SumNarrower {
public:
    static constexpr std::size_t kMostSums = kMaxCells;
    /// The totals that so many digits can make fit in the bits of a word.
    static constexpr std::size_t kMostCellsWithRepeats = 7;

    explicit SumNarrower(const std::vector<Sum>& sums);

    /// Each narrows until nothing more follows, and returns false on a contradiction.
    bool start(Masks& masks, const Grid& givens);
    bool assume(Masks& masks, Cell cell, DigitSet digits);

    /// The cells of the sum that the last contradiction came from, if it came from a sum.
    [[nodiscard]] std::span<const Cell> blamed() const { return blamed_; }
    /// How many sums have been read since the last call.
    int take_readings() { return std::exchange(readings_, 0); }

private:
    /// One set of digits in each lane.
    using Combinations = Mask __attribute__((vector_size(16)));

    /// A house that holds several cells of a sum.
    struct SharedHouse {
        Cells rest_of_house;
        Cells rest_of_sum;
    };

    struct PreparedSum : Sum {
        /// Only distinct digits have these. A spare lane holds 0, which no cell fits.
        std::vector<Combinations> packed;
        std::vector<SharedHouse> houses;
    };

    static PreparedSum prepared(const Sum& sum);

    void keep(Cell cell, unsigned digits);
    void strike(std::span<const Cell> cells, unsigned digits);
    bool settle();
    void strike_singles();
    void find_hidden_singles();
    void strike_locked();
    void read_sums();
    void read_distinct(const PreparedSum& sum);
    void read_with_repeats(const PreparedSum& sum);

    std::vector<PreparedSum> sums_;
    /// For each cell, the numbers of its sums.
    std::array<CellSet, kCells> sums_of_;

    Masks masks_{};
    CellSet unread_;
    /// Cells with one candidate that their peers may still have.
    std::array<Cell, kCells + 1> singles_{};
    int single_count_ = 0;
    bool changed_ = false;
    bool broken_ = false;
    std::span<const Cell> blamed_;
    int readings_ = 0;
};

}  // namespace gridpress::nine
