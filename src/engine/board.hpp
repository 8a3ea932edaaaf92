#pragma once

#include <array>

#include "core/topology.hpp"
#include "model/step.hpp"

namespace gridpress {

/// A grid in the course of being solved: each cell's candidates and, kept in step with them,
/// each digit's places in each house.
class Board {
public:
    /// The topology must outlive the board.
    Board(const Topology& topology, const Grid& givens);

    [[nodiscard]] const Topology& topology() const { return *topology_; }
    /// A filled cell's only candidate is its digit.
    [[nodiscard]] DigitSet candidates(Cell cell) const { return candidates_[cell]; }
    [[nodiscard]] const CellSet& open_cells() const { return open_; }
    /// The open positions of a house that may hold the digit.
    [[nodiscard]] SmallSet places(int house, Digit digit) const { return places_[house][digit]; }
    [[nodiscard]] DigitSet missing(int house) const { return missing_[house]; }
    /// The missing digits that have one place left in the house.
    [[nodiscard]] DigitSet hidden_singles(int house) const { return lone_[house]; }
    [[nodiscard]] const CellSet& naked_singles() const { return naked_; }
    /// The digits that one house has only where it crosses another, which has them elsewhere too.
    [[nodiscard]] DigitSet locked_digits(const Crossing& crossing) const;
    [[nodiscard]] CellSet cells_with(Digit digit) const;
    [[nodiscard]] bool broken() const { return broken_; }
    [[nodiscard]] bool solved() const { return open_.empty() && !broken_; }
    [[nodiscard]] Grid grid() const;

    void place(Cell cell, Digit digit);
    void strike(Cell cell, Digit digit);
    void apply(const Step& step);

    /// Each fills all the singles of its sort, and says whether there were any.
    bool fill_hidden_singles();
    bool fill_naked_singles();

    /// The cells whose candidates have changed since the last call.
    CellSet take_changes();
    /// Those, and the cells that were filled since the last call with the one candidate they had.
    CellSet take_changes_and_fillings();

private:
    void strike_from_extra_peers(Cell cell, Digit digit);
    void remove_place(Membership membership, Digit digit);

    const Topology* topology_;
    std::array<DigitSet, kMaxCells> candidates_;
    std::array<std::array<SmallSet, kMaxSize + 1>, kMaxHouses> places_;
    std::array<DigitSet, kMaxHouses> missing_;
    std::array<DigitSet, kMaxHouses> lone_;
    CellSet open_;
    CellSet naked_;
    CellSet changed_;
    CellSet open_at_last_call_;
    bool broken_ = false;
};

}  // namespace gridpress
