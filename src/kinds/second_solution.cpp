#include "kinds/second_solution.hpp"

#include <algorithm>

namespace gridpress {
namespace {

Puzzle with_digits_given(Puzzle puzzle, DigitSet digits) {
    for (std::size_t cell = 0; cell < puzzle.solution.size(); ++cell) {
        if (digits.contains(puzzle.solution[cell])) {
            puzzle.givens[cell] = puzzle.solution[cell];
        }
    }
    return puzzle;
}

}  // namespace

bool leave_second_solution(const Kind& kind, const std::vector<const Rule*>& rules,
                           const Puzzle& puzzle, Budget& budget) {
    const auto allows_few_grids = [](const Rule* rule) { return rule->traits().allows_few_grids; };
    if (puzzle.grids.empty() && std::ranges::none_of(rules, allows_few_grids)) {
        return kind.solve_with_only(rules, puzzle, 2, budget).status() == Status::Multiple;
    }
    const auto is_found_with = [&](DigitSet digits) {
        constexpr std::int64_t kMostWork = 20'000;
        Budget allowance(kMostWork);
        const Verdict verdict =
            kind.solve_with_only(rules, with_digits_given(puzzle, digits), 2, allowance);
        budget.spend(kMostWork - allowance.left());
        return verdict.status() == Status::Multiple;
    };
    // A search from a few givens can lose its way among scarce or overlapping grids. But solutions
    // come in clusters that differ in only some digits, so it starts near the known one, and is
    // given less and less of that.
    const int size = puzzle.size;
    for (int count = size / 2; count > 1; --count) {
        if (is_found_with(DigitSet::range(1, count)) ||
            is_found_with(DigitSet::range(size + 1 - count, size))) {
            return true;
        }
    }
    return is_found_with({});
}

}  // namespace gridpress
