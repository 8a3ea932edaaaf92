#include "engine/digger.hpp"

#include <algorithm>

#include "engine/ladder.hpp"
#include "engine/nine/nine_search.hpp"
#include "engine/search.hpp"

namespace gridpress {
namespace {

/// Givens that come and go together, to keep the symmetry.
struct Orbit {
    Cell first = 0;
    Cell second = 0;
    [[nodiscard]] int size() const { return first == second ? 1 : 2; }
    [[nodiscard]] CellSet cells() const {
        CellSet both;
        both.insert(first);
        both.insert(second);
        return both;
    }
};

/// Digs while the recipe's rungs can still finish the puzzle, until it is hard enough, then puts
/// back givens that leave it so. Where that misses, it refills a few cells and digs again.
class Digger {
public:
    Digger(const DigInput& input, const Recipe& recipe, Random& random, Budget& budget)
        : input_(input),
          recipe_(recipe),
          random_(random),
          budget_(budget),
          givens_(input.solution),
          count_(filled_count(givens_)),
          target_(random.between(recipe.givens.least, recipe.givens.most)) {
        for (Cell cell = 0; cell < count_; ++cell) {
            cells_of_digit_[input.solution[cell]].insert(cell);
        }
    }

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
            if (hard_enough() && recipe_.givens.contains(count_) && uses_technique()) {
                return givens_;
            }
            // A puzzle that is right but for a few givens too many is worth more tries than one
            // that is too easy.
            refill(count_ > recipe_.givens.most ? 2 : 3);
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] const Topology& topology() const { return *input_.rules.topology; }
    [[nodiscard]] bool hard_enough() const { return needs_ >= recipe_.rungs.least; }

    void set(Orbit orbit, bool given) {
        for (const Cell cell : {orbit.first, orbit.second}) {
            givens_[cell] = given ? input_.solution[cell] : 0;
            if (given) {
                empty_.erase(cell);
            } else {
                empty_.insert(cell);
            }
        }
        count_ += given ? orbit.size() : -orbit.size();
    }

    bool clear_forced_cells() {
        const int size = topology().size();
        for (Cell cell = 0; cell < topology().cell_count(); ++cell) {
            const Orbit orbit{cell, partner(cell, size, recipe_.symmetry)};
            partners_[cell] = orbit.second;
            if (orbit.second < cell) {
                continue;
            }
            // Under a half turn the centre alone decides whether the count is odd or even.
            const bool is_centre = recipe_.symmetry == Symmetry::HalfTurn && orbit.size() == 1;
            const bool forbidden =
                input_.keep_empty.contains(cell) || input_.keep_empty.contains(orbit.second);
            if (forbidden || (is_centre && target_ % 2 == 0)) {
                set(orbit, false);
            } else if (!is_centre) {
                orbits_.push_back(orbit);
            }
        }
        if (recipe_.symmetry == Symmetry::HalfTurn && (count_ - target_) % 2 != 0) {
            target_ += target_ < recipe_.givens.most ? 1 : -1;
        }
        const auto needs = measure(std::nullopt);
        needs_ = needs.value_or(Rung::None);
        return needs.has_value() && recipe_.givens.contains(target_);
    }

    /// Whether a search for a second solution failed to rule one out. If it found one, the cells
    /// where that differs are remembered: they can never all be empty.
    bool may_have_second_solution(const Verdict& verdict) {
        for (const Solution& solution : verdict.solutions) {
            CellSet differing;
            for (Cell cell = 0; cell < topology().cell_count(); ++cell) {
                if (solution.digits[cell] != input_.solution[cell]) {
                    differing.insert(cell);
                }
            }
            unavoidable_.push_back(differing);
        }
        return verdict.status() != Status::None;
    }

    /// Whether the puzzle, which was unique before `removed` went, has gained a solution. Any new
    /// one must differ in a removed cell.
    bool gained_solution(Board board, std::optional<Orbit> removed) {
        constexpr std::int64_t kMostWork = 20'000;
        Budget allowance(kMostWork);
        bool gained = false;
        if (removed) {
            for (const Cell cell : {removed->first, removed->second}) {
                if (gained || !board.open_cells().contains(cell)) {
                    continue;
                }
                Board other = board;
                other.strike(cell, input_.solution[cell]);
                gained = may_have_second_solution(search(input_.rules, other, 1, allowance));
                board.place(cell, input_.solution[cell]);
            }
        } else {
            gained = search(input_.rules, board, 2, allowance).status() != Status::Unique;
        }
        budget_.spend(kMostWork - allowance.left());
        return gained;
    }

    /// A cell of each orbit that holds the last givens of an unavoidable set.
    [[nodiscard]] CellSet pinned_cells() const {
        CellSet pinned;
        for (const CellSet& cells : unavoidable_) {
            const CellSet given = cells - empty_;
            if (given.empty()) {
                continue;
            }
            const Cell first = given.first();
            if (given.within(Orbit{first, partners_[first]}.cells())) {
                pinned.insert(first);
            }
        }
        return pinned;
    }

    /// Searches for a second solution without `next`. Where givens are so few that most removals
    /// fail, it tries those that follow in the search's idle lanes: a removal that adds a solution
    /// now will still add it when its turn comes.
    void search_ahead(Orbit next) {
        constexpr int kMostGivensToLookAhead = 31;
        std::vector<nine::Removal> removals{{next.first, next.second}};
        if (count_ <= kMostGivensToLookAhead) {
            const CellSet passed_over = pinned_cells() | empty_;
            auto orbit = std::ranges::find(orbits_, next.first, &Orbit::first);
            while (++orbit != orbits_.end() && removals.size() * next.size() < nine::kLanes) {
                if (!passed_over.contains(orbit->first) && !passed_over.contains(orbit->second)) {
                    removals.push_back({orbit->first, orbit->second});
                }
            }
        }
        const std::vector<Verdict> verdicts = nine::search_without(givens_, removals, budget_);
        for (std::size_t i = 0; i < removals.size(); ++i) {
            if (!may_have_second_solution(verdicts[i])) {
                removable_.insert(removals[i].first);
            }
        }
    }

    /// The same as `gained_solution` on the tuned path, which costs less than setting up a board.
    bool nine_gained_solution(Orbit removed) {
        if (!removable_.contains(removed.first)) {
            set(removed, true);
            search_ahead(removed);
            set(removed, false);
        }
        return !removable_.contains(removed.first);
    }

    /// With so few givens most removals add a solution, which the tuned search finds soonest.
    [[nodiscard]] bool prefers_search() const {
        return input_.rules.is_plain_nine() && count_ < 36;
    }

    /// The rung that the givens need, or nothing if the recipe's rungs do not finish them.
    std::optional<Rung> measure(std::optional<Orbit> removed) {
        budget_.spend(1 + topology().cell_count() / 20);
        const auto is_bare = [&](const CellSet& cells) { return cells.within(empty_); };
        const bool search_first = removed && prefers_search();
        if (std::any_of(unavoidable_.begin(), unavoidable_.end(), is_bare) ||
            (search_first && nine_gained_solution(*removed))) {
            return std::nullopt;
        }
        if (search_first && singles_refill(*removed)) {
            return needs_;
        }
        Board board(topology(), givens_);
        // Once the removed cells are filled again, the rest is the puzzle that was measured before.
        const CellSet wanted = removed ? removed->cells() : empty_;
        Rung needs = needs_;
        const auto is_filled_by = [&](Rung rung) {
            needs = std::max(needs, solve_cells(input_.rules, board, wanted, rung, budget_));
            return !board.broken() && !wanted.meets(board.open_cells());
        };
        const Rung highest = recipe_.rungs.most;
        if (is_filled_by(std::min(highest, Rung::NakedSingles))) {
            return needs;
        }
        // A search refutes most stalled puzzles far sooner than the upper rungs would give up.
        if (highest <= Rung::NakedSingles || (!search_first && gained_solution(board, removed))) {
            return std::nullopt;
        }
        if (needs == Rung::Beyond || is_filled_by(highest)) {
            return needs;
        }
        return highest == Rung::Beyond ? std::optional(Rung::Beyond) : std::nullopt;
    }

    /// The cells that the givens close to a digit.
    [[nodiscard]] CellSet closed_by_givens(Digit digit) const {
        CellSet closed;
        for (const Cell cell : cells_of_digit_[digit] - empty_) {
            closed |= topology().peers(cell);
        }
        return closed;
    }

    /// Whether a cell is the only one of its digit's `places` in one of its houses.
    [[nodiscard]] bool is_hidden_single(Cell cell, CellSet places) const {
        places.erase(cell);
        return std::ranges::any_of(topology().memberships(cell), [&](Membership membership) {
            return !places.meets(topology().house(membership.house).set);
        });
    }

    [[nodiscard]] bool is_obvious(Cell cell) const {
        return is_hidden_single(cell, empty_ - closed_by_givens(input_.solution[cell]));
    }

    /// Whether hidden singles alone fill some emptied cells again. With the solution known, finding
    /// out takes no board.
    [[nodiscard]] bool singles_refill(Orbit removed) const {
        CellSet open = empty_;
        std::array<CellSet, kMaxSize + 1> closed_to;
        for (Digit digit = 1; digit <= topology().size(); ++digit) {
            closed_to[digit] = closed_by_givens(digit);
        }
        const auto fills = [&](Cell cell) {
            CellSet& closed = closed_to[input_.solution[cell]];
            if (!is_hidden_single(cell, open - closed)) {
                return false;
            }
            open.erase(cell);
            closed |= topology().peers(cell);
            return true;
        };
        const auto is_filled = [&](Cell cell) { return !open.contains(cell) || fills(cell); };
        for (bool has_filled = true; has_filled;) {
            if (is_filled(removed.first) && is_filled(removed.second)) {
                return true;
            }
            has_filled = false;
            for (const Cell cell : CellSet(open)) {
                has_filled = fills(cell) || has_filled;
            }
        }
        return false;
    }

    /// The same as `measure`, but quicker. A removal that hidden singles undo changes nothing that
    /// a solver needs.
    std::optional<Rung> needs_without(Orbit removed) {
        if (is_obvious(removed.first) && is_obvious(removed.second)) {
            return needs_;
        }
        const bool has_only_singles =
            recipe_.rungs.most == Rung::HiddenSingles && input_.rules.constraints.empty();
        if ((has_only_singles || !prefers_search()) && singles_refill(removed)) {
            return needs_;
        }
        budget_.spend(1);
        return has_only_singles ? std::nullopt : measure(removed);
    }

    void remove_givens() {
        removable_ = {};
        random_.shuffle(orbits_);
        // Those just put back go last, or the dig would only undo the refill.
        std::stable_partition(orbits_.begin(), orbits_.end(),
                              [&](Orbit orbit) { return !refilled_.contains(orbit.first); });
        for (const Orbit orbit : orbits_) {
            if ((count_ <= target_ && hard_enough()) || budget_.exhausted()) {
                return;
            }
            if (givens_[orbit.first] == 0) {
                continue;
            }
            set(orbit, false);
            if (const auto needs = needs_without(orbit)) {
                needs_ = *needs;
                removable_ = {};
            } else {
                set(orbit, true);
            }
        }
    }

    /// The rung needed after givens were added, which cannot have cost the puzzle its uniqueness.
    /// A puzzle that is still hard enough keeps its old rung, as nothing depends on the exact one.
    Rung measure_easier() {
        if (recipe_.rungs.least <= Rung::HiddenSingles) {
            return needs_;
        }
        const auto too_easy = static_cast<Rung>(static_cast<int>(recipe_.rungs.least) - 1);
        Board board(topology(), givens_);
        const Rung needs = solve_fast(input_.rules, board, too_easy, budget_);
        return board.solved() ? needs : needs_;
    }

    void restore_givens() {
        random_.shuffle(orbits_);
        for (const Orbit orbit : orbits_) {
            if (givens_[orbit.first] != 0 || count_ + orbit.size() > target_) {
                continue;
            }
            set(orbit, true);
            if (measure_easier() < recipe_.rungs.least) {
                set(orbit, false);
            }
        }
    }

    void refill(int orbit_count) {
        random_.shuffle(orbits_);
        refilled_ = {};
        for (const Orbit orbit : orbits_) {
            if (givens_[orbit.first] != 0) {
                continue;
            }
            set(orbit, true);
            refilled_.insert(orbit.first);
            if (--orbit_count == 0) {
                break;
            }
        }
        needs_ = measure_easier();
    }

    bool uses_technique() {
        if (recipe_.technique.empty()) {
            return true;
        }
        budget_.spend(topology().cell_count());
        const Path path =
            solve_with_steps(input_.rules, Board(topology(), givens_), recipe_.rungs.most);
        return std::any_of(path.steps.begin(), path.steps.end(), [&](const Step& step) {
            return step.technique.name == recipe_.technique;
        });
    }

    const DigInput& input_;
    const Recipe& recipe_;
    Random& random_;
    Budget& budget_;
    Grid givens_;
    int count_;
    int target_;
    Rung needs_ = Rung::None;
    std::vector<Orbit> orbits_;
    std::array<Cell, kMaxCells> partners_{};
    CellSet refilled_;
    /// Where each digit lies in the solution.
    std::array<CellSet, kMaxSize + 1> cells_of_digit_;
    CellSet empty_;
    std::vector<CellSet> unavoidable_;
    /// The first cells of orbits whose removal from the present givens is known to add no solution.
    CellSet removable_;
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
