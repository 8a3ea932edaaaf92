#include "kinds/rules/killer/cage_rules.hpp"

#include <algorithm>

#include "engine/linear_sum.hpp"
#include "kinds/rules/killer/rule_of_45.hpp"

namespace gridpress {
namespace {

/// The sets of `count` digits that add up to `sum`.
const std::vector<DigitSet>& combinations(int size, int count, int sum) {
    constexpr int kSums = kMaxSize * (kMaxSize + 1) / 2 + 2;
    thread_local std::array<std::vector<std::vector<DigitSet>>, kMaxSize + 1> tables;
    auto& table = tables.at(size);
    if (table.empty()) {
        table.resize(std::size_t{kMaxSize + 1} * kSums);
        for (std::uint32_t choice = 0; choice < 1U << size; ++choice) {
            const DigitSet digits = DigitSet::from_bits(choice << 1U);
            int total = 0;
            for (const Digit digit : digits) {
                total += digit;
            }
            table[digits.size() * kSums + total].push_back(digits);
        }
    }
    return table[count * kSums + std::clamp(sum, 0, kSums - 1)];
}

using Fitting = std::array<DigitSet, kMaxSize>;

/// Narrows `cells` to one set of digits, singles and all. False if they cannot hold it.
bool fit(DigitSet digits, std::span<DigitSet> cells) {
    for (bool changed = true; changed;) {
        DigitSet once;
        DigitSet twice;
        DigitSet fixed;
        for (DigitSet& cell : cells) {
            cell &= digits;
            if (!cell.several() && (cell.empty() || fixed.meets(cell))) {
                return false;
            }
            fixed |= cell.several() ? DigitSet() : cell;
            twice |= once & cell;
            once |= cell;
        }
        if (once != digits) {
            return false;
        }
        changed = false;
        for (DigitSet& cell : cells) {
            const DigitSet only_here = cell - twice;
            if (only_here.several()) {
                return false;
            }
            const DigitSet left = !only_here.empty() ? only_here : cell - fixed;
            if (cell.several() && left != cell) {
                cell = left;
                changed = true;
            }
        }
    }
    return true;
}

/// Different digits with a sum. When `locking`, it also trades with the houses round it: a digit
/// that a house has only here must be used, and one that is always used is lost to the house.
class CageSum : public Constraint {
public:
    CageSum(const Topology& topology, const Cage& cage, bool locking)
        : Constraint(locking ? kCageLocked : kCageCombinations, cage.cells),
          sum_(cage.sum),
          locking_(locking),
          combinations_(
              combinations(topology.size(), static_cast<int>(cage.cells.size()), cage.sum)) {
        if (!locking) {
            return;
        }
        std::array<SmallSet, kMaxHouses> positions;
        for (const Cell cell : cage.cells) {
            for (const Membership membership : topology.memberships(cell)) {
                positions[membership.house].insert(membership.position);
            }
        }
        for (int house = 0; house < topology.house_count(); ++house) {
            if (positions[house].several()) {
                overlaps_.emplace_back(house, positions[house]);
            }
        }
    }

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        each_fitting(board, [&](DigitSet /*digits*/, const Fitting& fitting) {
            for (std::size_t i = 0; i < kept.size(); ++i) {
                kept[i] |= fitting[i];
            }
        });
    }

    [[nodiscard]] DigitSet needed(const Board& board) const override {
        if (!locking_ || !board.open_cells().meets(set())) {
            return {};
        }
        DigitSet always = board.topology().all_digits();
        each_fitting(board, [&](DigitSet digits, const Fitting& /*fitting*/) { always &= digits; });
        return always;
    }

    void describe(const Board& board, Step& step) const override {
        step.cells = cells();
        step.clue = sum_;
        int ways = 0;
        DigitSet always = board.topology().all_digits();
        each_fitting(board, [&](DigitSet digits, const Fitting& /*fitting*/) {
            ++ways;
            always &= digits;
        });
        step.digits = always;
        if (!locking_ && ways == 1) {
            step.variant = "one";
        }
    }

private:
    template <typename Visit>
    void each_fitting(const Board& board, Visit visit) const {
        Fitting candidates;
        DigitSet possible;
        DigitSet required;
        for (std::size_t i = 0; i < cells().size(); ++i) {
            candidates[i] = board.candidates(cells()[i]);
            possible |= candidates[i];
            required |= candidates[i].several() ? DigitSet() : candidates[i];
        }
        for (const auto& [house, positions] : overlaps_) {
            for (const Digit digit : board.missing(house) & possible) {
                if (board.places(house, digit).within(positions)) {
                    required.insert(digit);
                }
            }
        }
        for (const DigitSet digits : combinations_) {
            if (!digits.within(possible) || !required.within(digits)) {
                continue;
            }
            Fitting fitting = candidates;
            if (fit(digits, {fitting.data(), cells().size()})) {
                visit(digits, fitting);
            }
        }
    }

    int sum_;
    bool locking_;
    const std::vector<DigitSet>& combinations_;
    /// The houses that share several of its cells, and where those lie in each.
    std::vector<std::pair<int, SmallSet>> overlaps_;
};

class LeftOverSum : public LinearSum {
public:
    explicit LeftOverSum(const LeftOver& left)
        : LinearSum(left.cells.size() == 1 ? kLoneInnie : kInnies, left.cells, left.subtracted,
                    left.sum),
          houses_(left.houses),
          is_outside_(left.is_outside) {}

    void describe(const Board& board, Step& step) const override {
        LinearSum::describe(board, step);
        for (const int house : houses_) {
            step.houses.push_back(board.topology().house(house).name);
        }
        step.variant = is_outside_ ? "outside" : "";
    }

private:
    std::vector<int> houses_;
    bool is_outside_;
};

bool all_see_each_other(const Topology& topology, const Cells& cells) {
    CellSet rest = CellSet::of(cells);
    for (const Cell cell : cells) {
        rest.erase(cell);
        if (!rest.within(topology.peers(cell))) {
            return false;
        }
    }
    return true;
}

}  // namespace

Constraints cage_techniques(const Topology& topology, const std::vector<Cage>& cages) {
    Constraints all;
    for (const Cage& cage : cages) {
        all.push_back(std::make_shared<CageSum>(topology, cage, false));
        all.push_back(std::make_shared<CageSum>(topology, cage, true));
    }
    for (const LeftOver& left : left_overs(topology, cages, {.most_houses = 3, .most_cells = 3})) {
        all.push_back(std::make_shared<LeftOverSum>(left));
    }
    return all;
}

Constraints cage_pruning(const Topology& topology, const std::vector<Cage>& cages) {
    constexpr std::size_t kMostCellsInSum = 4;
    Constraints all;
    for (const Cage& cage : cages) {
        all.push_back(std::make_shared<CageSum>(topology, cage, true));
    }
    const Thoroughness how_far{
        .most_houses = topology.size() - 1, .most_cells = 7, .with_differences = true};
    for (const LeftOver& left : left_overs(topology, cages, how_far)) {
        if (left.subtracted == 0 && all_see_each_other(topology, left.cells)) {
            all.push_back(std::make_shared<CageSum>(topology, Cage{left.sum, left.cells}, true));
        } else if (left.cells.size() <= kMostCellsInSum) {
            all.push_back(std::make_shared<LeftOverSum>(left));
        }
    }
    return all;
}

}  // namespace gridpress
