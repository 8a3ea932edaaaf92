#pragma once

#include "verify/plain_digits.hpp"

namespace gridpress::plain {

/// Every way that is left to fill a rule's cells, one after another, as option bits. They are in
/// the order of a dictionary.
using Fillings = std::vector<unsigned>;

/// Looks for two solutions with a SAT solver. That is slow to start, but it finishes the puzzles
/// that were built to defeat trial and error. `fillings` has an entry for each rule.
Verdict solve_by_clauses(const DigitRules& rules, const Options& options,
                         const std::vector<Fillings>& fillings);

}  // namespace gridpress::plain
