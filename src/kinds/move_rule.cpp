#include "kinds/move_rule.hpp"

namespace gridpress {

MoveRule::MoveRule(std::string_view name, std::vector<PieceMove> moves)
    : Rule({.name = name,
            .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Any},
            .allows_few_grids = true}),
      moves_(std::move(moves)) {}

/// All digits but one must at least appear.
int MoveRule::fewest_givens(int size) const {
    return size - 1;
}

std::vector<CellPair> MoveRule::extra_pairs(int size) const {
    std::vector<CellPair> pairs;
    for (Cell cell = 0; cell < size * size; ++cell) {
        for (const Cell other : reached_from(cell, size)) {
            pairs.emplace_back(cell, other);
        }
    }
    return pairs;
}

void MoveRule::point_out_moves(int line, int size, Figure& figure) const {
    figure.tinted = reached_from(line * size + line, size);
    figure.caption = {{"n", std::to_string(line + 1)}};
}

Cells MoveRule::reached_from(Cell cell, int size) const {
    Cells reached;
    for (const PieceMove move : moves_) {
        if (const auto other = neighbour(cell, size, move.down, move.right)) {
            reached.push_back(*other);
        }
    }
    return reached;
}

}  // namespace gridpress
