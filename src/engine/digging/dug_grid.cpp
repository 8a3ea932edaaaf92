#include "engine/digging/dug_grid.hpp"

#include <algorithm>

namespace gridpress {

DugGrid::DugGrid(const DigInput& input, Symmetry symmetry)
    : input_(input), givens_(input.solution), given_count_(filled_count(givens_)) {
    for (Cell cell = 0; cell < given_count_; ++cell) {
        partners_[cell] = partner(cell, topology().size(), symmetry);
        cells_of_digit_[input.solution[cell]].insert(cell);
    }
}

void DugGrid::give(Orbit orbit) {
    givens_[orbit.first] = solution()[orbit.first];
    givens_[orbit.second] = solution()[orbit.second];
    empty_.erase(orbit.first);
    empty_.erase(orbit.second);
    given_count_ += orbit.size();
}

void DugGrid::remove(Orbit orbit) {
    givens_[orbit.first] = givens_[orbit.second] = 0;
    empty_.insert(orbit.first);
    empty_.insert(orbit.second);
    given_count_ -= orbit.size();
}

void DugGrid::write_on(Board& board, Orbit orbit) const {
    for (const Cell cell : {orbit.first, orbit.second}) {
        if (board.open_cells().contains(cell)) {
            board.place(cell, solution()[cell]);
        }
    }
}

inline CellSet DugGrid::closed_by_givens(Digit digit) const {
    CellSet closed;
    for (const Cell cell : cells_of_digit_[digit] - empty_) {
        closed |= topology().peers(cell);
    }
    return closed;
}

inline bool DugGrid::is_hidden_single(Cell cell, CellSet places) const {
    places.erase(cell);
    return std::ranges::any_of(topology().memberships(cell), [&](Membership membership) {
        return !places.meets(topology().house(membership.house).set);
    });
}

bool DugGrid::is_obvious(Orbit removed) const {
    const auto is_single = [&](Cell cell) {
        return is_hidden_single(cell, empty_ - closed_by_givens(solution()[cell]));
    };
    return is_single(removed.first) && (removed.size() == 1 || is_single(removed.second));
}

bool DugGrid::singles_refill(Orbit removed) const {
    CellSet open = empty_;
    std::array<CellSet, kMaxSize + 1> closed_to;
    for (Digit digit = 1; digit <= topology().size(); ++digit) {
        closed_to[digit] = closed_by_givens(digit);
    }
    const auto fills = [&](Cell cell) {
        CellSet& closed = closed_to[solution()[cell]];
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

}  // namespace gridpress
