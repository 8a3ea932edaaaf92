#include "engine/constraint.hpp"

namespace gridpress {
namespace {

template <typename Strike>
void each_ruled_out(const Board& board, const Constraint& constraint, Strike strike) {
    const Cells& cells = constraint.cells();
    std::array<DigitSet, kMaxSize> kept;
    constraint.narrow(board, {kept.data(), cells.size()});
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (const Digit digit : board.candidates(cells[i]) - kept[i]) {
            strike(cells[i], digit);
        }
    }
    for (const Digit digit : constraint.needed(board)) {
        CellSet seeing = board.open_cells() - constraint.set();
        for (const Cell cell : cells) {
            if (board.candidates(cell).contains(digit)) {
                seeing &= board.topology().peers(cell);
            }
        }
        for (const Cell cell : seeing) {
            if (board.candidates(cell).contains(digit)) {
                strike(cell, digit);
            }
        }
    }
}

}  // namespace

std::optional<Step> read_clue(const Board& board, const Constraint& constraint) {
    Step step;
    each_ruled_out(board, constraint, [&](Cell cell, Digit digit) {
        step.struck.push_back({cell, digit});
    });
    if (step.struck.empty()) {
        return std::nullopt;
    }
    step.technique = constraint.technique();
    constraint.describe(board, step);
    return step;
}

bool enforce(Board& board, const Constraint& constraint) {
    bool struck = false;
    each_ruled_out(board, constraint, [&](Cell cell, Digit digit) {
        board.strike(cell, digit);
        struck = true;
    });
    return struck;
}

}  // namespace gridpress
