#pragma once

#include <span>

#include "engine/digging/dug_grid.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// Looks for solutions other than a dug grid's own. It remembers the cells in which each of them
/// differs: while those are all empty, the puzzle is not unique.
class Rivals {
public:
    /// The grid must outlive this.
    Rivals(const DugGrid& grid, Budget& budget) : grid_(grid), budget_(budget) {}

    /// Whether a rival that was found before fits the present givens.
    [[nodiscard]] bool has_known() const;
    /// Those of `cells` where one given would rule out every known rival.
    [[nodiscard]] CellSet ruling_out_known(CellSet cells) const;

    /// Whether the givens of `board` may have a second solution.
    bool may_exist(const Board& board);
    /// The same for givens that had none before `removed` went, so that any must differ there.
    bool may_exist_without(Board board, Orbit removed);
    /// The same on a plain 9x9, where the tuned search costs less than setting up a board. It may
    /// search for the removal of `later` orbits too, and remembers those that add no solution.
    bool may_exist_on_nine(Orbit removed, std::span<const Orbit> later);
    /// Must be called when the givens change for good.
    void forget_safe_removals() { safe_removals_ = {}; }

private:
    /// Remembers a search's solutions. Returns whether it failed to rule out that there are any.
    bool note(const Verdict& verdict);
    /// A cell of each orbit that holds the last givens that rule out some rival.
    [[nodiscard]] CellSet pinned_cells(const CellSet& empty) const;

    const DugGrid& grid_;
    Budget& budget_;
    std::vector<CellSet> differences_;
    /// The first cells of orbits whose removal from the present givens adds no solution.
    CellSet safe_removals_;
};

}  // namespace gridpress
