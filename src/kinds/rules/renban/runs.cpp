#include "kinds/rules/renban/runs.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/sum_arguments.hpp"
#include "kinds/related_pair.hpp"

namespace gridpress {
namespace {

DigitSet run_from(Digit lowest, const Cells& cells) {
    return DigitSet::range(lowest, lowest + static_cast<int>(cells.size()) - 1);
}

/// The lowest digit of each run in which every cell has a digit, and every digit has a cell.
DigitSet run_starts(const Board& board, const Cells& cells) {
    DigitSet anywhere;
    for (const Cell cell : cells) {
        anywhere |= board.candidates(cell);
    }
    DigitSet starts;
    for (const Digit lowest : anywhere) {
        if (lowest + std::ssize(cells) - 1 > kMaxSize) {
            break;
        }
        const DigitSet run = run_from(lowest, cells);
        const auto suits = [&](Cell cell) { return board.candidates(cell).meets(run); };
        if (run.within(anywhere) && std::ranges::all_of(cells, suits)) {
            starts.insert(lowest);
        }
    }
    return starts;
}

void list_runs(const Board& board, const Cells& cells, Step& step) {
    step.cells = cells;
    for (const Digit lowest : run_starts(board, cells)) {
        std::vector<Digit>& run = step.possibilities.emplace_back();
        for (const Digit digit : run_from(lowest, cells)) {
            run.push_back(digit);
        }
    }
    name_options(board, cells, step);
}

/// The simplest reason for the first strike, if it holds: a known digit is too far from it.
bool describe_as_out_of_reach(const Board& board, const Cells& cells, Step& step) {
    const auto length = static_cast<int>(cells.size());
    for (const Cell cell : cells) {
        const DigitSet known = board.candidates(cell);
        const auto is_near = [&](Candidate one) {
            return std::abs(one.digit - known.first()) < length;
        };
        if (known.single() && !is_near(step.struck.front())) {
            std::erase_if(step.struck, is_near);
            step.variant = "reach";
            step.cells = cells;
            step.digits = known;
            step.length = length;
            step.facts = {{"least", std::max(1, known.first() - length + 1)},
                          {"most", std::min(board.topology().size(), known.first() + length - 1)}};
            return true;
        }
    }
    return false;
}

/// Counts the orders in which one run can fill the line. Orders that begin with the same digits
/// have the same endings, so each set of used digits is tried once.
class RunOrders {
public:
    RunOrders(const Board& board, const Cells& cells, Digit lowest, std::span<DigitSet> kept)
        : board_(board),
          cells_(cells),
          lowest_(lowest),
          kept_(kept),
          endings_(std::size_t{1} << cells.size(), kUntried) {}

    int count(std::size_t position, DigitSet unused) {
        constexpr int kMostCounted = 1'000'000;
        if (position == cells_.size()) {
            return 1;
        }
        int& endings = endings_[unused.bits() >> static_cast<unsigned>(lowest_)];
        if (endings != kUntried) {
            return endings;
        }
        endings = 0;
        for (const Digit digit : board_.candidates(cells_[position]) & unused) {
            if (const int more = count(position + 1, unused - DigitSet::of(digit)); more > 0) {
                kept_[position].insert(digit);
                endings = std::min(kMostCounted, endings + more);
            }
        }
        return endings;
    }

private:
    static constexpr int kUntried = -1;

    const Board& board_;
    const Cells& cells_;
    Digit lowest_;
    std::span<DigitSet> kept_;
    std::vector<int> endings_;
};

int keep_all_orders(const Board& board, const Cells& cells, std::span<DigitSet> kept) {
    int orders = 0;
    for (const Digit lowest : run_starts(board, cells)) {
        orders += RunOrders(board, cells, lowest, kept).count(0, run_from(lowest, cells));
    }
    return orders;
}

}  // namespace

void RenbanRepeat::narrow(const Board& board, std::span<DigitSet> kept) const {
    DigitSet known;
    for (const Cell cell : cells()) {
        if (const DigitSet digits = board.candidates(cell); digits.single()) {
            if (digits.meets(known)) {
                return;
            }
            known |= digits;
        }
    }
    for (std::size_t i = 0; i < kept.size(); ++i) {
        const DigitSet digits = board.candidates(cells()[i]);
        kept[i] = digits.single() ? digits : digits - known;
    }
}

void RenbanRepeat::describe(const Board& /*board*/, Step& step) const {
    step.cells = cells();
    step.digits = digits_struck_by(step);
}

void RenbanRuns::narrow(const Board& board, std::span<DigitSet> kept) const {
    const DigitSet starts = run_starts(board, cells());
    DigitSet usable = starts.size() > kCasesOnRungOne ? board.topology().all_digits() : DigitSet();
    for (const Digit lowest : starts) {
        usable |= run_from(lowest, cells());
    }
    std::ranges::fill(kept, usable);
}

void RenbanRuns::describe(const Board& board, Step& step) const {
    if (!describe_as_out_of_reach(board, cells(), step)) {
        list_runs(board, cells(), step);
    }
}

void RenbanNeeds::narrow(const Board& board, std::span<DigitSet> kept) const {
    std::ranges::fill(kept, board.topology().all_digits());
}

DigitSet RenbanNeeds::needed(const Board& board) const {
    const DigitSet starts = run_starts(board, cells());
    return starts.empty() ? DigitSet()
                          : run_from(starts.first(), cells()) & run_from(starts.last(), cells());
}

void RenbanNeeds::describe(const Board& board, Step& step) const {
    list_runs(board, cells(), step);
    const Digit digit = step.struck.front().digit;
    std::erase_if(step.struck, [&](Candidate one) { return one.digit != digit; });
    step.digits = DigitSet::of(digit);
}

void RenbanFillings::narrow(const Board& board, std::span<DigitSet> kept) const {
    keep_all_orders(board, cells(), kept);
}

void RenbanFillings::describe(const Board& board, Step& step) const {
    std::array<DigitSet, kMaxSize> kept;
    step.cells = cells();
    step.cases = keep_all_orders(board, cells(), kept);
}

}  // namespace gridpress
