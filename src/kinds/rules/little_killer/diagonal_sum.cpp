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

using StretchDigits = std::array<Digit, kLongestStretch>;
using Totals = std::bitset<kLargestTotal + 1>;

/// Calls `visit` with the digits and the sum of each way to fill a stretch with different digits.
template <typename Visit>
void each_filling(const Board& board, const Cells& stretch, Visit visit) {
    // A cell that the stretch lacks holds a 0, which adds nothing.
    const auto digits_at = [&](std::size_t i, DigitSet used) {
        return i < stretch.size() ? board.candidates(stretch[i]) - used : DigitSet::of(0);
    };
    for (const Digit first : digits_at(0, {})) {
        for (const Digit second : digits_at(1, DigitSet::of(first))) {
            for (const Digit third : digits_at(2, DigitSet::of(first) | DigitSet::of(second))) {
                visit(StretchDigits{first, second, third}, first + second + third);
            }
        }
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
    if (total() > kLargestTotal) {
        return;
    }
    // Going forwards gives the totals that can be reached before each stretch.
    std::array<Totals, kMaxSize + 1> before;
    before[0].set(0);
    for (std::size_t i = 0; i < stretches_.size(); ++i) {
        std::uint64_t sums = 0;
        each_filling(board, stretches_[i], [&](const StretchDigits& /*digits*/, int sum) {
            sums |= std::uint64_t{1} << static_cast<unsigned>(sum);
        });
        for (; sums != 0; sums &= sums - 1) {
            before[i + 1] |= before[i] << static_cast<std::size_t>(std::countr_zero(sums));
        }
    }
    // Going backwards gives those from which the rest of the diagonal can make up the number.
    Totals after;
    after.set(total());
    std::size_t position = cells().size();
    for (std::size_t i = stretches_.size(); i-- > 0;) {
        position -= stretches_[i].size();
        Totals earlier;
        std::bitset<kLongestStretch * kMaxSize + 1> fits;
        for (std::size_t sum = 1; sum <= stretches_[i].size() * board.topology().size(); ++sum) {
            fits[sum] = ((after >> sum) & before[i]).any();
        }
        std::bitset<kLongestStretch * kMaxSize + 1> used;
        each_filling(board, stretches_[i], [&](const StretchDigits& digits, int sum) {
            for (std::size_t at = 0; fits[sum] && at < stretches_[i].size(); ++at) {
                kept[position + at].insert(digits[at]);
            }
            if (fits[sum] && !used[sum]) {
                used.set(sum);
                earlier |= after >> static_cast<std::size_t>(sum);
            }
        });
        after = earlier;
    }
}

void DiagonalFillings::describe(const Board& board, Step& step) const {
    constexpr int kMostCounted = 1'000'000;
    std::vector<int> ways(total() + 1);
    ways[0] = 1;
    for (const Cells& stretch : stretches_) {
        std::vector<int> longer(ways.size());
        each_filling(board, stretch, [&](const StretchDigits& /*digits*/, int sum) {
            for (int reached = sum; reached <= total(); ++reached) {
                longer[reached] = std::min(kMostCounted, longer[reached] + ways[reached - sum]);
            }
        });
        ways = std::move(longer);
    }
    step.cells = cells();
    step.clue = total();
    step.cases = ways.back();
}

}  // namespace gridpress
