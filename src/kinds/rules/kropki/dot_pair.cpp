#include "kinds/rules/kropki/dot_pair.hpp"

namespace gridpress {

DigitSet partners_of(Digit digit, DotColours colours) {
    DigitSet partners;
    if (colours.white) {
        partners.insert(digit - 1);
        partners.insert(digit + 1);
    }
    if (colours.black && 2 * digit <= kMaxSize) {
        partners.insert(2 * digit);
    }
    if (colours.black && digit % 2 == 0) {
        partners.insert(digit / 2);
    }
    return partners;
}

void DotPair::narrow(const Board& board, std::span<DigitSet> kept) const {
    const DigitSet second = board.candidates(cells()[1]);
    for (const Digit digit : board.candidates(cells()[0])) {
        const DigitSet partners = partners_of(digit, colours_);
        // Neighbours share a row or a column, so they never hold the same digit.
        const DigitSet fitting =
            dot_ == Dot::Shown ? second & partners : second - partners - DigitSet::of(digit);
        if (!fitting.empty()) {
            kept[0].insert(digit);
            kept[1] |= fitting;
        }
    }
}

void DotPair::describe(const Board& /*board*/, Step& step) const {
    step.cells = cells();
    if (dot_ == Dot::Shown) {
        step.variant = colours_.black ? "black" : "white";
    }
}

}  // namespace gridpress
