#include "kinds/rules/sandwich/sandwich_sum.hpp"

#include <algorithm>

namespace gridpress {

Cells sandwiched_cells(const Grid& solution, HouseName line, int size) {
    Cells between;
    int crusts = 0;
    for (const Cell cell : line_cells(line, size)) {
        if (solution[cell] == 1 || solution[cell] == size) {
            ++crusts;
        } else if (crusts == 1) {
            between.push_back(cell);
        }
    }
    return between;
}

SandwichSum::SandwichSum(HouseName line, int sum, int size)
    : Constraint(kSandwichSum, line_cells(line, size)),
      line_(line),
      sum_(sum),
      size_(size),
      batches_(&sandwich_ways(size, sum)) {}

template <typename Visit>
void SandwichSum::each_way(const Board& board, Visit visit) const {
    LineDigits candidates;
    for (int i = 0; i < size_; ++i) {
        candidates[i] = board.candidates(cells()[i]);
    }
    for (const SandwichWayBatch& batch : *batches_) {
        batch.each_fitting(std::span(candidates).first(size_), visit);
    }
}

void SandwichSum::narrow(const Board& board, std::span<DigitSet> kept) const {
    LineDigits allowed;
    each_way(board, [&](const SandwichWay& way) {
        for (int i = 0; i < kMaxSize; ++i) {
            allowed[i] |= way.allowed[i];
        }
    });
    std::copy_n(allowed.begin(), size_, kept.begin());
}

std::vector<SandwichSum::Way> SandwichSum::arrangements(const Board& board) const {
    std::vector<Way> ways;
    each_way(board, [&](const SandwichWay& found) {
        const Way way{SmallSet::of(found.lowest_at) | SmallSet::of(found.highest_at),
                      found.filling};
        if (found.lowest_at < found.highest_at || std::ranges::find(ways, way) == ways.end()) {
            ways.push_back(way);
        }
    });
    return ways;
}

void SandwichSum::describe(const Board& board, Step& step) const {
    step.houses = {line_};
    step.clue = sum_;
    step.digits = DigitSet::of(1) | DigitSet::of(size_);
    std::ranges::copy_if(cells(), std::back_inserter(step.cells),
                         [&](Cell cell) { return board.candidates(cell).meets(step.digits); });
}

}  // namespace gridpress
