#include "kinds/rules/arrow/arrow_steps.hpp"

#include "engine/linear_sum.hpp"
#include "engine/sum_arguments.hpp"

namespace gridpress {
namespace {

SmallSet shaft_of(const Cells& cells) {
    return SmallSet::range(1, static_cast<int>(cells.size()) - 1);
}

void name_arrow(const Cells& cells, Step& step) {
    step.cells = cells;
    step.named_cells.emplace_back("shaft", cells_at(cells, shaft_of(cells)));
}

void name_arrow_options(const Board& board, const Cells& cells, Step& step) {
    name_options(board, cells_at(cells, shaft_of(cells)), step);
    step.named_cells.emplace_back("circle", Cells{cells[0]});
    step.named_digits.emplace_back("circle", board.candidates(cells[0]));
}

/// All cells but one are filled.
class ArrowLast : public Constraint {
public:
    explicit ArrowLast(const Cells& cells) : Constraint(kArrowLast, cells) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
    }

    [[nodiscard]] std::optional<Candidate> forced(const Board& board) const override {
        const SmallSet open = open_positions(board, cells());
        if (!open.single()) {
            return std::nullopt;
        }
        const int written = least_of(board, cells(), shaft_of(cells()) - open, false).total;
        const int digit =
            open.contains(0) ? written : board.candidates(cells()[0]).first() - written;
        if (digits_between(digit, digit).empty()) {
            return std::nullopt;
        }
        return Candidate{cells()[open.first()], digit};
    }

    void describe(const Board& board, Step& step) const override {
        name_arrow(cells(), step);
        std::vector<Digit>& shaft = step.possibilities.emplace_back();
        for (const int i : shaft_of(cells())) {
            const Cell cell = cells()[i];
            shaft.push_back(board.open_cells().contains(cell) ? 0 : board.candidates(cell).first());
        }
        const bool fills_circle = step.placed.front().cell == cells()[0];
        step.variant = fills_circle ? "circle" : "shaft";
        if (!fills_circle) {
            step.digits = board.candidates(cells()[0]);
        }
    }
};

/// The circle lies between the least and the most that the shaft can make, and a cell of the shaft
/// holds what the others leave of the circle.
class ArrowLeastMost : public Constraint {
public:
    ArrowLeastMost(const Topology& topology, const Cells& cells)
        : Constraint(kArrowLeastMost, cells) {
        for (int i = 0; i < std::ssize(cells); ++i) {
            if (all_see_each_other(topology, cells_at(cells, shaft_of(cells) - SmallSet::of(i)))) {
                others_differ_.insert(i);
            }
        }
    }

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
        const DigitSet circle = board.candidates(cells()[0]);
        for (const int i : open_positions(board, cells())) {
            const int least = least_beside(board, i).total;
            const int most = most_beside(board, i).total;
            kept[i] &= i == 0 ? digits_between(least, most)
                              : digits_between(circle.first() - most, circle.last() - least);
        }
    }

    /// A shaft that makes at least the highest digit makes just that.
    [[nodiscard]] std::optional<Candidate> forced(const Board& board) const override {
        const int size = board.topology().size();
        if (!board.open_cells().contains(cells()[0]) || least_beside(board, 0).total != size) {
            return std::nullopt;
        }
        return Candidate{cells()[0], size};
    }

    void describe(const Board& board, Step& step) const override {
        const Candidate first = step.placed.empty() ? step.struck.front() : step.placed.front();
        const auto i = static_cast<int>(std::ranges::find(cells(), first.cell) - cells().begin());
        const DigitSet circle = board.candidates(cells()[0]);
        const Addition least = least_beside(board, i);
        const Addition most = most_beside(board, i);
        const int highest = i == 0 ? most.total : circle.last() - least.total;
        const int lowest = i == 0 ? least.total : circle.first() - most.total;
        const bool is_too_high = step.placed.empty() && first.digit > highest;
        std::erase_if(step.struck, [&](Candidate one) {
            return one.cell != first.cell || (one.digit > highest) != is_too_high;
        });
        name_arrow(cells(), step);
        step.possibilities = {(is_too_high == (i == 0) ? most : least).list()};
        step.facts.emplace_back("bound", is_too_high ? highest : lowest);
        if (i == 0) {
            step.variant = is_too_high ? "circle-high" : "circle-low";
            return;
        }
        if (board.open_cells().contains(cells()[0])) {
            step.variant = is_too_high ? "high" : "low";
        } else {
            step.variant = is_too_high ? "written-high" : "written-low";
        }
        step.digits = DigitSet::of(is_too_high ? circle.last() : circle.first());
        step.named_cells.emplace_back("cell", Cells{first.cell});
        step.named_cells.emplace_back("others",
                                      cells_at(cells(), shaft_of(cells()) - SmallSet::of(i)));
    }

private:
    [[nodiscard]] Addition least_beside(const Board& board, int i) const {
        return least_of(board, cells(), shaft_of(cells()) - SmallSet::of(i),
                        others_differ_.contains(i));
    }
    [[nodiscard]] Addition most_beside(const Board& board, int i) const {
        return most_of(board, cells(), shaft_of(cells()) - SmallSet::of(i),
                       others_differ_.contains(i));
    }

    /// The positions without which the cells of the shaft all see each other.
    SmallSet others_differ_;
};

/// The ways to give each cell one of its candidates, where they are few enough for the rung.
class ArrowSums : public Constraint {
public:
    ArrowSums(const Technique& technique, const Topology& topology, const Cells& cells)
        : Constraint(technique, cells), fillings_(topology, cells, 1, 0, false) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        fillings_.narrow(board, most_cases_on(technique().rung), kept);
    }

    void describe(const Board& board, Step& step) const override {
        step.cells = cells();
        step.technique.broader = kArrowSum.name;
        step.variant = "listed";
        step.possibilities = fillings_.list(board, kCasesOnRungTwo);
        name_arrow_options(board, cells(), step);
    }

private:
    SumFillings fillings_;
};

class ArrowAllWays : public LinearSum {
public:
    ArrowAllWays(const Topology& topology, const Cells& cells)
        : LinearSum(kArrowAllWays, topology, cells, 1, 0) {}

    void describe(const Board& board, Step& step) const override {
        step.cells = cells();
        step.cases = static_cast<int>(fillings().list(board, kMostCasesCounted - 1).size());
        name_arrow_options(board, cells(), step);
    }
};

}  // namespace

void add_arrow_steps(const Cells& cells, SolverRules& rules) {
    const Topology& topology = *rules.topology;
    rules.constraints.push_back(std::make_shared<ArrowLast>(cells));
    // A shaft of one cell has no others to bound it; its few sums say all there is to say.
    if (cells.size() > 2) {
        rules.constraints.push_back(std::make_shared<ArrowLeastMost>(topology, cells));
    }
    rules.constraints.push_back(std::make_shared<ArrowSums>(kArrowSum, topology, cells));
    rules.constraints.push_back(std::make_shared<ArrowSums>(kArrowMoreSums, topology, cells));
    rules.constraints.push_back(std::make_shared<ArrowAllWays>(topology, cells));
}

}  // namespace gridpress
