#pragma once

#include "verify/plain_digits.hpp"

/// The rules about neighbours, stated for the verifier. They share nothing with `RelatedPair`.
namespace gridpress {

/// One sort of mark, and what it says of its two digits.
struct PlainEdgeSort {
    std::string_view name;
    plain::Test holds;
};

/// Every two cells that follow each other in a row or a column.
std::vector<std::vector<int>> plain_neighbours(const plain::DigitRules& rules);

/// Adds a rule for each mark and, for each sort that is complete, for each pair with no mark.
void restate_edge_marks(const Puzzle& puzzle, const std::vector<PlainEdgeSort>& sorts,
                        plain::DigitRules& rules);

}  // namespace gridpress
