#pragma once

#include <functional>
#include <vector>

#include "model/puzzle.hpp"

/// The second solver. It restates the rules as plainly as it can and shares no solving code with
/// the engine, so that one mistake cannot fool both.
namespace gridpress::plain {

/// A rule over cells that all hold different digits: it is shown a full set and says yes or no.
struct Rule {
    std::vector<int> cells;
    std::function<bool(const std::vector<int>& digits)> holds;
};

struct DigitRules {
    int size = 0;
    /// Each holds every digit once.
    std::vector<std::vector<int>> groups;
    std::vector<Rule> rules;
};

/// Rows, then columns, then boxes.
DigitRules sudoku_rules(int size);

/// Looks for two solutions.
Verdict solve_digits(const DigitRules& rules, const Grid& givens);

}  // namespace gridpress::plain
