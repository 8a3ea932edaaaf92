#include "engine/techniques/techniques.hpp"

namespace gridpress::techniques {
namespace {

CellSet cells_with_count(const Board& board, int count) {
    CellSet cells;
    for (const Cell cell : board.open_cells()) {
        if (board.candidates(cell).size() == count) {
            cells.insert(cell);
        }
    }
    return cells;
}

/// A pivot sees two cells of two candidates each, which share one digit. Whatever the pivot
/// holds, one of the three is that digit.
Found wing(const Board& board, const Technique& technique, int pivot_count) {
    const Topology& topology = board.topology();
    const CellSet pairs = cells_with_count(board, 2);
    for (const Cell pivot : cells_with_count(board, pivot_count)) {
        CellSet wings = pairs & topology.peers(pivot);
        for (const Cell first : wings) {
            wings.erase(first);
            for (const Cell second : wings) {
                const DigitSet shared = board.candidates(first) & board.candidates(second);
                const DigitSet all = board.candidates(first) | board.candidates(second);
                const DigitSet wanted = pivot_count == 3 ? all : all - shared;
                if (!shared.single() || board.candidates(pivot) != wanted) {
                    continue;
                }
                CellSet seen = topology.peers(first) & topology.peers(second);
                if (pivot_count == 3) {
                    seen &= topology.peers(pivot);
                }
                Step step{.technique = technique, .digits = shared};
                strike_from(step, board, seen, shared.first());
                if (step.struck.empty()) {
                    continue;
                }
                step.cells = {pivot, first, second};
                return step;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Found xy_wing(const Board& board) {
    return wing(board, kXyWing, 2);
}

Found xyz_wing(const Board& board) {
    return wing(board, kXyzWing, 3);
}

}  // namespace gridpress::techniques
