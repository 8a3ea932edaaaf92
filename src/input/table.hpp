#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/strings.hpp"

namespace gridpress {

constexpr std::size_t kMostTableRows = 10'000;
constexpr std::size_t kMostTableColumns = 1000;

struct TableRow {
    /// Each cell's text has been through `tidied`.
    Strings cells;
    /// The line of a text file that the row starts on, or its number in a workbook.
    int line = 0;
    bool is_hidden = false;
    /// The columns whose cells held several lines.
    std::vector<std::size_t> broken;
    /// The columns whose cells held runs of several words, with a wide gap between the runs.
    std::vector<std::size_t> gapped;
    /// By column, the text of a merged cell that reaches down into this row.
    std::map<std::size_t, std::string> merged;

    /// Returns an empty text for a column past the row's end.
    [[nodiscard]] const std::string& cell(std::size_t column) const;
    [[nodiscard]] std::size_t filled() const;
    [[nodiscard]] const std::string& first_filled() const;
    /// Returns the row's filled cells, short enough to quote in a message.
    [[nodiscard]] std::string excerpt() const;
};

/// A CSV file or one tab of a workbook, without its empty rows.
struct CellTable {
    std::vector<TableRow> rows;
    /// Empty for a text file.
    std::string tab;
    bool is_hidden = false;
    /// Zero for a workbook.
    char separator = 0;

    /// Leaves out an empty row, and throws past the limits of rows and columns.
    void add(TableRow row, const std::string& file);
};

/// Takes UTF-8 text with tabs, semicolons, commas or bars between its cells, or one cell a line.
CellTable read_text_table(const std::string& file, const std::string& text);

}  // namespace gridpress
