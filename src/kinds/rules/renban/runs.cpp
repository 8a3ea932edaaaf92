#include "kinds/rules/renban/runs.hpp"

#include <algorithm>

namespace gridpress {
namespace {

constexpr int kFewRuns = 4;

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
    step.cases = static_cast<int>(step.possibilities.size());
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

std::optional<std::size_t> RenbanRepeat::repeated(const Board& board) const {
    DigitSet once;
    DigitSet again;
    for (const Cell cell : cells()) {
        again |= once & board.candidates(cell);
        once |= board.candidates(cell);
    }
    for (std::size_t i = 0; i < cells().size(); ++i) {
        if (const DigitSet digits = board.candidates(cells()[i]);
            digits.single() && digits.meets(again)) {
            return i;
        }
    }
    return std::nullopt;
}

void RenbanRepeat::narrow(const Board& board, std::span<DigitSet> kept) const {
    const std::optional<std::size_t> known = repeated(board);
    for (std::size_t i = 0; i < kept.size(); ++i) {
        kept[i] = board.candidates(cells()[i]);
        if (known && i != *known) {
            kept[i] -= board.candidates(cells()[*known]);
        }
    }
}

void RenbanRepeat::describe(const Board& board, Step& step) const {
    step.cells = cells();
    step.digits = board.candidates(cells()[repeated(board).value_or(0)]);
    step.cases = 1;
}

void RenbanRuns::narrow(const Board& board, std::span<DigitSet> kept) const {
    const DigitSet starts = run_starts(board, cells());
    DigitSet usable = starts.size() > kFewRuns ? board.topology().all_digits() : DigitSet();
    for (const Digit lowest : starts) {
        usable |= run_from(lowest, cells());
    }
    std::ranges::fill(kept, usable);
}

void RenbanRuns::describe(const Board& board, Step& step) const {
    list_runs(board, cells(), step);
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
    for (const Candidate struck : step.struck) {
        step.digits.insert(struck.digit);
    }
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
