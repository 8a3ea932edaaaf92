#include "engine/linear_sum.hpp"

namespace gridpress {

LinearSum::LinearSum(Technique technique, const Topology& topology, const Cells& cells,
                     int subtracted, int total)
    : Constraint(technique, cells),
      fillings_(topology, cells, subtracted, total, false),
      total_(total) {}

void LinearSum::narrow(const Board& board, std::span<DigitSet> kept) const {
    fillings_.narrow_in_full(board, kept);
}

void LinearSum::describe(const Board& /*board*/, Step& step) const {
    step.cells = cells();
    step.clue = total_;
}

}  // namespace gridpress
