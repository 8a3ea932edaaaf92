#pragma once

#include <array>

#include "engine/digger.hpp"

namespace gridpress {

/// Givens that come and go together, to keep the symmetry.
struct Orbit {
    Cell first = 0;
    Cell second = 0;

    [[nodiscard]] int size() const { return first == second ? 1 : 2; }
    [[nodiscard]] CellSet cells() const {
        CellSet both;
        both.insert(first);
        both.insert(second);
        return both;
    }
};

/// A solution of which some cells are given and the others are empty. It starts full.
class DugGrid {
public:
    /// The input must outlive the grid.
    DugGrid(const DigInput& input, Symmetry symmetry);

    [[nodiscard]] const SolverRules& rules() const { return input_.rules; }
    [[nodiscard]] const Topology& topology() const { return *input_.rules.topology; }
    [[nodiscard]] const Grid& solution() const { return input_.solution; }
    [[nodiscard]] const Grid& givens() const { return givens_; }
    [[nodiscard]] int given_count() const { return given_count_; }
    [[nodiscard]] const CellSet& empty_cells() const { return empty_; }
    [[nodiscard]] Orbit orbit_of(Cell cell) const { return {cell, partners_[cell]}; }
    [[nodiscard]] Board board() const { return {topology(), givens_}; }

    void give(Orbit orbit);
    void remove(Orbit orbit);

    /// Writes the solution's digits of an orbit on a board that may have some of them already.
    void write_on(Board& board, Orbit orbit) const;

    /// Whether the givens alone make each cell of an emptied orbit a hidden single.
    [[nodiscard]] bool is_obvious(Orbit removed) const;
    /// Whether hidden singles alone fill an emptied orbit again. With the solution known, finding
    /// out takes no board.
    [[nodiscard]] bool singles_refill(Orbit removed) const;

private:
    /// The cells that the givens close to a digit.
    [[nodiscard]] CellSet closed_by_givens(Digit digit) const;
    /// Whether a cell is the only one of its digit's `places` in one of its houses.
    [[nodiscard]] bool is_hidden_single(Cell cell, CellSet places) const;

    const DigInput& input_;
    Grid givens_;
    int given_count_;
    CellSet empty_;
    std::array<Cell, kMaxCells> partners_{};
    /// Where each digit lies in the solution.
    std::array<CellSet, kMaxSize + 1> cells_of_digit_;
};

}  // namespace gridpress
