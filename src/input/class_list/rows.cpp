#include "input/class_list/rows.hpp"

#include <fmt/core.h>

namespace gridpress {

std::size_t usual_width(Rows rows) {
    std::vector<std::size_t> widths;
    for (const TableRow& row : rows) {
        widths.push_back(row.filled());
    }
    std::ranges::sort(widths);
    return widths.empty() ? 0 : widths[(widths.size() - 1) / 2];
}

void refuse_row(const std::string& cause, const TableRow& row, const std::string& file) {
    throw Error(
        fmt::format("{} (this row reads: {})", cause, row.excerpt()),
        "correct the list, or set `pupil_rows` (--pupil-rows) to the lines that hold pupils, "
        "such as 2-31",
        {file, row.line});
}

void refuse_columns(const std::string& cause, const TableRow& row, const std::string& file) {
    throw Error(
        fmt::format("{} (this row reads: {})", cause, row.excerpt()),
        "set `name_column` (--name-column) to its header or number, or to two such as [1, 2]",
        {file, row.line});
}

}  // namespace gridpress
