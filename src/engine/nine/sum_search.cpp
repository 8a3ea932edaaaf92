// The tuned search for a 9x9 with sums, as a killer has. It reasons like the general search, but
// keeps only each cell's candidates, and tries all the combinations of a sum at once.
#include "engine/nine/sum_search.hpp"

#include "engine/nine/sum_narrower.hpp"

namespace gridpress::nine {
namespace {

class SumSearch {
public:
    SumSearch(const std::vector<Sum>& sums, int cap, Budget& budget)
        : narrower_(sums), cap_(cap), budget_(budget) {
        conflicts_.fill(1);
        // Until conflicts say otherwise, the cells of the smallest sums are the ones to guess.
        for (const Sum& sum : sums) {
            for (const Cell cell : sum.cells) {
                conflicts_[cell] += 1000.0 / static_cast<double>(sum.cells.size());
            }
        }
    }

    Verdict run(const Grid& givens) {
        Masks masks;
        if (narrower_.start(masks, givens)) {
            descend(masks);
        }
        return std::move(verdict_);
    }

private:
    [[nodiscard]] bool done() const { return verdict_.count >= cap_ || verdict_.cut_short; }

    /// Tries a digit in a cell, and then goes on without it.
    void descend(Masks& masks) {
        for (std::optional<Cell> cell = choose(masks); cell; cell = choose(masks)) {
            const DigitSet digits = DigitSet::from_bits(masks[*cell]);
            const DigitSet tried = DigitSet::of(digits.first());
            Masks guess = masks;
            if (assume(guess, *cell, tried)) {
                descend(guess);
            }
            if (done() || !assume(masks, *cell, digits - tried)) {
                return;
            }
        }
        Grid grid(kCells);
        for (Cell cell = 0; cell < kCells; ++cell) {
            grid[cell] = DigitSet::from_bits(masks[cell]).first();
        }
        verdict_.add({std::move(grid), {}});
    }

    bool assume(Masks& masks, Cell cell, DigitSet digits) {
        if (!budget_.spend(3 + narrower_.take_readings() / 4)) {
            verdict_.cut_short = true;
            return false;
        }
        if (narrower_.assume(masks, cell, digits)) {
            return true;
        }
        conflicts_[cell] += 1;
        for (const Cell blamed : narrower_.blamed()) {
            conflicts_[blamed] += 0.5;
        }
        // Old conflicts fade, so that the choice follows the part of the tree that it is in.
        if (++failed_guesses_ % 1000 == 0) {
            for (double& weight : conflicts_) {
                weight = 1 + (weight - 1) * 0.9;
            }
        }
        return false;
    }

    /// The cell with most failed guesses for each candidate that it has too many.
    [[nodiscard]] std::optional<Cell> choose(const Masks& masks) const {
        std::optional<Cell> choice;
        double best = 0;
        for (Cell cell = 0; cell < kCells; ++cell) {
            const int spare = DigitSet::from_bits(masks[cell]).size() - 1;
            if (conflicts_[cell] > best * spare && spare > 0) {
                best = conflicts_[cell] / spare;
                choice = cell;
            }
        }
        return choice;
    }

    SumNarrower narrower_;
    int cap_;
    Budget& budget_;
    std::array<double, kCells> conflicts_{};
    std::int64_t failed_guesses_ = 0;
    Verdict verdict_;
};

}  // namespace

std::optional<Verdict> search_with_sums(const SolverRules& rules, const Grid& givens, int cap,
                                        Budget& budget) {
    if (!SolverRules{.topology = rules.topology}.is_plain_nine() ||
        rules.constraints.size() > SumNarrower::kMostSums) {
        return std::nullopt;
    }
    std::vector<Sum> sums;
    for (const auto& constraint : rules.constraints) {
        const auto* stating = dynamic_cast<const StatesSum*>(constraint.get());
        if (stating == nullptr) {
            return std::nullopt;
        }
        const Sum& sum = sums.emplace_back(stating->stated_sum());
        if (sum.cells.size() > (sum.is_distinct ? 9 : SumNarrower::kMostCellsWithRepeats)) {
            return std::nullopt;
        }
    }
    return SumSearch(sums, cap, budget).run(givens);
}

}  // namespace gridpress::nine
