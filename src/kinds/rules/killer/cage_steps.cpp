#include "kinds/rules/killer/cage_steps.hpp"

#include "engine/sum_arguments.hpp"

namespace gridpress {
namespace {

/// What is still to be done in a cage.
struct OpenCage {
    SmallSet open;
    /// What the open cells must add up to.
    int rest = 0;
    DigitSet placed;
    /// The digits that fit in some open cell.
    DigitSet fitting;
};

class CageArgument : public Constraint {
public:
    CageArgument(const Technique& technique, const Cage& cage)
        : Constraint(technique, cage.cells), sum_(cage.sum) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
    }

protected:
    [[nodiscard]] OpenCage read(const Board& board) const {
        OpenCage cage{.rest = sum_};
        for (int i = 0; i < std::ssize(cells()); ++i) {
            const DigitSet digits = board.candidates(cells()[i]);
            if (board.open_cells().contains(cells()[i])) {
                cage.open.insert(i);
                cage.fitting |= digits;
            } else {
                cage.placed |= digits;
                cage.rest -= digits.first();
            }
        }
        cage.fitting -= cage.placed;
        return cage;
    }

    /// Gives a step what every sentence about a cage has.
    OpenCage introduce(const Board& board, Step& step) const {
        const OpenCage cage = read(board);
        step.cells = cells();
        step.clue = sum_;
        step.facts.emplace_back("rest", cage.rest);
        step.named_cells.emplace_back("open", cells_at(cells(), cage.open));
        return cage;
    }

private:
    int sum_;
};

/// The one open cell holds what the others lack.
class CageLast : public CageArgument {
public:
    explicit CageLast(const Cage& cage) : CageArgument(kCageLast, cage) {}

    [[nodiscard]] std::optional<Candidate> forced(const Board& board) const override {
        const OpenCage cage = read(board);
        if (!cage.open.single() || !digits_between(cage.rest, cage.rest).single()) {
            return std::nullopt;
        }
        return Candidate{cells()[cage.open.first()], cage.rest};
    }

    void describe(const Board& board, Step& step) const override {
        const OpenCage cage = introduce(board, step);
        if (cage.placed.empty()) {
            step.variant = "alone";
        } else {
            step.possibilities = {digit_list(cage.placed)};
        }
    }
};

/// A digit that is in the cage is in none of its other cells.
class CageRepeat : public CageArgument {
public:
    explicit CageRepeat(const Cage& cage) : CageArgument(kCageRepeat, cage) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
        const OpenCage cage = read(board);
        for (const int i : cage.open) {
            kept[i] -= cage.placed;
        }
    }

    void describe(const Board& board, Step& step) const override {
        introduce(board, step);
        for (const Candidate struck : step.struck) {
            step.digits.insert(struck.digit);
        }
    }
};

/// A cell holds what is left when the others hold their least, or their most.
class CageLeastMost : public CageArgument {
public:
    explicit CageLeastMost(const Cage& cage) : CageArgument(kCageLeastMost, cage) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
        const OpenCage cage = read(board);
        for (const int i : cage.open.several() ? cage.open : SmallSet()) {
            const SmallSet others = cage.open - SmallSet::of(i);
            kept[i] &= digits_between(cage.rest - most_of(board, cells(), others, true).total,
                                      cage.rest - least_of(board, cells(), others, true).total);
        }
    }

    void describe(const Board& board, Step& step) const override {
        const OpenCage cage = introduce(board, step);
        const Candidate first = step.struck.front();
        const auto position = std::ranges::find(cells(), first.cell) - cells().begin();
        const SmallSet others = cage.open - SmallSet::of(static_cast<int>(position));
        const Addition least = least_of(board, cells(), others, true);
        const bool is_too_high = first.digit > cage.rest - least.total;
        const Addition extreme = is_too_high ? least : most_of(board, cells(), others, true);
        const int bound = cage.rest - extreme.total;
        std::erase_if(step.struck, [&](Candidate one) {
            return one.cell != first.cell || (one.digit > bound) != is_too_high;
        });
        step.variant = is_too_high ? "high" : "low";
        step.possibilities = {extreme.list()};
        step.facts.emplace_back("bound", bound);
        step.named_cells.emplace_back("cell", Cells{first.cell});
        step.named_cells.emplace_back("others", cells_at(cells(), others));
    }
};

/// An argument from the few sets of digits that can complete the cage.
class CombinationArgument : public CageArgument {
public:
    using CageArgument::CageArgument;

protected:
    struct Ways {
        std::array<DigitSet, kCasesOnRungTwo> sets;
        int count = 0;
        DigitSet ever;
        DigitSet always;
        /// No set was left out for a digit that fits nowhere.
        bool are_all = true;
    };

    /// Nothing if they are too many for the technique's rung.
    [[nodiscard]] std::optional<Ways> ways_of(const Board& board, const OpenCage& cage) const {
        if (cage.open.empty()) {
            return std::nullopt;
        }
        Ways ways{.always = cage.fitting};
        for (const DigitSet digits :
             cage_combinations(board.topology().size(), cage.open.size(), cage.rest)) {
            if (!digits.within(cage.fitting)) {
                ways.are_all = false;
                continue;
            }
            if (ways.count == most_cases_on(technique().rung)) {
                return std::nullopt;
            }
            ways.sets[ways.count++] = digits;
            ways.ever |= digits;
            ways.always &= digits;
        }
        return ways;
    }

    Ways list_ways(const Board& board, Step& step) const {
        const OpenCage cage = introduce(board, step);
        const Ways ways = ways_of(board, cage).value_or(Ways());
        for (int i = 0; i < ways.count; ++i) {
            step.possibilities.push_back(digit_list(ways.sets[i]));
        }
        step.variant = ways.are_all ? "all" : "left";
        if (!ways.are_all) {
            step.named_digits.emplace_back("fitting", cage.fitting);
        }
        step.digits = ways.always | cage.placed;
        step.technique.broader = ways.count == 1 ? "cage-combinations-one" : kCagePhrase;
        return ways;
    }
};

/// A digit that is in none of the sets is not in the cage.
class CageCombinations : public CombinationArgument {
public:
    using CombinationArgument::CombinationArgument;

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
        const OpenCage cage = read(board);
        if (const std::optional<Ways> ways = ways_of(board, cage)) {
            for (const int i : cage.open) {
                kept[i] &= ways->ever;
            }
        }
    }

    void describe(const Board& board, Step& step) const override { list_ways(board, step); }
};

/// A digit that is in all of the sets, and fits in one cell, goes there.
class CageNeeds : public CombinationArgument {
public:
    explicit CageNeeds(const Cage& cage) : CombinationArgument(kCageNeeds, cage) {}

    [[nodiscard]] std::optional<Candidate> forced(const Board& board) const override {
        const OpenCage cage = read(board);
        DigitSet once;
        DigitSet twice;
        for (const int i : cage.open) {
            twice |= once & board.candidates(cells()[i]);
            once |= board.candidates(cells()[i]);
        }
        if (!cage.open.several() || once == twice) {
            return std::nullopt;
        }
        const std::optional<Ways> ways = ways_of(board, cage);
        const DigitSet lone = ways && ways->count > 0 ? ways->always - twice : DigitSet();
        for (const int i : lone.empty() ? SmallSet() : cage.open) {
            if (board.candidates(cells()[i]).contains(lone.first())) {
                return Candidate{cells()[i], lone.first()};
            }
        }
        return std::nullopt;
    }

    void describe(const Board& board, Step& step) const override {
        list_ways(board, step);
        step.named_digits.emplace_back("needed", DigitSet::of(step.placed.front().digit));
    }
};

/// The few ways to give each open cell one of its candidates.
class CageFillings : public CageArgument {
public:
    CageFillings(const Technique& technique, const Topology& topology, const Cage& cage)
        : CageArgument(technique, cage), fillings_(topology, cage.cells, 0, cage.sum, true) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        // Nobody tries the orders of more cells than this by hand.
        constexpr int kMostOpenCells = 4;
        const int open = read(board).open.size();
        if (open == 0 || open > kMostOpenCells) {
            return keep_all(board, cells(), kept);
        }
        fillings_.narrow(board, most_cases_on(technique().rung), kept);
    }

    void describe(const Board& board, Step& step) const override {
        const OpenCage cage = introduce(board, step);
        name_options(board, cells_at(cells(), cage.open), step);
        for (const std::vector<Digit>& way : fillings_.list(board, kCasesOnRungTwo)) {
            std::vector<Digit>& shown = step.possibilities.emplace_back();
            for (const int i : cage.open) {
                shown.push_back(way[i]);
            }
        }
    }

private:
    SumFillings fillings_;
};

}  // namespace

void add_cage_steps(const Topology& topology, const Cage& cage, Constraints& all) {
    all.push_back(std::make_shared<CageLast>(cage));
    if (cage.cells.size() == 1) {
        return;
    }
    if (!all_see_each_other(topology, cage.cells)) {
        all.push_back(std::make_shared<CageRepeat>(cage));
    }
    all.push_back(std::make_shared<CageCombinations>(kCageCombinations, cage));
    all.push_back(std::make_shared<CageNeeds>(cage));
    all.push_back(std::make_shared<CageLeastMost>(cage));
    all.push_back(std::make_shared<CageFillings>(kCageFillings, topology, cage));
    all.push_back(std::make_shared<CageCombinations>(kCageMoreCombinations, cage));
    all.push_back(std::make_shared<CageFillings>(kCageMoreFillings, topology, cage));
}

}  // namespace gridpress
