#include "engine/pattern_search.hpp"

#include <algorithm>

#include "engine/ladder.hpp"
#include "engine/search.hpp"

namespace gridpress {
namespace {

/// Hardly any full grid is fixed by a picture's cells, so trying one grid after another gets
/// nowhere. This search changes a few givens at a time instead. It keeps a change that leaves fewer
/// candidates open, and now and then one that leaves a few more, so as not to be trapped.
class PatternSearch {
public:
    PatternSearch(const PatternInput& input, Range<Rung> rungs, Random& random, Budget& budget)
        : input_(input),
          topology_(*input.rules.topology),
          rungs_(rungs),
          random_(random),
          budget_(budget),
          changeable_((input.pattern - input.fixed).list()),
          solution_(input.solution) {}

    std::optional<Grid> run() {
        constexpr int kMostChanges = 12'000;
        constexpr int kWorkOfAChange = 8;
        int distance = distance_of(solution_);
        for (int changes = 0; distance > 0; ++changes) {
            if (changes == kMostChanges || changeable_.empty() || !budget_.spend(kWorkOfAChange)) {
                return std::nullopt;
            }
            std::optional<Grid> changed = changed_solution();
            if (!changed) {
                continue;
            }
            if (const int new_distance = distance_of(*changed);
                new_distance <= distance + tolerance()) {
                distance = new_distance;
                solution_ = std::move(*changed);
            }
        }
        return solution_;
    }

private:
    /// How much worse a change may be. Each further candidate is less likely to be allowed.
    int tolerance() {
        constexpr int kMean = 7;
        int allowed = 0;
        while (random_.below(kMean + 1) > 0) {
            ++allowed;
        }
        return allowed;
    }

    Verdict solutions_of(const Grid& givens, int cap) {
        const std::int64_t most_work = std::int64_t{40} * topology_.cell_count();
        Budget allowance(most_work);
        Verdict verdict = search(input_.rules, givens, cap, allowance);
        budget_.spend(most_work - allowance.left());
        return verdict;
    }

    /// A solution with another digit in one given, and perhaps in one or two more.
    std::optional<Grid> changed_solution() {
        Grid kept = only_in(input_.pattern | input_.fixed, solution_);
        for (int others = random_.below(3); others > 0; --others) {
            kept[random_.pick(changeable_)] = 0;
        }
        const Cell cell = random_.pick(changeable_);
        DigitSet digits = topology_.all_digits() - DigitSet::of(solution_[cell]);
        for (const Cell peer : topology_.peers(cell)) {
            digits.erase(kept[peer]);
        }
        if (digits.empty()) {
            return std::nullopt;
        }
        for (int skip = random_.below(digits.size()); skip > 0; --skip) {
            digits.erase(digits.first());
        }
        kept[cell] = digits.first();
        Verdict verdict = solutions_of(kept, 1);
        if (verdict.count == 0) {
            return std::nullopt;
        }
        return std::move(verdict.solutions.front().digits);
    }

    /// How far the solution's givens are from the puzzle that is wanted. 0 is that puzzle.
    int distance_of(const Grid& solution) {
        constexpr int kUnsolved = 10;
        budget_.spend(1 + topology_.cell_count() / 10);
        const Grid givens = only_in(input_.pattern, solution);
        Board board(topology_, givens);
        const Rung singles = std::min(rungs_.most, Rung::NakedSingles);
        Rung needs = solve_fast(input_.rules, board, singles, budget_);
        if (!board.solved()) {
            if (rungs_.most == singles || solutions_of(givens, 2).status() != Status::Unique) {
                return kUnsolved + spare_candidates(board);
            }
            needs = solve_fast(input_.rules, board, rungs_.most, budget_);
            needs = board.solved() ? needs : Rung::Beyond;
        }
        constexpr int kForEachRung = 4;
        const int too_easy = static_cast<int>(rungs_.least) - static_cast<int>(needs);
        if (too_easy > 0) {
            return kForEachRung * too_easy;
        }
        return needs <= rungs_.most && input_.accepts(solution) ? 0 : 1;
    }

    static int spare_candidates(const Board& board) {
        int count = 0;
        for (const Cell cell : board.open_cells()) {
            count += board.candidates(cell).size() - 1;
        }
        return count;
    }

    const PatternInput& input_;
    const Topology& topology_;
    Range<Rung> rungs_;
    Random& random_;
    Budget& budget_;
    Cells changeable_;
    Grid solution_;
};

}  // namespace

Grid only_in(const CellSet& cells, const Grid& grid) {
    Grid some(grid.size());
    for (const Cell cell : cells) {
        some[cell] = grid[cell];
    }
    return some;
}

std::optional<Grid> fit_pattern(const PatternInput& input, Range<Rung> rungs, Random& random,
                                Budget& budget) {
    return PatternSearch(input, rungs, random, budget).run();
}

}  // namespace gridpress
