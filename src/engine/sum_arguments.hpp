#pragma once

#include <algorithm>
#include <array>

#include "engine/constraint.hpp"

/// The small arguments about a sum that several rules share.
namespace gridpress {

/// The most possibilities that one step may ask a reader to weigh, on rungs 1 and 2.
constexpr int kCasesOnRungOne = 4;
constexpr int kCasesOnRungTwo = 8;
/// Above those rungs, possibilities are counted up to this many.
constexpr int kMostCasesCounted = 100;

constexpr int most_cases_on(Rung rung) {
    return rung == Rung::HiddenSingles ? kCasesOnRungOne : kCasesOnRungTwo;
}

/// A few digits that are added up.
struct Addition {
    std::array<Digit, kMaxSize> digits{};
    int count = 0;
    int total = 0;

    void add(Digit digit) {
        digits[count++] = digit;
        total += digit;
    }
    [[nodiscard]] std::vector<Digit> list() const {
        return {digits.begin(), digits.begin() + count};
    }
};

/// The least and the most that the cells at some positions of a list can add up to.
Addition least_of(const Board& board, const Cells& cells, SmallSet positions, bool all_differ);
Addition most_of(const Board& board, const Cells& cells, SmallSet positions, bool all_differ);

/// The digits from `least` to `most`, which may lie outside those of any grid.
constexpr DigitSet digits_between(int least, int most) {
    return least > kMaxSize || most < 1
               ? DigitSet()
               : DigitSet::range(std::max(least, 1), std::min(most, kMaxSize));
}

std::vector<Digit> digit_list(DigitSet digits);
bool all_see_each_other(const Topology& topology, const Cells& cells);
/// The positions in the list of the cells that are still open.
SmallSet open_positions(const Board& board, const Cells& cells);
Cells cells_at(const Cells& cells, SmallSet positions);
/// Starts a `narrow` that has nothing to say about most candidates.
void keep_all(const Board& board, const Cells& cells, std::span<DigitSet> kept);
/// Gives a step's sentence the cells with their candidates, under the name `options`.
void name_options(const Board& board, const Cells& cells, Step& step);

/// The ways to fill some cells so that they, less the first `subtracted`, make a total.
class SumFillings {
public:
    /// Digits differ in cells that see each other and, if `all_differ`, in all.
    SumFillings(const Topology& topology, Cells cells, int subtracted, int total, bool all_differ);

    /// Each way as a digit for every cell. It stops once it has found more than `most`.
    [[nodiscard]] std::vector<std::vector<Digit>> list(const Board& board, int most) const;
    /// Keeps the digits of the ways if there are at most `most`, and else keeps all.
    void narrow(const Board& board, int most, std::span<DigitSet> kept) const;
    /// Keeps the digits of the ways, however many there are.
    void narrow_in_full(const Board& board, std::span<DigitSet> kept) const;

private:
    template <typename Visit>
    void each(const Board& board, Visit visit) const;

    Cells cells_;
    int subtracted_;
    int total_;
    /// For each cell, the earlier ones from which it must differ.
    std::array<SmallSet, kMaxSize> rivals_;
};

}  // namespace gridpress
