#pragma once

#include <cstdint>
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
    /// Some cells of a grid of up to 9x9. It is half the size of a `CellSet`, because the search
    /// spends its time on running through long lists of these.
    struct Layout {
        std::uint64_t low = 0;
        std::uint64_t high = 0;
    };

    /// With `parts_consecutive`, cells that share a side may not differ by 1.
    DigitLayouts(const Topology& topology, bool parts_consecutive);

    [[nodiscard]] std::size_t count() const { return layouts_.size(); }
    /// Nothing if there is no grid, or if the budget runs out first.
    [[nodiscard]] std::optional<Grid> random_grid(Random& random, Budget& budget) const;

private:
    void list_from(const Topology& topology, int row, const CellSet& placed, const CellSet& barred);

    int size_;
    bool parts_consecutive_;
    std::vector<Layout> layouts_;
};

}  // namespace gridpress
