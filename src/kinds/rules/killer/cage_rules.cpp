#include "kinds/rules/killer/cage_rules.hpp"

#include <algorithm>

#include "engine/linear_sum.hpp"
#include "engine/nine/sum_search.hpp"
#include "engine/sum_arguments.hpp"
#include "kinds/rules/killer/cage_steps.hpp"
#include "kinds/rules/killer/rule_of_45.hpp"

namespace gridpress {
namespace {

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

/// Different digits with a sum. As `cage-locked` it also trades with the houses round it: a digit
/// that a house has only here must be used, and one that is always used is lost to the house.
class CageSum : public Constraint, public nine::StatesSum {
public:
    CageSum(const Technique& technique, const Topology& topology, const Cage& cage)
        : Constraint(technique, cage.cells),
          sum_(cage.sum),
          locking_(technique.name == kCageLocked.name),
          combinations_(
              cage_combinations(topology.size(), static_cast<int>(cage.cells.size()), cage.sum)) {
        if (!locking_) {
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
        DigitSet unproved = board.topology().all_digits();
        const auto keep = [&](DigitSet /*digits*/, const Fitting& fitting) {
            unproved = {};
            for (std::size_t i = 0; i < kept.size(); ++i) {
                kept[i] |= fitting[i];
                unproved |= board.candidates(cells()[i]) - kept[i];
            }
        };
        each_fitting(board, claimed(board), keep,
                     [&](DigitSet digits) { return digits.meets(unproved); });
    }

    [[nodiscard]] nine::Sum stated_sum() const override {
        return {
            .cells = cells(), .total = sum_, .is_distinct = true, .combinations = combinations_};
    }

    [[nodiscard]] DigitSet needed(const Board& board) const override {
        if (!locking_ || !board.open_cells().meets(set())) {
            return {};
        }
        DigitSet always = board.topology().all_digits();
        each_fitting(
            board, claimed(board),
            [&](DigitSet digits, const Fitting& /*fitting*/) { always &= digits; },
            [&](DigitSet digits) { return !always.within(digits); });
        return always;
    }

    void describe(const Board& board, Step& step) const override {
        step.cells = cells();
        step.clue = sum_;
        const DigitSet telling = telling_claims(board);
        each_fitting(board, telling, [&](DigitSet digits, const Fitting& /*fitting*/) {
            step.possibilities.push_back(digit_list(digits));
        });
        const Candidate first = step.struck.front();
        const bool is_inside = set().contains(first.cell);
        std::erase_if(step.struck, [&](Candidate one) {
            return set().contains(one.cell) != is_inside ||
                   (!is_inside && one.digit != first.digit);
        });
        if (!locking_ || (is_inside && telling.empty())) {
            step.technique = kCageAllWays;
            return name_options(board, cells_at(cells(), open_positions(board, cells())), step);
        }
        step.technique.broader = kCageLocked.name;
        name_claims(board, telling, step);
        if (is_inside) {
            step.variant = "inside";
            return;
        }
        step.variant = telling.empty() ? "outside" : "both";
        step.digits = DigitSet::of(first.digit);
        step.named_cells.emplace_back("holders", (set() & board.cells_with(first.digit)).list());
    }

private:
    /// The digits whose places in a house all lie in the cage.
    [[nodiscard]] static DigitSet claimed_by(const Board& board, int house, SmallSet positions) {
        DigitSet digits;
        for (const Digit digit : board.missing(house)) {
            if (board.places(house, digit).within(positions)) {
                digits.insert(digit);
            }
        }
        return digits;
    }

    [[nodiscard]] DigitSet claimed(const Board& board) const {
        DigitSet digits;
        for (const auto& [house, positions] : overlaps_) {
            digits |= claimed_by(board, house, positions);
        }
        return digits;
    }

    /// The claimed digits, without those that rule out no further combination.
    [[nodiscard]] DigitSet telling_claims(const Board& board) const {
        const auto ways_with = [&](DigitSet required) {
            int ways = 0;
            each_fitting(board, required,
                         [&](DigitSet /*digits*/, const Fitting& /*fitting*/) { ++ways; });
            return ways;
        };
        DigitSet telling = claimed(board);
        const int fewest = ways_with(telling);
        for (const Digit digit : DigitSet(telling)) {
            if (ways_with(telling - DigitSet::of(digit)) == fewest) {
                telling.erase(digit);
            }
        }
        return telling;
    }

    void name_claims(const Board& board, DigitSet digits, Step& step) const {
        step.named_digits.emplace_back("needed", digits);
        for (const auto& [house, positions] : overlaps_) {
            const DigitSet here = claimed_by(board, house, positions) & digits;
            if (!here.empty()) {
                step.houses.push_back(board.topology().house(house).name);
                digits -= here;
            }
        }
    }

    template <typename Visit>
    void each_fitting(const Board& board, DigitSet required, Visit visit) const {
        each_fitting(board, required, visit, [](DigitSet /*digits*/) { return true; });
    }

    /// Fitting takes time, so a combination is passed over unless it `matters` to the caller.
    template <typename Visit, typename Matters>
    void each_fitting(const Board& board, DigitSet required, Visit visit, Matters matters) const {
        Fitting candidates;
        DigitSet possible;
        for (std::size_t i = 0; i < cells().size(); ++i) {
            candidates[i] = board.candidates(cells()[i]);
            possible |= candidates[i];
            required |= candidates[i].several() ? DigitSet() : candidates[i];
        }
        for (const DigitSet digits : combinations_) {
            if (!digits.within(possible) || !required.within(digits) || !matters(digits)) {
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

class LeftOverSum : public LinearSum, public nine::StatesSum {
public:
    LeftOverSum(const Topology& topology, const LeftOver& left)
        : LinearSum(left.cells.size() == 1 ? kLoneInnie : kInnies, topology, left.cells,
                    left.subtracted, left.sum),
          houses_(left.houses),
          subtracted_(left.subtracted),
          sum_(left.sum),
          is_outside_(left.is_outside) {}

    [[nodiscard]] nine::Sum stated_sum() const override {
        return {.cells = cells(), .subtracted = subtracted_, .total = sum_};
    }

    void describe(const Board& board, Step& step) const override {
        LinearSum::describe(board, step);
        const int size = board.topology().size();
        for (const int house : houses_) {
            step.houses.push_back(board.topology().house(house).name);
        }
        const int total = static_cast<int>(houses_.size()) * size * (size + 1) / 2;
        step.facts = {{"total", total}, {"cages", is_outside_ ? total + sum_ : total - sum_}};
        if (cells().size() == 1) {
            step.technique.broader = is_outside_ ? "lone-innie-outside" : kLoneInnie.name;
            step.variant = is_outside_ ? "beyond" : "within";
            return;
        }
        step.technique.broader = is_outside_ ? "innies-outside" : kInnies.name;
        name_options(board, cells(), step);
        auto ways = fillings().list(board, kMostCasesCounted - 1);
        step.cases = static_cast<int>(ways.size());
        if (step.cases > kCasesOnRungTwo) {
            step.variant = is_outside_ ? "beyond" : "within";
            return;
        }
        step.possibilities = std::move(ways);
        step.variant = is_outside_ ? "beyond-listed" : "within-listed";
    }

protected:
    [[nodiscard]] int sum() const { return sum_; }

private:
    std::vector<int> houses_;
    int subtracted_;
    int sum_;
    bool is_outside_;
};

/// Where the rule of 45 leaves one cell, its digit is written at once.
class LeftOverCell : public LeftOverSum {
public:
    using LeftOverSum::LeftOverSum;

    [[nodiscard]] std::optional<Candidate> forced(const Board& board) const override {
        if (!board.open_cells().contains(cells()[0]) || digits_between(sum(), sum()).empty()) {
            return std::nullopt;
        }
        return Candidate{cells()[0], sum()};
    }
};

}  // namespace

const std::vector<DigitSet>& cage_combinations(int size, int count, int sum) {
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

Constraints cage_techniques(const Topology& topology, const std::vector<Cage>& cages,
                            bool in_full) {
    Constraints all;
    for (const Cage& cage : cages) {
        if (!in_full) {
            add_cage_steps(topology, cage, all);
        }
        all.push_back(
            std::make_shared<CageSum>(in_full ? kCageCombinations : kCageAllWays, topology, cage));
        all.push_back(std::make_shared<CageSum>(kCageLocked, topology, cage));
    }
    for (const LeftOver& left : left_overs(topology, cages, {.most_houses = 3, .most_cells = 3})) {
        if (left.cells.size() == 1) {
            all.push_back(std::make_shared<LeftOverCell>(topology, left));
        } else {
            all.push_back(std::make_shared<LeftOverSum>(topology, left));
        }
    }
    return all;
}

Constraints cage_pruning(const Topology& topology, const std::vector<Cage>& cages) {
    constexpr std::size_t kMostCellsInSum = 4;
    Constraints all;
    for (const Cage& cage : cages) {
        all.push_back(std::make_shared<CageSum>(kCageLocked, topology, cage));
    }
    const Thoroughness how_far{
        .most_houses = topology.size() - 1, .most_cells = 7, .with_differences = true};
    for (const LeftOver& left : left_overs(topology, cages, how_far)) {
        if (left.subtracted == 0 && all_see_each_other(topology, left.cells)) {
            all.push_back(
                std::make_shared<CageSum>(kCageLocked, topology, Cage{left.sum, left.cells}));
        } else if (left.cells.size() <= kMostCellsInSum) {
            all.push_back(std::make_shared<LeftOverSum>(topology, left));
        }
    }
    return all;
}

}  // namespace gridpress
