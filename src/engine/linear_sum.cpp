#include "engine/linear_sum.hpp"

namespace gridpress {
namespace {

class SumSearch {
public:
    SumSearch(const Board& board, const Cells& cells, int subtracted, std::span<DigitSet> kept)
        : board_(board),
          cells_(cells),
          count_(static_cast<int>(cells.size())),
          subtracted_(subtracted),
          kept_(kept) {
        for (int i = count_ - 1; i >= 0; --i) {
            const DigitSet digits = board.candidates(cells[i]);
            least_[i] = least_[i + 1] + (i < subtracted ? -digits.last() : digits.first());
            most_[i] = most_[i + 1] + (i < subtracted ? -digits.first() : digits.last());
            unproved_ += digits.size();
            for (int before = 0; before < i; ++before) {
                if (board.topology().peers(cells[i]).contains(cells[before])) {
                    seen_[i].insert(before);
                }
            }
        }
    }

    /// Fills the cells from `index` on so that they make `rest`, and keeps the digits that do.
    void fill(int index, int rest) {
        const bool against = index < subtracted_;
        const int low = against ? least_[index + 1] - rest : rest - most_[index + 1];
        const int high = against ? most_[index + 1] - rest : rest - least_[index + 1];
        DigitSet digits = board_.candidates(cells_[index]) &
                          DigitSet::range(std::max(low, 1), std::min(high, kMaxSize));
        for (const int before : seen_[index]) {
            digits.erase(chosen_[before]);
        }
        for (const Digit digit : digits) {
            chosen_[index] = digit;
            if (index + 1 < count_) {
                fill(index + 1, against ? rest + digit : rest - digit);
            } else {
                keep_chosen();
            }
            if (unproved_ == 0) {
                return;
            }
        }
    }

private:
    void keep_chosen() {
        for (int i = 0; i < count_; ++i) {
            unproved_ -= kept_[i].contains(chosen_[i]) ? 0 : 1;
            kept_[i].insert(chosen_[i]);
        }
    }

    const Board& board_;
    const Cells& cells_;
    int count_;
    int subtracted_;
    std::span<DigitSet> kept_;
    /// What the cells from each index on can make.
    std::array<int, kMaxSize + 1> least_{};
    std::array<int, kMaxSize + 1> most_{};
    /// The earlier cells that each one sees.
    std::array<SmallSet, kMaxSize> seen_;
    std::array<Digit, kMaxSize> chosen_{};
    int unproved_ = 0;
};

}  // namespace

void LinearSum::narrow(const Board& board, std::span<DigitSet> kept) const {
    SumSearch(board, cells(), subtracted_, kept).fill(0, total_);
}

void LinearSum::describe(const Board& /*board*/, Step& step) const {
    step.cells = cells();
    step.clue = total_;
}

}  // namespace gridpress
