#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/board.hpp"
#include "engine/technique_limit.hpp"

namespace gridpress {

/// One argument from one clue of a variant, as a rule over a few cells. What it concludes from a
/// board it must still conclude when more is known, or a grade would depend on the order of steps.
/// On rung 1 it may look only at its own cells.
class Constraint {
public:
    Constraint(Technique technique, Cells cells)
        : technique_(technique), cells_(std::move(cells)), set_(CellSet::of(cells_)) {}
    virtual ~Constraint() = default;

    [[nodiscard]] const Technique& technique() const { return technique_; }
    [[nodiscard]] const Cells& cells() const { return cells_; }
    [[nodiscard]] const CellSet& set() const { return set_; }

    /// Adds to `kept` the digits that each cell may still hold; it comes in empty. When every
    /// cell has one candidate, a rule that is broken must keep nothing.
    virtual void narrow(const Board& board, std::span<DigitSet> kept) const = 0;
    /// Digits that must lie among its cells, and so in no cell that sees all their places there.
    [[nodiscard]] virtual DigitSet needed(const Board& /*board*/) const { return {}; }
    /// A digit that it writes into an open cell outright, as the last cell of a sum is written.
    /// It is asked on rungs 1 and 2.
    [[nodiscard]] virtual std::optional<Candidate> forced(const Board& /*board*/) const {
        return std::nullopt;
    }
    /// Fills in the reason of a step that has this clue's forced digit, or some of its strikes. It
    /// may drop all but those strikes that have one reason; the rest then get a step of their own.
    virtual void describe(const Board& board, Step& step) const = 0;

private:
    Technique technique_;
    Cells cells_;
    CellSet set_;
};

/// A puzzle's rules in the form that the search and the grader work with.
struct SolverRules {
    std::shared_ptr<const Topology> topology;
    std::vector<std::shared_ptr<const Constraint>> constraints;
    /// Above 0 for digits whose places decide much else, so that a search settles them early.
    std::array<int, kMaxSize + 1> urgency{};
    TechniqueLimit limit;
    /// Asks a rule for its strongest reading of each clue on rung 1, in place of its small steps.
    /// The levels from hard up are dug so, as weighing more cases is not what should make them
    /// hard.
    bool reads_clues_in_full = false;

    /// Whether it has the rows, columns and boxes of a 9x9 sudoku, and nothing else.
    [[nodiscard]] bool is_plain_nine() const {
        return constraints.empty() && topology->size() == 9 && topology->is_plain() &&
               topology->house(topology->box_of(0)).name.type == HouseType::Box;
    }
};

/// The constraints by rung, and within a rung by rating.
std::vector<const Constraint*> cheapest_first(const SolverRules& rules);

/// The candidates that one reading of a clue rules out.
std::vector<Candidate> ruled_out_by(const Board& board, const Constraint& constraint);

/// Completes a step that has only its conclusion, which must follow from the clue.
Step with_reason(const Board& board, const Constraint& constraint, Step step);

/// The digit that a clue forces or else what it rules out, as a step if there is anything.
std::optional<Step> read_clue(const Board& board, const Constraint& constraint);

/// Applies all that one reading of a clue gives, and says whether there was anything.
bool enforce(Board& board, const Constraint& constraint);

}  // namespace gridpress
