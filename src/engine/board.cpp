#include "engine/board.hpp"

#include <utility>

namespace gridpress {
namespace {

constexpr auto kEachDigit = [] {
    std::array<DigitSet, kMaxSize + 1> sets;
    for (Digit digit = 1; digit <= kMaxSize; ++digit) {
        sets[digit] = DigitSet::of(digit);
    }
    return sets;
}();

/// The digits or none, without a branch.
constexpr DigitSet only_if(bool condition, DigitSet digits) {
    return DigitSet::from_bits(digits.bits() & -static_cast<std::uint32_t>(condition));
}

}  // namespace

Board::Board(const Topology& topology, const Grid& givens) : topology_(&topology) {
    missing_.fill(topology.all_digits());
    for (Cell cell = 0; cell < topology.cell_count(); ++cell) {
        changed_.insert(cell);
        if (givens[cell] == 0) {
            open_.insert(cell);
            continue;
        }
        candidates_[cell] = DigitSet::of(givens[cell]);
        for (const Membership membership : topology.memberships(cell)) {
            broken_ = broken_ || !missing_[membership.house].contains(givens[cell]);
            missing_[membership.house].erase(givens[cell]);
        }
    }

    open_at_last_call_ = open_;
    std::array<DigitSet, kMaxHouses> twice;
    for (const Cell cell : open_) {
        const auto memberships = topology.memberships(cell);
        DigitSet digits = topology.all_digits();
        for (const Membership membership : memberships) {
            digits &= missing_[membership.house];
        }
        candidates_[cell] = digits;
        broken_ = broken_ || digits.empty();
        if (digits.single()) {
            naked_.insert(cell);
        }
        for (const Membership membership : memberships) {
            twice[membership.house] |= lone_[membership.house] & digits;
            lone_[membership.house] |= digits;
        }
        for (const Digit digit : digits) {
            for (const Membership membership : memberships) {
                places_[membership.house][digit].insert(membership.position);
            }
        }
    }
    for (int house = 0; house < topology.house_count(); ++house) {
        broken_ = broken_ || lone_[house] != missing_[house];
        lone_[house] -= twice[house];
    }
    for (Cell cell = 0; topology.has_extra_peers() && cell < topology.cell_count(); ++cell) {
        if (givens[cell] != 0) {
            strike_from_extra_peers(cell, givens[cell]);
        }
    }
}

void Board::strike_from_extra_peers(Cell cell, Digit digit) {
    for (const Cell peer : topology_->extra_peers(cell)) {
        strike(peer, digit);
    }
}

DigitSet Board::locked_digits(const Crossing& crossing) const {
    // The loop has a fixed length and no branch, so the compiler tests several digits at once.
    DigitSet locked;
    for (Digit digit = 1; digit <= kMaxSize; ++digit) {
        const bool is_confined = places_[crossing.house][digit].within(crossing.in_house);
        const bool lies_beyond = !places_[crossing.other][digit].within(crossing.in_other);
        locked |= only_if(is_confined, only_if(lies_beyond, kEachDigit[digit]));
    }
    return locked & missing_[crossing.house];
}

CellSet Board::cells_with(Digit digit) const {
    CellSet cells;
    const int size = topology_->size();
    for (int row = 0; row < size; ++row) {
        for (const int column : places_[row][digit]) {
            cells.insert(row * size + column);
        }
    }
    return cells;
}

Grid Board::grid() const {
    Grid digits(topology_->cell_count());
    for (Cell cell = 0; cell < topology_->cell_count(); ++cell) {
        if (!open_.contains(cell)) {
            digits[cell] = candidates_[cell].first();
        }
    }
    return digits;
}

inline void Board::remove_place(Membership membership, Digit digit) {
    SmallSet& left = places_[membership.house][digit];
    left.erase(membership.position);
    // No processor can predict how many places are left, so this is written without branches.
    const DigitSet wanted = missing_[membership.house] & DigitSet::of(digit);
    const DigitSet scarce = only_if(!left.several(), wanted);
    const DigitSet lost = only_if(left.empty(), wanted);
    lone_[membership.house] = (lone_[membership.house] | scarce) - lost;
    broken_ |= !lost.empty();
}

void Board::strike(Cell cell, Digit digit) {
    DigitSet& digits = candidates_[cell];
    if (!digits.contains(digit)) {
        return;
    }
    if (!digits.several()) {
        broken_ = true;
        return;
    }
    digits.erase(digit);
    changed_.insert(cell);
    if (!digits.several()) {
        naked_.insert(cell);
    }
    for (const Membership membership : topology_->memberships(cell)) {
        remove_place(membership, digit);
    }
}

void Board::place(Cell cell, Digit digit) {
    if (!candidates_[cell].contains(digit)) {
        broken_ = true;
        return;
    }
    const auto memberships = topology_->memberships(cell);
    for (const Membership membership : memberships) {
        missing_[membership.house].erase(digit);
        lone_[membership.house].erase(digit);
    }
    for (const Digit candidate : candidates_[cell]) {
        for (const Membership membership : memberships) {
            remove_place(membership, candidate);
        }
    }
    if (candidates_[cell].several()) {
        changed_.insert(cell);
    }
    candidates_[cell] = DigitSet::of(digit);
    open_.erase(cell);
    naked_.erase(cell);
    for (const Membership membership : memberships) {
        const Cells& cells = topology_->house(membership.house).cells;
        for (const int position : places_[membership.house][digit]) {
            strike(cells[position], digit);
        }
    }
    if (topology_->has_extra_peers()) {
        strike_from_extra_peers(cell, digit);
    }
}

void Board::apply(const Step& step) {
    for (const Candidate candidate : step.struck) {
        strike(candidate.cell, candidate.digit);
    }
    for (const Candidate candidate : step.placed) {
        place(candidate.cell, candidate.digit);
    }
}

bool Board::fill_hidden_singles() {
    bool filled = false;
    for (int house = 0; house < topology_->house_count(); ++house) {
        while (!lone_[house].empty() && !broken_) {
            const Digit digit = lone_[house].first();
            place(topology_->house(house).cells[places_[house][digit].first()], digit);
            filled = true;
        }
    }
    return filled;
}

bool Board::fill_naked_singles() {
    bool filled = false;
    while (!naked_.empty() && !broken_) {
        const Cell cell = naked_.first();
        place(cell, candidates_[cell].first());
        filled = true;
    }
    return filled;
}

CellSet Board::take_changes() {
    return std::exchange(changed_, {});
}

CellSet Board::take_changes_and_fillings() {
    return take_changes() | (std::exchange(open_at_last_call_, open_) - open_);
}

}  // namespace gridpress
