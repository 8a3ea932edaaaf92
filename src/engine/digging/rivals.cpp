#include "engine/digging/rivals.hpp"

#include <algorithm>

#include "engine/nine/nine_search.hpp"
#include "engine/search.hpp"

namespace gridpress {
namespace {

/// A removal that takes more work than this to prove safe is not made.
constexpr std::int64_t kMostWorkToProve = 20'000;

}  // namespace

bool Rivals::has_known() const {
    return std::ranges::any_of(
        differences_, [&](const CellSet& cells) { return cells.within(grid_.empty_cells()); });
}

CellSet Rivals::ruling_out_known(CellSet cells) const {
    for (const CellSet& differing : differences_) {
        if (differing.within(grid_.empty_cells())) {
            cells &= differing;
        }
    }
    return cells;
}

bool Rivals::note(const Verdict& verdict) {
    for (const Solution& rival : verdict.solutions) {
        CellSet& differing = differences_.emplace_back();
        for (Cell cell = 0; cell < grid_.topology().cell_count(); ++cell) {
            if (rival.digits[cell] != grid_.solution()[cell]) {
                differing.insert(cell);
            }
        }
    }
    return verdict.status() != Status::None;
}

bool Rivals::may_exist(const Board& board) {
    Budget allowance(kMostWorkToProve);
    const Verdict verdict = search(grid_.rules(), board, 2, allowance);
    budget_.spend(kMostWorkToProve - allowance.left());
    return verdict.status() != Status::Unique;
}

bool Rivals::may_exist_without(Board board, Orbit removed) {
    Budget allowance(kMostWorkToProve);
    bool may_exist = false;
    for (const Cell cell : {removed.first, removed.second}) {
        if (may_exist || !board.open_cells().contains(cell)) {
            continue;
        }
        Board other = board;
        other.strike(cell, grid_.solution()[cell]);
        may_exist = note(search_near(grid_.rules(), other, grid_.solution(), allowance));
        if (!may_exist && cell != removed.second) {
            board.place(cell, grid_.solution()[cell]);
        }
    }
    budget_.spend(kMostWorkToProve - allowance.left());
    return may_exist;
}

CellSet Rivals::pinned_cells(const CellSet& empty) const {
    CellSet pinned;
    for (const CellSet& differing : differences_) {
        const CellSet given = differing - empty;
        if (!given.empty() && given.within(grid_.orbit_of(given.first()).cells())) {
            pinned.insert(given.first());
        }
    }
    return pinned;
}

bool Rivals::may_exist_on_nine(Orbit removed, std::span<const Orbit> later) {
    if (safe_removals_.contains(removed.first)) {
        return false;
    }
    // Where givens are so few that most removals fail, later ones are tried in the search's idle
    // lanes. A removal that adds a solution now will still add it when its turn comes.
    constexpr int kMostGivensToLookAhead = 31;
    std::vector<nine::Removal> removals{{removed.first, removed.second}};
    if (grid_.given_count() + removed.size() <= kMostGivensToLookAhead) {
        const CellSet empty = grid_.empty_cells() - removed.cells();
        const CellSet passed_over = pinned_cells(empty) | empty;
        for (const Orbit orbit : later) {
            if (removals.size() * removed.size() >= nine::kLanes) {
                break;
            }
            if (!passed_over.contains(orbit.first) && !passed_over.contains(orbit.second)) {
                removals.push_back({orbit.first, orbit.second});
            }
        }
    }
    Grid before = grid_.givens();
    before[removed.first] = grid_.solution()[removed.first];
    before[removed.second] = grid_.solution()[removed.second];
    const std::vector<Verdict> verdicts = nine::search_without(before, removals, budget_);
    for (std::size_t i = 0; i < removals.size(); ++i) {
        if (!note(verdicts[i])) {
            safe_removals_.insert(removals[i].first);
        }
    }
    return !safe_removals_.contains(removed.first);
}

}  // namespace gridpress
