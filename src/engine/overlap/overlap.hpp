#pragma once

#include "engine/constraint.hpp"
#include "model/arrangement.hpp"

namespace gridpress {

/// A cell as one of several grids counts it. Grids count from 0.
struct GridCell {
    int grid = 0;
    Cell cell = 0;
};

/// Grids that all obey the same rules, and which cells they share.
class Overlap {
public:
    /// A cell of one grid, and the same cell in another.
    struct SharedCell {
        Cell cell = 0;
        GridCell twin;
    };

    Overlap(SolverRules rules, const Arrangement& grids);

    /// The rules of each single grid.
    [[nodiscard]] const SolverRules& rules() const { return rules_; }
    [[nodiscard]] const Topology& topology() const { return *rules_.topology; }
    [[nodiscard]] Extent extent() const { return extent_; }
    [[nodiscard]] int grid_count() const { return static_cast<int>(cells_.size()); }
    /// Where each cell of a grid lies in the extent.
    [[nodiscard]] const Cells& cells_of(int grid) const { return cells_[grid]; }
    /// The grids that a cell of the extent lies in. There are none where there is no cell.
    [[nodiscard]] const std::vector<GridCell>& grids_at(Cell cell) const { return grids_at_[cell]; }
    [[nodiscard]] const std::vector<SharedCell>& shared_cells(int grid) const {
        return shared_[grid];
    }
    /// The digits that lie in one grid.
    [[nodiscard]] Grid part_of(const Grid& whole, int grid) const;

private:
    SolverRules rules_;
    Extent extent_;
    std::vector<Cells> cells_;
    std::vector<std::vector<GridCell>> grids_at_;
    std::vector<std::vector<SharedCell>> shared_;
};

/// A board for each grid. What is learnt of a shared cell on one is passed on to the others, which
/// is all that joins them: a row of one grid says nothing about the next grid.
class OverlapBoard {
public:
    /// The overlap must outlive the board.
    OverlapBoard(const Overlap& overlap, const Grid& givens);

    [[nodiscard]] const Overlap& overlap() const { return *overlap_; }
    [[nodiscard]] const Board& board(int grid) const { return boards_[grid]; }
    /// After changing a grid's board, call `pass_on`.
    [[nodiscard]] Board& board(int grid) { return boards_[grid]; }
    [[nodiscard]] SmallSet all_grids() const {
        return SmallSet::range(0, overlap_->grid_count() - 1);
    }
    [[nodiscard]] bool broken() const;
    [[nodiscard]] bool solved() const;
    /// Whether a cell of the extent has its digit.
    [[nodiscard]] bool is_filled(Cell cell) const;
    [[nodiscard]] Grid digits() const;

    /// The grids that know less of some shared cell than this one does.
    [[nodiscard]] SmallSet grids_to_tell(int grid) const;
    /// Tells the other grids what this one knows of shared cells. Returns those that learnt by it.
    SmallSet pass_on(int grid);
    /// Takes a step whose cells are those of one grid, and passes it on.
    void apply(const Step& step, int grid);

private:
    const Overlap* overlap_;
    std::vector<Board> boards_;
};

}  // namespace gridpress
