// The tables of a sandwich's ways must give what the rule's plain definition gives.
#include <algorithm>

#include "engine/search.hpp"
#include "kinds/rules/sandwich/sandwich_sum.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

/// What the first row keeps if the ends stand at two positions, for each filling that fits there.
void keep_fitting(const Board& board, int sum, int lowest, int highest, LineDigits& kept) {
    const int size = board.topology().size();
    const auto [left, right] = std::minmax(lowest, highest);
    for (const DigitSet filling : sandwich_fillings(size, sum, right - left - 1)) {
        LineDigits allowed;
        std::fill_n(allowed.begin(), size, DigitSet::range(2, size - 1) - filling);
        std::fill(allowed.begin() + left, allowed.begin() + right, filling);
        allowed[lowest] = DigitSet::of(1);
        allowed[highest] = DigitSet::of(size);
        bool fits = true;
        for (Cell cell = 0; cell < size; ++cell) {
            fits = fits && board.candidates(cell).meets(allowed[cell]);
        }
        for (Cell cell = 0; fits && cell < size; ++cell) {
            kept[cell] |= allowed[cell];
        }
    }
}

}  // namespace

TEST_CASE("a sandwich keeps the digits of every way that fits, on lines of any length") {
    const int size = GENERATE(4, 6, 9, 12, 16);
    const SolverRules plain{.topology = Topology::standard(size)};
    Random random(size);
    const Grid solution = random_solution(plain, random);
    int narrowed = 0;
    for (int round = 0; round < 30; ++round) {
        Grid givens = solution;
        for (auto& digit : givens) {
            digit = random.below(4) == 0 ? digit : 0;
        }
        const Board board(*plain.topology, givens);
        const int sum = random.between(0, size * (size - 1) / 2);
        LineDigits expected;
        for (const int lowest : SmallSet::range(0, size - 1)) {
            for (const int highest : SmallSet::range(0, size - 1) - SmallSet::of(lowest)) {
                keep_fitting(board, sum, lowest, highest, expected);
            }
        }
        LineDigits kept;
        SandwichSum({HouseType::Row, 0}, sum, size).narrow(board, std::span(kept).first(size));
        CAPTURE(size, round, sum);
        REQUIRE(kept == expected);
        narrowed += !kept[0].empty() && !board.candidates(0).within(kept[0]) ? 1 : 0;
    }
    CHECK(narrowed > 0);
}

}  // namespace gridpress::test
