#pragma once

#include <functional>
#include <vector>

#include "model/puzzle.hpp"

/// The second solver. It restates the rules as plainly as it can and shares no solving code with
/// the engine, so that one mistake cannot fool both.
namespace gridpress::plain {

using Test = std::function<bool(const std::vector<int>& digits)>;

/// A rule over some cells: it is shown a digit for each and says yes or no.
struct Rule {
    std::vector<int> cells;
    Test holds;
    /// Shown the first few digits, it may say that nothing can follow them. It only saves time.
    Test could_hold;
    bool digits_differ = true;
};

/// Cells that add up to a number and may repeat. They can have too many fillings to list.
struct Total {
    std::vector<int> cells;
    int total = 0;
};

/// Bit d is set while a cell may hold digit d.
using Options = std::vector<unsigned>;

struct DigitRules {
    int size = 0;
    /// Each holds every digit once.
    std::vector<std::vector<int>> groups;
    std::vector<Rule> rules;
    std::vector<Total> totals;
};

/// The groups are rows, then columns, then boxes or, if there are any, `regions`.
DigitRules sudoku_rules(int size, const Grid& regions = {});

Options options_of(const Grid& givens, int size);
/// Strikes what the groups rule out at a glance. False if they cannot be filled.
bool narrow_by_groups(const DigitRules& rules, Options& options);

/// Past this, the SAT solver is the quicker way.
constexpr std::int64_t kMostSearchWork = 200'000'000;

/// Looks for two solutions by trial and error, and after `search_work` of that, by clauses.
Verdict solve_digits(const DigitRules& rules, const Grid& givens,
                     std::int64_t search_work = kMostSearchWork);

}  // namespace gridpress::plain
