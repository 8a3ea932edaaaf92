// A grid that a spreadsheet saved, with a cell a field.
#include <algorithm>

#include <fmt/core.h>

#include "formats/grid_rows.hpp"

namespace gridpress {
namespace {

bool is_empty_row(const Line& row) {
    return is_all(row.text, ' ');
}

/// Drops the empty columns that a spreadsheet left on either side of a grid.
void trim_columns(std::vector<Line>& rows) {
    std::size_t width = 0;
    for (const Line& row : rows) {
        if (!is_all(row.text, ' ')) {
            width = std::max(width, row.text.size());
        }
    }
    const auto empty_column = [&](std::size_t column) {
        return std::all_of(rows.begin(), rows.end(), [&](const Line& row) {
            return column >= row.text.size() || row.text[column] == ' ';
        });
    };
    // A trailing separator makes a row of 8 look like one of 9, so the rows are counted too.
    const auto fits = [&](std::size_t length) {
        return is_row_length(length) && rows.size() >= length;
    };
    std::size_t first = 0;
    while (!fits(width) && width > 4 && empty_column(width - 1)) {
        --width;
    }
    while (!fits(width - first) && width - first > 4 && empty_column(first)) {
        ++first;
    }
    for (Line& row : rows) {
        if (is_all(row.text, ' ')) {
            row.text.resize(width, ' ');
        }
        row.text = row.text.substr(std::min(first, row.text.size()), width - first);
    }
}

/// Drops the empty rows between grids. Gives nothing unless each grid starts and ends with a row
/// that is not empty, which leaves no doubt about the empty rows inside it.
std::optional<std::vector<Line>> without_gaps(const std::vector<Line>& rows, std::ptrdiff_t size) {
    std::vector<Line> kept;
    auto start = std::ranges::find_if_not(rows, is_empty_row);
    while (start != rows.end()) {
        if (rows.end() - start < size || is_empty_row(start[size - 1])) {
            return std::nullopt;
        }
        kept.insert(kept.end(), start, start + size);
        start = std::find_if_not(start + size, rows.end(), is_empty_row);
    }
    return kept;
}

}  // namespace

std::vector<Line> rows_of_sheet(std::vector<Line> rows, const Reading& reading) {
    if (std::all_of(rows.begin(), rows.end(), is_empty_row)) {
        return {};
    }
    trim_columns(rows);
    const std::size_t size = std::max<std::size_t>(1, rows[0].text.size());
    for (const Line& row : rows) {
        expect_like_first(row, rows[0], reading);
    }
    // An empty row may be a row of the grid or a gap, and only the count can tell.
    const int first_line = rows[0].number;
    const std::size_t filled = rows.size() - std::count_if(rows.begin(), rows.end(), is_empty_row);
    if (filled % size == 0) {
        std::erase_if(rows, is_empty_row);
    }
    if (rows.size() % size != 0) {
        rows = without_gaps(rows, static_cast<std::ptrdiff_t>(size)).value_or(rows);
    }
    if (rows.size() % size != 0 || !is_row_length(size)) {
        throw Error(
            fmt::format("the grid that starts here has {} rows of {} cells", rows.size(), size),
            "save just the grid, and write 0 in a cell of any row that is empty",
            reading.place(first_line));
    }
    return rows;
}

}  // namespace gridpress
