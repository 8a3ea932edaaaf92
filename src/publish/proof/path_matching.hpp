#pragma once

#include "publish/proof/expected_paths.hpp"

namespace gridpress {

struct PathComparison {
    /// A sentence for each expected path that is not printed whole.
    Strings faults;
    /// The printed paths that belong to no expected one.
    std::vector<const GridPath*> strays;
};

/// Compares what is printed in a grid with what should be. It knows only points, weights and
/// inkings, and holds every sort of mark to the same tolerance.
PathComparison compare_paths(const std::vector<GridPath>& printed,
                             const std::vector<ExpectedPath>& expected, Extent extent);

}  // namespace gridpress
