#pragma once

#include <algorithm>
#include <span>

#include "input/table.hpp"

namespace gridpress {

using Rows = std::span<const TableRow>;

/// Whether more than half of the filled cells of a column pass the test.
template <typename Test>
bool most_cells(Rows rows, std::size_t column, Test test) {
    int balance = 0;
    for (const TableRow& row : rows) {
        if (!row.cell(column).empty()) {
            balance += test(row.cell(column)) ? 1 : -1;
        }
    }
    return balance > 0;
}

inline bool has_several_words(const std::string& text) {
    return text.find(' ') != std::string::npos;
}

/// The number of filled cells in the middle row, when the rows are ordered by that number.
std::size_t usual_width(Rows rows);

/// Both functions throw an Error at the row's line. Its hint names the key with which the user can
/// say what was meant.
[[noreturn]] void refuse_row(const std::string& cause, const TableRow& row,
                             const std::string& file);
[[noreturn]] void refuse_columns(const std::string& cause, const TableRow& row,
                                 const std::string& file);

}  // namespace gridpress
