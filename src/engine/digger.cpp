#include "engine/digger.hpp"

#include <algorithm>

#include "engine/digging/dug_grid.hpp"
#include "engine/digging/rivals.hpp"
#include "engine/ladder.hpp"

namespace gridpress {
namespace {

/// Digs while the recipe's rungs can still finish the puzzle, until it is hard enough, then puts
/// back givens that leave it so. Where that misses, it refills a few cells and digs again.
class Digger {
public:
    Digger(const DigInput& input, const Recipe& recipe, Random& random, Budget& budget)
        : rules_(input.rules),
          keep_empty_(input.keep_empty),
          recipe_(recipe),
          random_(random),
          budget_(budget),
          grid_(input, recipe.symmetry),
          rivals_(grid_, budget),
          target_(random.between(recipe.givens.least, recipe.givens.most)) {}

    std::optional<Grid> run() {
        if (!clear_forced_cells()) {
            return std::nullopt;
        }
        constexpr int kRounds = 40;
        for (int round = 0; round < kRounds && !budget_.exhausted(); ++round) {
            remove_givens();
            if (hard_enough()) {
                restore_givens();
            }
            if (hard_enough() && recipe_.givens.contains(grid_.given_count()) && uses_technique()) {
                return grid_.givens();
            }
            // A puzzle that is right but for a few givens too many is worth more tries than one
            // that is too easy.
            refill(grid_.given_count() > recipe_.givens.most ? 2 : 3);
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool hard_enough() const { return needs_ >= recipe_.rungs.least; }
    [[nodiscard]] bool is_given(Orbit orbit) const { return grid_.givens()[orbit.first] != 0; }

    bool clear_forced_cells() {
        const bool is_half_turn = recipe_.symmetry == Symmetry::HalfTurn;
        for (Cell cell = 0; cell < grid_.topology().cell_count(); ++cell) {
            const Orbit orbit = grid_.orbit_of(cell);
            if (orbit.second < cell) {
                continue;
            }
            // Under a half turn the centre alone decides whether the count is odd or even.
            const bool is_centre = is_half_turn && orbit.size() == 1;
            if (orbit.cells().meets(keep_empty_) || (is_centre && target_ % 2 == 0)) {
                grid_.remove(orbit);
            } else if (!is_centre) {
                orbits_.push_back(orbit);
                movable_ |= orbit.cells();
            }
        }
        if (is_half_turn && (grid_.given_count() - target_) % 2 != 0) {
            target_ += target_ < recipe_.givens.most ? 1 : -1;
        }
        const auto needs = measure(std::nullopt);
        needs_ = needs.value_or(Rung::None);
        return needs.has_value() && recipe_.givens.contains(target_);
    }

    /// With so few givens most removals add a solution, which the tuned search finds soonest.
    [[nodiscard]] bool prefers_search() const {
        return rules_.is_plain_nine() && grid_.given_count() < 36;
    }

    /// The rung that the givens need, or nothing if the recipe's rungs do not finish them.
    std::optional<Rung> measure(std::optional<Orbit> removed, std::span<const Orbit> later = {}) {
        budget_.spend(1 + grid_.topology().cell_count() / 20);
        const bool search_first = removed && prefers_search();
        if (rivals_.has_known() || (search_first && rivals_.may_exist_on_nine(*removed, later))) {
            return std::nullopt;
        }
        if (search_first && grid_.singles_refill(*removed)) {
            return needs_;
        }
        Board board = grid_.board();
        // Once the removed cells are filled again, the rest is the puzzle that was measured before.
        const CellSet wanted = removed ? removed->cells() : grid_.empty_cells();
        Rung needs = needs_;
        const auto is_filled_by = [&](Rung rung) {
            needs = std::max(needs, solve_cells(rules_, board, wanted, rung, budget_));
            return !board.broken() && !wanted.meets(board.open_cells());
        };
        const Rung highest = recipe_.rungs.most;
        if (is_filled_by(std::min(highest, Rung::NakedSingles))) {
            return needs;
        }
        if (highest <= Rung::NakedSingles) {
            return std::nullopt;
        }
        // A search refutes most stalled puzzles far sooner than the upper rungs would give up.
        const bool is_unique =
            search_first ||
            !(removed ? rivals_.may_exist_without(board, *removed) : rivals_.may_exist(board));
        const bool may_swap = removed && may_swap_givens();
        const std::optional<Board> after_singles = may_swap ? std::optional(board) : std::nullopt;
        if (is_unique && (needs == Rung::Beyond || is_filled_by(highest))) {
            return needs;
        }
        if (is_unique && highest == Rung::Beyond) {
            return Rung::Beyond;
        }
        if (may_swap && swap_givens(*removed, *after_singles, is_unique ? &board : nullptr)) {
            return recipe_.rungs.least;
        }
        return std::nullopt;
    }

    /// The same as `measure`, but quicker. A removal that hidden singles undo changes nothing that
    /// a solver needs.
    std::optional<Rung> needs_without(Orbit removed, std::span<const Orbit> later) {
        if (grid_.is_obvious(removed)) {
            return needs_;
        }
        const bool has_only_singles =
            recipe_.rungs.most == Rung::HiddenSingles && rules_.constraints.empty();
        if ((has_only_singles || !prefers_search()) && grid_.singles_refill(removed)) {
            return needs_;
        }
        budget_.spend(1);
        return has_only_singles ? std::nullopt : measure(removed, later);
    }

    /// Removes as many of the first orbits as singles can do without. Trying them one by one would
    /// come to the same, but this takes a single solve, which adds orbits from the last.
    void remove_easy_givens() {
        for (const Orbit orbit : orbits_) {
            grid_.remove(orbit);
        }
        auto next = orbits_.rbegin();
        for (; next != orbits_.rend() && grid_.given_count() < recipe_.givens.least; ++next) {
            grid_.give(*next);
        }
        Board board = grid_.board();
        needs_ = solve_fast(rules_, board, Rung::NakedSingles, budget_);
        for (; next != orbits_.rend() && !board.solved(); ++next) {
            grid_.give(*next);
            if (next->cells().meets(board.open_cells())) {
                grid_.write_on(board, *next);
                needs_ = std::max(needs_, solve_fast(rules_, board, Rung::NakedSingles, budget_));
            }
        }
    }

    void remove_givens() {
        rivals_.forget_safe_removals();
        random_.shuffle(orbits_);
        // Those just put back go last, or the dig would only undo the refill.
        std::stable_partition(orbits_.begin(), orbits_.end(),
                              [&](Orbit orbit) { return !refilled_.contains(orbit.first); });
        const bool is_full = !movable_.meets(grid_.empty_cells());
        if (is_full && needs_ <= Rung::NakedSingles && recipe_.rungs.least >= Rung::Subsets) {
            remove_easy_givens();
        }
        for (std::span<const Orbit> left = orbits_; !left.empty(); left = left.subspan(1)) {
            if ((grid_.given_count() <= target_ && hard_enough()) || budget_.exhausted()) {
                return;
            }
            const Orbit orbit = left.front();
            if (!is_given(orbit)) {
                continue;
            }
            grid_.remove(orbit);
            if (const auto needs = needs_without(orbit, left.subspan(1))) {
                needs_ = *needs;
                rivals_.forget_safe_removals();
            } else {
                grid_.give(orbit);
            }
        }
    }

    /// Goes as far as the rungs below the recipe's can. Returns the highest that it needed.
    Rung use_lower_rungs(Board& board) {
        return solve_fast(rules_, board, rung_below(recipe_.rungs.least), budget_);
    }

    /// Gives an orbit, unless the rungs below the recipe's would then finish the puzzle. `stalled`
    /// is the board at which they stop, and is kept so.
    bool give_if_still_hard(Orbit orbit, Board& stalled) {
        if (orbit.cells().meets(stalled.open_cells())) {
            Board trial = stalled;
            grid_.write_on(trial, orbit);
            use_lower_rungs(trial);
            if (trial.solved()) {
                return false;
            }
            stalled = trial;
        }
        grid_.give(orbit);
        return true;
    }

    /// Few puzzles need patterns or chains, and a removal that goes too far is a good start on one.
    [[nodiscard]] bool may_swap_givens() const {
        return !hard_enough() && recipe_.rungs.least >= Rung::Patterns &&
               grid_.given_count() < recipe_.givens.most;
    }

    /// A cell with many candidates is the least likely to give the whole puzzle away.
    Cell least_known(const CellSet& cells, const Board& board) {
        Cells order = cells.list();
        random_.shuffle(order);
        return std::ranges::max(order, {},
                                [&](Cell cell) { return board.candidates(cell).size(); });
    }

    /// Gives a few other cells in place of `removed`, until the recipe's rungs finish the puzzle
    /// and the lower ones still do not. `too_hard` is where the recipe's rungs stalled, or null if
    /// the puzzle may not be unique. Where it fails, the givens are left as they were.
    bool swap_givens(Orbit removed, Board lower, const Board* too_hard) {
        constexpr int kMostTried = 20;
        constexpr std::size_t kMostAdded = 5;
        use_lower_rungs(lower);
        std::optional<Board> upper = too_hard != nullptr ? std::optional(*too_hard) : std::nullopt;
        CellSet untried = movable_ - removed.cells();
        std::vector<Orbit> added;
        for (int tried = 0; tried < kMostTried && added.size() < kMostAdded && may_swap_givens();
             ++tried) {
            const CellSet helpful =
                rivals_.ruling_out_known(untried & (upper ? *upper : lower).open_cells());
            if (helpful.empty()) {
                break;
            }
            const Orbit orbit = grid_.orbit_of(least_known(helpful, lower));
            untried -= orbit.cells();
            if (!give_if_still_hard(orbit, lower)) {
                continue;
            }
            added.push_back(orbit);
            if (!upper) {
                if (rivals_.has_known() || rivals_.may_exist_without(lower, removed)) {
                    continue;
                }
                upper = lower;
            }
            grid_.write_on(*upper, orbit);
            solve_fast(rules_, *upper, recipe_.rungs.most, budget_);
            if (upper->solved()) {
                return true;
            }
        }
        for (const Orbit orbit : added) {
            grid_.remove(orbit);
        }
        return false;
    }

    void restore_givens() {
        random_.shuffle(orbits_);
        std::optional<Board> stalled;
        for (const Orbit orbit : orbits_) {
            if (is_given(orbit) || grid_.given_count() + orbit.size() > target_) {
                continue;
            }
            if (recipe_.rungs.least <= Rung::HiddenSingles) {
                grid_.give(orbit);
                continue;
            }
            if (!stalled) {
                use_lower_rungs(stalled.emplace(grid_.topology(), grid_.givens()));
            }
            give_if_still_hard(orbit, *stalled);
        }
    }

    void refill(int orbit_count) {
        random_.shuffle(orbits_);
        refilled_ = {};
        for (const Orbit orbit : orbits_) {
            if (is_given(orbit)) {
                continue;
            }
            grid_.give(orbit);
            refilled_.insert(orbit.first);
            if (--orbit_count == 0) {
                break;
            }
        }
        // Only whether the puzzle is hard enough matters, so the rung is not kept exact.
        if (hard_enough() && recipe_.rungs.least > Rung::HiddenSingles) {
            Board board = grid_.board();
            const Rung needs = use_lower_rungs(board);
            needs_ = board.solved() ? needs : needs_;
        }
    }

    bool uses_technique() {
        if (recipe_.technique.empty()) {
            return true;
        }
        budget_.spend(grid_.topology().cell_count());
        const Path path = solve_with_steps(rules_, grid_.board(), recipe_.rungs.most);
        return std::ranges::any_of(
            path.steps, [&](const Step& step) { return step.technique.name == recipe_.technique; });
    }

    const SolverRules& rules_;
    CellSet keep_empty_;
    const Recipe& recipe_;
    Random& random_;
    Budget& budget_;
    DugGrid grid_;
    Rivals rivals_;
    int target_;
    Rung needs_ = Rung::None;
    /// Those that may be given or not, and their cells.
    std::vector<Orbit> orbits_;
    CellSet movable_;
    CellSet refilled_;
};

}  // namespace

Cell partner(Cell cell, int size, Symmetry symmetry) {
    const int row = cell / size;
    const int column = cell % size;
    switch (symmetry) {
        case Symmetry::HalfTurn:
            return size * size - 1 - cell;
        case Symmetry::Mirror:
            return row * size + size - 1 - column;
        case Symmetry::Diagonal:
            return column * size + row;
        default:
            return cell;
    }
}

std::optional<Grid> dig(const DigInput& input, const Recipe& recipe, Random& random,
                        Budget& budget) {
    return Digger(input, recipe, random, budget).run();
}

}  // namespace gridpress
