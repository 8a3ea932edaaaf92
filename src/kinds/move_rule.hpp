#pragma once

#include "kinds/rule.hpp"

namespace gridpress {

/// A move of a chess piece, in rows and columns.
struct PieceMove {
    int down = 0;
    int right = 0;
};

/// A rule by which cells that are a chess piece's move apart hold different digits.
class MoveRule : public Rule {
public:
    /// The moves must look the same when the grid is turned or mirrored.
    MoveRule(std::string_view name, std::vector<PieceMove> moves);

    [[nodiscard]] int fewest_givens(int size) const override;
    [[nodiscard]] std::vector<CellPair> extra_pairs(int size) const override;

protected:
    /// Tints the cells that are reached from the cell with this row and this column, from 0.
    void point_out_moves(int line, int size, Figure& figure) const;

private:
    [[nodiscard]] Cells reached_from(Cell cell, int size) const;

    std::vector<PieceMove> moves_;
};

}  // namespace gridpress
