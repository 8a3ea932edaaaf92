#pragma once

#include <optional>

#include "core/budget.hpp"
#include "engine/constraint.hpp"
#include "model/puzzle.hpp"

namespace gridpress::nine {

/// Some cells, less the first `subtracted` of them, add up to a total.
struct Sum {
    Cells cells;
    int subtracted = 0;
    int total = 0;
    /// The digits differ even where the cells share no house. Nothing is subtracted then.
    bool is_distinct = false;
    /// If they differ, every set of digits that makes the total.
    std::vector<DigitSet> combinations;
};

/// A constraint that says no more than a sum also derives from this.
class StatesSum {
public:
    virtual ~StatesSum() = default;
    [[nodiscard]] virtual Sum stated_sum() const = 0;
};

/// Counts solutions up to `cap`, if the rules are those of a plain 9x9 and some sums.
std::optional<Verdict> search_with_sums(const SolverRules& rules, const Grid& givens, int cap,
                                        Budget& budget);

}  // namespace gridpress::nine
