#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/board.hpp"

namespace gridpress {

/// One clue of a variant, as a rule over a few cells.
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
    /// Fills in the reason of a step that this clue gave.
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

    /// Whether it has the rows, columns and boxes of a 9x9 sudoku, and nothing else.
    [[nodiscard]] bool is_plain_nine() const {
        return constraints.empty() && topology->size() == 9 && topology->is_plain() &&
               topology->house(topology->box_of(0)).name.type == HouseType::Box;
    }
};

/// The candidates that one reading of a clue rules out, as a step if there are any.
std::optional<Step> read_clue(const Board& board, const Constraint& constraint);

/// Strikes what one reading of a clue rules out, and says whether there was anything.
bool enforce(Board& board, const Constraint& constraint);

}  // namespace gridpress
