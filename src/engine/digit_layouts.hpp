#pragma once

#include <optional>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "core/topology.hpp"

namespace gridpress {

/// Finds full grids where the rules allow so few that a search cell by cell would be slow. It lists
/// every layout, which is a way to place all the copies of one digit, and then looks for layouts
/// that share no cell. So it can also prove quickly that there is no grid.
class DigitLayouts {
public:
    /// With `parts_consecutive`, cells that share a side may not differ by 1.
    DigitLayouts(const Topology& topology, bool parts_consecutive);

    [[nodiscard]] std::size_t count() const { return layouts_.size(); }
    /// Nothing if there is no grid, or if the budget runs out first.
    [[nodiscard]] std::optional<Grid> random_grid(Random& random, Budget& budget) const;

private:
    using Layouts = std::vector<CellSet>;

    void list_from(const Topology& topology, int row, const CellSet& placed, const CellSet& barred);
    /// Adds layouts from `free` to `chosen` until all of `empty` is covered.
    bool complete(Layouts& chosen, const Layouts& free, const CellSet& empty, Random& random,
                  Budget& budget) const;
    /// The layouts among which the next choice is made.
    [[nodiscard]] Layouts next_choices(const Layouts& chosen, const Layouts& free,
                                       const CellSet& empty) const;

    int size_;
    bool parts_consecutive_;
    std::vector<CellSet> beside_;
    Layouts layouts_;
};

}  // namespace gridpress
