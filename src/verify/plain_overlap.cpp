#include "verify/plain_overlap.hpp"

#include <algorithm>

namespace gridpress::plain {

Verdict solve_overlapping(const DigitRules& one_grid, const Puzzle& puzzle) {
    // Trial and error soon loses its way among several grids, so the clauses take over early.
    constexpr std::int64_t kSearchWork = kMostSearchWork / 100;
    const int size = puzzle.size;
    int width = 0;
    for (const GridCorner corner : puzzle.grids) {
        width = std::max(width, corner.column + size);
    }
    DigitRules all{.size = size};
    std::vector<bool> is_cell(puzzle.givens.size());
    for (const GridCorner corner : puzzle.grids) {
        for (std::vector<int> group : one_grid.groups) {
            for (int& cell : group) {
                cell = (corner.row + cell / size) * width + corner.column + cell % size;
                is_cell[cell] = true;
            }
            all.groups.push_back(std::move(group));
        }
    }
    // A place that is no cell is in no group. Any one digit there keeps it out of the count.
    const auto with_gaps_as = [&](Grid digits, int filler) {
        for (std::size_t place = 0; place < digits.size(); ++place) {
            digits[place] = is_cell[place] ? digits[place] : filler;
        }
        return digits;
    };
    Verdict verdict = solve_digits(all, with_gaps_as(puzzle.givens, 1), kSearchWork);
    for (Solution& solution : verdict.solutions) {
        solution.digits = with_gaps_as(solution.digits, 0);
    }
    return verdict;
}

}  // namespace gridpress::plain
