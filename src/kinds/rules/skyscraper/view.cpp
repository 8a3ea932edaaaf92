#include "kinds/rules/skyscraper/view.hpp"

namespace gridpress {

// A solver walks along the line keeping just two things in mind: the highest digit so far, and how
// many have been seen. Here both are followed forwards from the clue and backwards from the far
// end; a digit stays where the two meet. Sets of counts are bits, so seeing one more is a shift.
void View::narrow(const Board& board, std::span<DigitSet> kept) const {
    const int size = static_cast<int>(kept.size());
    if (seen_ > size) {
        return;
    }
    using Counts = std::array<std::uint32_t, kMaxSize + 1>;
    // By the highest digit of the first i cells, which is at least i: how many of them are seen.
    std::array<Counts, kMaxSize + 1> before;
    before[0] = {1};
    for (int i = 0; i < size; ++i) {
        const DigitSet digits = board.candidates(cells()[i]);
        before[i + 1] = {};
        std::uint32_t under_lower = before[i][i];
        for (Digit highest = i + 1; highest <= size; ++highest) {
            before[i + 1][highest] = (digits.contains(highest) ? under_lower << 1U : 0) |
                                     (digits.first() < highest ? before[i][highest] : 0);
            under_lower |= before[i][highest];
        }
    }
    // The same, for the counts from which the rest of the line can reach the clue.
    Counts after{};
    after[size] = 1U << seen_;
    for (int i = size - 1; i >= 0; --i) {
        const DigitSet digits = board.candidates(cells()[i]);
        std::uint32_t under_lower = before[i][i];
        for (Digit highest = i + 1; highest <= size; ++highest) {
            if (((under_lower << 1U) & after[highest]) != 0) {
                kept[i].insert(highest);
            }
            if ((before[i][highest] & after[highest]) != 0) {
                kept[i] |= DigitSet::range(1, highest - 1);
            }
            under_lower |= before[i][highest];
        }
        std::uint32_t by_higher = 0;
        for (Digit highest = size; highest >= i; --highest) {
            const std::uint32_t reached = highest > i ? after[highest] : 0;
            after[highest] = by_higher | (digits.first() < highest ? reached : 0);
            by_higher |= digits.contains(highest) ? reached >> 1U : 0;
        }
    }
}

void View::describe(const Board& /*board*/, Step& step) const {
    step.houses = {line_};
    step.cells = cells();
    step.clue = seen_;
}

}  // namespace gridpress
