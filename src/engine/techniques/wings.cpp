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
    for (const Cell pivot : pivot_count == 2 ? pairs : cells_with_count(board, pivot_count)) {
        // A wing has one of the two digits of its pivot, or two of the three.
        std::array<Cell, kMaxCells> wings;
        int count = 0;
        for (const Cell cell : pairs& topology.peers(pivot)) {
            wings[count] = cell;
            count += (board.candidates(pivot) - board.candidates(cell)).single() ? 1 : 0;
        }
        for (int i = 0; i < count; ++i) {
            const Cell first = wings[i];
            for (const Cell second : std::span(wings.data() + i + 1, count - i - 1)) {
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
