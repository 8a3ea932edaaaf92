#include "kinds/rules/little_killer/diagonal_sum.hpp"

#include <algorithm>
#include <bitset>

#include "engine/sum_arguments.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kLongestStretch = 3;
constexpr int kLargestTotal = kMaxSize * kMaxSize;

/// What some cells can add up to, each taken by itself.
struct SumLimits {
    int least = 0;
    int most = 0;
};

SumLimits limits_of(const Board& board, const Cells& cells) {
    SumLimits limits;
    for (const Cell cell : cells) {
        const DigitSet digits = board.candidates(cell);
        limits.least += digits.empty() ? 0 : digits.first();
        limits.most += digits.empty() ? 0 : digits.last();
    }
    return limits;
}

/// Bit n is set if a stretch can add up to n.
using StretchSums = std::uint64_t;

/// Calls `visit` with each way to fill all but the last cell of a stretch with different digits,
/// and the digits that this leaves for the last. A cell that it lacks comes first and holds a 0.
template <typename Visit>
void each_beginning(const Board& board, const Cells& stretch, Visit visit) {
    const auto digits_at = [&](std::size_t from_end, DigitSet used) {
        return from_end <= stretch.size()
                   ? board.candidates(stretch[stretch.size() - from_end]) - used
                   : DigitSet::of(0);
    };
    for (const Digit first : digits_at(3, {})) {
        for (const Digit second : digits_at(2, DigitSet::of(first))) {
            visit(first, second, digits_at(1, DigitSet::of(first) | DigitSet::of(second)));
        }
    }
}

StretchSums sums_of_stretch(const Board& board, const Cells& stretch) {
    StretchSums sums = 0;
    each_beginning(board, stretch, [&](Digit first, Digit second, DigitSet last) {
        sums |= StretchSums{last.bits()} << (first + second);
    });
    return sums;
}

/// Keeps the digits of the fillings that make one of the sums.
void keep_making(StretchSums sums, const Board& board, const Cells& stretch,
                 std::span<DigitSet> kept) {
    std::array<DigitSet, kLongestStretch> used;
    each_beginning(board, stretch, [&](Digit first, Digit second, DigitSet last) {
        last &= DigitSet::from_bits(static_cast<std::uint32_t>(sums >> (first + second)));
        if (!last.empty()) {
            used[0].insert(first);
            used[1].insert(second);
            used[2] |= last;
        }
    });
    std::ranges::copy(std::span(used).last(stretch.size()), kept.begin());
}

/// Keeps the digits with which the stretches make a total, which must be less than `kBits`.
template <std::size_t kBits>
void keep_making_total(int total, const Board& board, const std::vector<Cells>& stretches,
                       std::span<DigitSet> kept) {
    using Totals = std::bitset<kBits>;
    // Going forwards gives the totals that can be reached before each stretch.
    std::array<StretchSums, kMaxSize> sums{};
    std::array<Totals, kMaxSize + 1> before;
    before[0].set(0);
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        sums[i] = sums_of_stretch(board, stretches[i]);
        for (StretchSums left = sums[i]; left != 0; left &= left - 1) {
            before[i + 1] |= before[i] << std::countr_zero(left);
        }
    }
    // Going backwards gives those from which the rest of the diagonal can make up the number.
    Totals after;
    after.set(total);
    std::size_t position = kept.size();
    for (std::size_t i = stretches.size(); i-- > 0;) {
        position -= stretches[i].size();
        Totals earlier;
        StretchSums fitting = 0;
        for (StretchSums left = sums[i]; left != 0; left &= left - 1) {
            const int sum = std::countr_zero(left);
            const Totals starts = (after >> sum) & before[i];
            earlier |= starts;
            fitting |= StretchSums{starts.any()} << sum;
        }
        keep_making(fitting, board, stretches[i], kept.subspan(position));
        after = earlier;
    }
}

}  // namespace

void DiagonalLimit::narrow(const Board& board, std::span<DigitSet> kept) const {
    const SumLimits limits = limits_of(board, cells());
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (const DigitSet digits = board.candidates(cells()[i]); !digits.empty()) {
            kept[i] = digits_between(total() - (limits.most - digits.last()),
                                     total() - (limits.least - digits.first()));
        }
    }
}

std::optional<Candidate> DiagonalLimit::forced(const Board& board) const {
    const CellSet open = set() & board.open_cells();
    if (open.size() != 1) {
        return std::nullopt;
    }
    const Cell cell = *open.begin();
    const DigitSet digits = board.candidates(cell);
    const int rest = total() - (limits_of(board, cells()).least - digits.first());
    if (!digits_between(rest, rest).meets(digits)) {
        return std::nullopt;
    }
    return Candidate{cell, rest};
}

void DiagonalLimit::describe(const Board& board, Step& step) const {
    step.cells = cells();
    step.clue = total();
    std::vector<Digit>& added = step.possibilities.emplace_back();
    if (!step.placed.empty()) {
        step.variant = "last";
        for (const Cell cell : cells()) {
            added.push_back(board.open_cells().contains(cell) ? 0 : board.candidates(cell).first());
        }
        return;
    }
    const Candidate first = step.struck.front();
    Cells others = cells();
    std::erase(others, first.cell);
    const SumLimits limits = limits_of(board, others);
    const int highest = total() - limits.least;
    const bool is_too_high = first.digit > highest;
    std::erase_if(step.struck, [&](Candidate one) {
        return one.cell != first.cell || (one.digit > highest) != is_too_high;
    });
    for (const Cell cell : others) {
        added.push_back(is_too_high ? board.candidates(cell).first()
                                    : board.candidates(cell).last());
    }
    step.variant = is_too_high ? "least" : "most";
    step.facts = {{"bound", is_too_high ? highest : total() - limits.most}};
    step.named_cells = {{"cell", {first.cell}}, {"others", others}};
}

std::optional<DiagonalPair::Ways> DiagonalPair::ways(const Board& board) const {
    Ways found{.rest = total()};
    std::size_t open = 0;
    for (std::size_t i = 0; i < cells().size(); ++i) {
        if (!board.open_cells().contains(cells()[i])) {
            found.rest -= board.candidates(cells()[i]).first();
        } else if (open == 2) {
            return std::nullopt;
        } else {
            found.positions.at(open++) = i;
        }
    }
    if (open != 2) {
        return std::nullopt;
    }
    const Cell one = cells()[found.positions[0]];
    const Cell other = cells()[found.positions[1]];
    const bool must_differ = board.topology().peers(one).contains(other);
    for (const Digit digit : board.candidates(one)) {
        const Digit partner = found.rest - digit;
        if (partner >= 1 && partner <= kMaxSize && board.candidates(other).contains(partner) &&
            (!must_differ || partner != digit)) {
            found.first.insert(digit);
        }
    }
    if (found.first.size() > kCasesOnRungTwo) {
        return std::nullopt;
    }
    return found;
}

void DiagonalPair::narrow(const Board& board, std::span<DigitSet> kept) const {
    std::ranges::fill(kept, board.topology().all_digits());
    if (const std::optional<Ways> found = ways(board)) {
        kept[found->positions[0]] = found->first;
        kept[found->positions[1]] = {};
        for (const Digit digit : found->first) {
            kept[found->positions[1]].insert(found->rest - digit);
        }
    }
}

void DiagonalPair::describe(const Board& board, Step& step) const {
    const Ways found = ways(board).value_or(Ways());
    step.cells = cells();
    step.clue = total();
    step.facts = {{"rest", found.rest}};
    name_options(board, {cells()[found.positions[0]], cells()[found.positions[1]]}, step);
    for (const Digit digit : found.first) {
        step.possibilities.push_back({digit, found.rest - digit});
    }
}

DiagonalFillings::DiagonalFillings(const Clue& clue, const Topology& topology)
    : DiagonalSum(kDiagonalFillings, clue) {
    for (const Cell cell : cells()) {
        if (stretches_.empty() || stretches_.back().size() == kLongestStretch ||
            topology.box_of(cell) != topology.box_of(stretches_.back().back())) {
            stretches_.emplace_back();
        }
        stretches_.back().push_back(cell);
    }
}

void DiagonalFillings::narrow(const Board& board, std::span<DigitSet> kept) const {
    // Nearly every total fits one machine word, which is much quicker to shift.
    constexpr int kBitsInWord = 64;
    if (total() < kBitsInWord) {
        keep_making_total<kBitsInWord>(total(), board, stretches_, kept);
    } else if (total() <= kLargestTotal) {
        keep_making_total<kLargestTotal + 1>(total(), board, stretches_, kept);
    }
}

void DiagonalFillings::describe(const Board& board, Step& step) const {
    constexpr int kMostCounted = 1'000'000;
    std::vector<int> ways(total() + 1);
    ways[0] = 1;
    for (const Cells& stretch : stretches_) {
        std::vector<int> longer(ways.size());
        each_beginning(board, stretch, [&](Digit first, Digit second, DigitSet last) {
            for (const Digit third : last) {
                const int sum = first + second + third;
                for (int reached = sum; reached <= total(); ++reached) {
                    longer[reached] = std::min(kMostCounted, longer[reached] + ways[reached - sum]);
                }
            }
        });
        ways = std::move(longer);
    }
    step.cells = cells();
    step.clue = total();
    step.cases = ways.back();
}

}  // namespace gridpress
