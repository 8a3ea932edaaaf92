#pragma once

#include "kinds/rules/killer/cage.hpp"

namespace gridpress {

/// Whole houses have a known total. Take away the cages in them, and a few cells that are left
/// (innies), or that stick out (outies), have a known sum too.
struct LeftOver {
    std::vector<int> houses;
    Cells cells;
    /// So many of the first cells count against the sum.
    int subtracted = 0;
    int sum = 0;
    bool is_outside = false;
};

struct Thoroughness {
    int most_houses = 1;
    int most_cells = 1;
    /// Also innies less outies.
    bool with_differences = false;
};

/// For neighbouring rows, columns or boxes. No set of cells comes twice.
std::vector<LeftOver> left_overs(const Topology& topology, const std::vector<Cage>& cages,
                                 Thoroughness how_far);

}  // namespace gridpress
