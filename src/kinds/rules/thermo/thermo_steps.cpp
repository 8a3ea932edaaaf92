#include "kinds/rules/thermo/thermo_steps.hpp"

#include "engine/sum_arguments.hpp"

namespace gridpress {
namespace {

int position_on(const Cells& cells, Cell cell) {
    return static_cast<int>(std::ranges::find(cells, cell) - cells.begin());
}

/// Each cell is above the least of the one before it, and below the most of the one after.
class ThermoPruning : public Constraint {
public:
    explicit ThermoPruning(const Cells& cells) : Constraint(kThermoOrder, cells) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        Digit floor = 0;
        for (std::size_t i = 0; i < kept.size(); ++i) {
            kept[i] = board.candidates(cells()[i]) - DigitSet::range(0, floor);
            floor = kept[i].empty() ? kMaxSize : kept[i].first();
        }
        Digit ceiling = kMaxSize + 1;
        for (auto digits = kept.rbegin(); digits != kept.rend(); ++digits) {
            *digits &= DigitSet::range(1, ceiling - 1);
            ceiling = digits->empty() ? 0 : digits->last();
        }
    }

    void describe(const Board& /*board*/, Step& step) const override { step.cells = cells(); }
};

/// A digit needs room for the lower ones before it, and for the higher ones after it.
class ThermoRoom : public Constraint {
public:
    explicit ThermoRoom(const Cells& cells) : Constraint(kThermoRoom, cells) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        const int count = static_cast<int>(kept.size());
        for (int i = 0; i < count; ++i) {
            kept[i] = digits_between(i + 1, board.topology().size() - (count - 1 - i));
        }
    }

    void describe(const Board& board, Step& step) const override {
        const Digit digit = step.struck.front().digit;
        const auto is_too_low = [&](Candidate one) {
            return one.digit <= position_on(cells(), one.cell);
        };
        const bool low = is_too_low(step.struck.front());
        std::erase_if(step.struck,
                      [&](Candidate one) { return one.digit != digit || is_too_low(one) != low; });
        const int last = static_cast<int>(cells().size()) - 1;
        const int limit = low ? digit - 1 : last - (board.topology().size() - digit);
        step.variant = low ? "low" : "high";
        step.cells = cells();
        step.digits = DigitSet::of(digit);
        step.named_cells.emplace_back("limit", Cells{cells().at(limit)});
    }
};

/// A cell is above the least of any before it by their distance, and likewise below those after.
class ThermoOrder : public Constraint {
public:
    explicit ThermoOrder(const Cells& cells) : Constraint(kThermoOrder, cells) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        int floor = 0;
        for (std::size_t i = 0; i < kept.size(); ++i) {
            kept[i] = digits_between(floor + 1, kMaxSize);
            floor = std::max(floor + 1, board.candidates(cells()[i]).first());
        }
        int ceiling = kMaxSize + 1;
        for (std::size_t i = kept.size(); i-- > 0;) {
            kept[i] &= digits_between(1, ceiling - 1);
            ceiling = std::min(ceiling - 1, board.candidates(cells()[i]).last());
        }
    }

    /// Takes the one cell that accounts for the first strike, and for as many others as can be.
    void describe(const Board& board, Step& step) const override {
        const int first = position_on(cells(), step.struck.front().cell);
        std::vector<Candidate> best;
        int source = first;
        for (int from = 0; from < std::ssize(cells()); ++from) {
            const DigitSet digits = board.candidates(cells()[from]);
            const auto follows = [&](Candidate one) {
                const int distance = position_on(cells(), one.cell) - from;
                return from < first ? distance > 0 && one.digit < digits.first() + distance
                                    : distance < 0 && one.digit > digits.last() + distance;
            };
            std::vector<Candidate> explained;
            std::ranges::copy_if(step.struck, std::back_inserter(explained), follows);
            const bool is_nearer = std::abs(from - first) < std::abs(source - first);
            if (follows(step.struck.front()) && (explained.size() > best.size() ||
                                                 (explained.size() == best.size() && is_nearer))) {
                best = std::move(explained);
                source = from;
            }
        }
        step.cells = cells();
        if (best.empty()) {
            return;
        }
        const DigitSet digits = board.candidates(cells()[source]);
        step.struck = std::move(best);
        step.technique.broader = kThermoOrder.name;
        step.variant = source < first ? "above" : "below";
        step.digits = DigitSet::of(source < first ? digits.first() : digits.last());
        step.named_cells.emplace_back("from", Cells{cells()[source]});
    }
};

/// The written digits and the ends of the thermometer leave a cell just one digit.
class ThermoSqueeze : public Constraint {
public:
    explicit ThermoSqueeze(const Cells& cells) : Constraint(kThermoSqueeze, cells) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
    }

    [[nodiscard]] std::optional<Candidate> forced(const Board& board) const override {
        const std::optional<Gap> gap = tight_gap(board);
        if (!gap) {
            return std::nullopt;
        }
        return Candidate{cells()[gap->first], gap->lowest};
    }

    void describe(const Board& board, Step& step) const override {
        const Gap gap = tight_gap(board).value_or(Gap());
        step.cells = cells();
        std::vector<Digit>& written = step.possibilities.emplace_back();
        for (const Cell cell : cells()) {
            written.push_back(board.open_cells().contains(cell) ? 0
                                                                : board.candidates(cell).first());
        }
        step.digits = digits_between(gap.lowest, gap.lowest + gap.last - gap.first);
        step.named_cells.emplace_back("open",
                                      cells_at(cells(), SmallSet::range(gap.first, gap.last)));
    }

private:
    /// A run of open cells.
    struct Gap {
        int first = 0;
        int last = 0;
        Digit lowest = 0;
    };

    /// The first run that has only as many digits to choose from as it has cells.
    [[nodiscard]] std::optional<Gap> tight_gap(const Board& board) const {
        const int count = static_cast<int>(cells().size());
        int before = -1;
        Digit below = 0;
        for (int i = 0; i <= count; ++i) {
            if (i < count && board.open_cells().contains(cells()[i])) {
                continue;
            }
            const Digit above =
                i < count ? board.candidates(cells()[i]).first() : board.topology().size() + 1;
            if (i - before > 1 && above - below == i - before) {
                return Gap{before + 1, i - 1, below + 1};
            }
            before = i;
            below = above;
        }
        return std::nullopt;
    }
};

}  // namespace

void add_thermo_steps(const Cells& cells, SolverRules& rules) {
    rules.constraints.push_back(std::make_shared<ThermoSqueeze>(cells));
    rules.constraints.push_back(std::make_shared<ThermoRoom>(cells));
    rules.constraints.push_back(std::make_shared<ThermoOrder>(cells));
}

void add_thermo_pruning(const Cells& cells, SolverRules& rules) {
    rules.constraints.push_back(std::make_shared<ThermoPruning>(cells));
}

}  // namespace gridpress
