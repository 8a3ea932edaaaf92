#include "engine/overlap/overlap_digger.hpp"

#include <algorithm>
#include <set>

#include "engine/ladder.hpp"
#include "engine/overlap/overlap_ladder.hpp"
#include "engine/overlap/overlap_search.hpp"
#include "engine/search.hpp"
#include "engine/swappable_sets.hpp"

namespace gridpress {
namespace {

/// Where a cell, or a grid's corner, goes in a rectangle whose last place is `last`.
GridCorner reflected(GridCorner place, GridCorner last, Symmetry symmetry) {
    switch (symmetry) {
        case Symmetry::HalfTurn:
            return {last.row - place.row, last.column - place.column};
        case Symmetry::Mirror:
            return {place.row, last.column - place.column};
        case Symmetry::Diagonal:
            return {place.column, place.row};
        default:
            return place;
    }
}

class OverlapDigger {
public:
    OverlapDigger(const Overlap& overlap, const Grid& solution, const Recipe& recipe,
                  Random& random, Budget& budget)
        : overlap_(overlap),
          solution_(solution),
          recipe_(recipe),
          random_(random),
          budget_(budget),
          symmetry_(has_symmetry(recipe.grids, recipe.size, recipe.symmetry) ? recipe.symmetry
                                                                             : Symmetry::None),
          givens_(solution),
          stays_empty_(solution.size()),
          count_(filled_count(solution)),
          target_(random.between(recipe.givens.least, recipe.givens.most)) {}

    std::optional<Grid> run() {
        for (int grid = 0; grid < overlap_.grid_count(); ++grid) {
            if (!leave_grid_in_doubt(grid)) {
                return std::nullopt;
            }
        }
        remove_givens();
        if (needs_ < recipe_.rungs.least) {
            return std::nullopt;
        }
        restore_givens();
        if (!recipe_.givens.contains(count_)) {
            return std::nullopt;
        }
        return givens_;
    }

private:
    /// The cells, and those that the symmetry pairs with them.
    [[nodiscard]] Cells with_partners(const Cells& cells) const {
        const Extent extent = overlap_.extent();
        Cells all = cells;
        for (const Cell cell : cells) {
            const GridCorner partner = reflected({cell / extent.columns, cell % extent.columns},
                                                 {extent.rows - 1, extent.columns - 1}, symmetry_);
            all.push_back(partner.row * extent.columns + partner.column);
        }
        std::ranges::sort(all);
        all.erase(std::ranges::unique(all).begin(), all.end());
        return all;
    }

    /// Every cell that may still come or go, with its partner, in a random order.
    std::vector<Cells> shuffled_pairs() {
        std::vector<Cells> pairs;
        for (Cell cell = 0; cell < std::ssize(solution_); ++cell) {
            Cells pair = with_partners({cell});
            if (solution_[cell] != 0 && !stays_empty_[cell] && pair.front() == cell) {
                pairs.push_back(std::move(pair));
            }
        }
        random_.shuffle(pairs);
        return pairs;
    }

    void set_givens(const Cells& cells, bool given) {
        for (const Cell cell : cells) {
            givens_[cell] = given ? solution_[cell] : 0;
        }
        count_ += static_cast<int>(given ? std::ssize(cells) : -std::ssize(cells));
    }

    /// Whether the givens of its grid leave its digit no other place in its box.
    [[nodiscard]] bool is_obvious(Cell emptied) const {
        const auto [grid, own] = overlap_.grids_at(emptied).front();
        const Topology& topology = overlap_.topology();
        const Cells& cells = overlap_.cells_of(grid);
        CellSet rivals = topology.house(topology.box_of(own)).set;
        rivals.erase(own);
        for (Cell cell = 0; cell < topology.cell_count(); ++cell) {
            if (givens_[cells[cell]] == solution_[emptied]) {
                rivals -= topology.peers(cell);
            } else if (givens_[cells[cell]] != 0) {
                rivals.erase(cell);
            }
        }
        return rivals.empty();
    }

    /// Whether the grid of an emptied cell can be filled in a second way that no other grid would
    /// notice. That refutes most removals, and takes a search of only one grid.
    bool has_second_solution_in_own_grid(Cell emptied) {
        if (overlap_.grids_at(emptied).size() > 1) {
            return false;
        }
        const int grid = overlap_.grids_at(emptied).front().grid;
        Grid known = overlap_.part_of(givens_, grid);
        for (const Overlap::SharedCell& shared : overlap_.shared_cells(grid)) {
            known[shared.cell] = solution_[overlap_.cells_of(grid)[shared.cell]];
        }
        return search(overlap_.rules(), known, 2, budget_).status() == Status::Multiple;
    }

    /// Whether a short search finds a solution that differs in one of these emptied cells.
    bool has_second_solution(const OverlapBoard& stalled, const Cells& emptied) {
        return std::ranges::any_of(emptied, [&](Cell cell) {
            if (stalled.is_filled(cell)) {
                return false;
            }
            constexpr std::int64_t kMostWork = 500;
            Budget allowance(kMostWork);
            OverlapBoard other = stalled;
            const GridCell place = overlap_.grids_at(cell).front();
            other.board(place.grid).strike(place.cell, solution_[cell]);
            const bool found = search(std::move(other), 1, allowance).count > 0;
            budget_.spend(kMostWork - allowance.left());
            return found;
        });
    }

    /// The rung with which emptied cells are filled again, if the recipe has one. The rest of the
    /// puzzle was solved with their digits, so it need not be solved again.
    std::optional<Rung> rung_that_refills(const Cells& cells) {
        if (std::ranges::all_of(cells, [&](Cell cell) { return is_obvious(cell); })) {
            return Rung::HiddenSingles;
        }
        if (std::ranges::any_of(cells,
                                [&](Cell cell) { return has_second_solution_in_own_grid(cell); })) {
            return std::nullopt;
        }
        budget_.spend(std::int64_t{5} * overlap_.grid_count());
        OverlapBoard boards(overlap_, givens_);
        const Rung highest = std::min(recipe_.rungs.most, Rung::Chains);
        for (Rung rung = Rung::HiddenSingles; rung <= highest; rung = rung_above(rung)) {
            // A search refutes most stalled puzzles far sooner than the upper rungs would give up.
            if (rung == Rung::Patterns && has_second_solution(boards, cells)) {
                break;
            }
            advance_all(boards, rung, budget_, cells);
            if (std::ranges::all_of(cells, [&](Cell cell) { return boards.is_filled(cell); })) {
                return rung;
            }
        }
        return std::nullopt;
    }

    /// Takes givens away if the recipe's rungs can find them again.
    bool try_removing(const Cells& cells) {
        set_givens(cells, false);
        if (const std::optional<Rung> rung = rung_that_refills(cells)) {
            needs_ = std::max(needs_, *rung);
            return true;
        }
        set_givens(cells, true);
        return false;
    }

    /// Empties for good some cells whose digits this grid alone could swap, but another decides.
    bool leave_grid_in_doubt(int grid) {
        std::vector<Cells> sets =
            swappable_sets(overlap_.topology(), overlap_.part_of(solution_, grid));
        random_.shuffle(sets);
        std::ranges::stable_sort(sets, {}, [](const Cells& set) { return set.size(); });
        for (Cells& set : sets) {
            for (Cell& cell : set) {
                cell = overlap_.cells_of(grid)[cell];
            }
            const auto is_shared = [&](Cell cell) { return overlap_.grids_at(cell).size() > 1; };
            Cells going = with_partners(set);
            std::erase_if(going, [&](Cell cell) { return givens_[cell] == 0; });
            if (std::ranges::any_of(set, is_shared) && try_removing(going)) {
                for (const Cell cell : going) {
                    stays_empty_[cell] = true;
                }
                return true;
            }
        }
        return false;
    }

    void remove_givens() {
        for (const Cells& pair : shuffled_pairs()) {
            if ((count_ <= target_ && needs_ >= recipe_.rungs.least) || budget_.exhausted()) {
                return;
            }
            try_removing(pair);
        }
    }

    /// Puts back givens that the easier rungs find anyway, so that the hard step is still needed.
    void restore_givens() {
        OverlapBoard stalled(overlap_, givens_);
        const bool keeps_rung = recipe_.rungs.least > Rung::HiddenSingles;
        if (keeps_rung) {
            const auto easier = static_cast<Rung>(static_cast<int>(recipe_.rungs.least) - 1);
            advance_all(stalled, easier, budget_);
        }
        const auto is_harmless = [&](Cell cell) { return !keeps_rung || stalled.is_filled(cell); };
        for (const Cells& pair : shuffled_pairs()) {
            if (givens_[pair.front()] == 0 && count_ + std::ssize(pair) <= target_ &&
                std::ranges::all_of(pair, is_harmless)) {
                set_givens(pair, true);
            }
        }
    }

    const Overlap& overlap_;
    const Grid& solution_;
    const Recipe& recipe_;
    Random& random_;
    Budget& budget_;
    Symmetry symmetry_;
    Grid givens_;
    std::vector<bool> stays_empty_;
    int count_;
    int target_;
    Rung needs_ = Rung::HiddenSingles;
};

}  // namespace

bool has_symmetry(const Arrangement& grids, int size, Symmetry symmetry) {
    const Extent extent = extent_of(grids, size);
    const std::set<GridCorner> corners(grids.begin(), grids.end());
    return std::ranges::all_of(grids, [&](GridCorner corner) {
        return corners.contains(
            reflected(corner, {extent.rows - size, extent.columns - size}, symmetry));
    });
}

std::optional<Grid> dig(const Overlap& overlap, const Grid& solution, const Recipe& recipe,
                        Random& random, Budget& budget) {
    return OverlapDigger(overlap, solution, recipe, random, budget).run();
}

}  // namespace gridpress
