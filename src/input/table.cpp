#include "input/table.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "input/csv.hpp"
#include "input/letters.hpp"

namespace gridpress {
namespace {

/// Scores a separator, first by the lines in the records that it divides, and then by the lines
/// that contain it.
std::pair<int, int> support_for(char separator, const std::string& text) {
    std::pair<int, int> support;
    for (const std::string& line : split(text, '\n')) {
        support.second += trimmed(line).find(separator) != std::string_view::npos ? 1 : 0;
    }
    TextFile file("", text, Legacy::Refuse);
    try {
        for (std::size_t count = 0; support.second > 0 && count < kMostTableRows; ++count) {
            const auto record = read_csv_record(file, separator);
            if (!record) {
                break;
            }
            const std::string cells = joined(record->fields, "\t");
            const bool divides = separator == '\t' ? trimmed(cells).find('\t') != std::string::npos
                                                   : record->fields.size() > 1;
            support.first += divides ? 1 + static_cast<int>(std::ranges::count(cells, '\n')) : 0;
        }
    } catch (const Error&) {
        // Correct quotes may seem to be left open when the wrong separator is tried.
        return support;
    }
    return support;
}

/// Tabs and semicolons win a tie, as names may hold commas.
char separator_of(const std::string& text) {
    char best = ',';
    std::pair<int, int> most;
    for (const char separator : {'\t', ';', ',', '|'}) {
        if (const auto support = support_for(separator, text); support > most) {
            most = support;
            best = separator;
        }
    }
    return best;
}

/// Such as `Ada Elm   Ben Oak`, but not `Ada   Elm`.
bool has_wide_gap(const std::string& cell) {
    const Strings runs = split(replaced(cell, "  ", "\t"), '\t');
    return std::ranges::count_if(runs, [](const std::string& run) {
               return std::ranges::count_if(words_of(run), has_letter) > 1;
           }) > 1;
}

}  // namespace

const std::string& TableRow::cell(std::size_t column) const {
    static const std::string nothing;
    return column < cells.size() ? cells[column] : nothing;
}

std::size_t TableRow::filled() const {
    return cells.size() - std::ranges::count_if(cells, &std::string::empty);
}

const std::string& TableRow::first_filled() const {
    return cell(std::find_if_not(cells.begin(), cells.end(), std::mem_fn(&std::string::empty)) -
                cells.begin());
}

std::string TableRow::excerpt() const {
    Strings parts = cells;
    std::erase(parts, "");
    return gridpress::excerpt(joined(parts, " | "));
}

void CellTable::add(TableRow row, const std::string& file) {
    if (row.cells.size() > kMostTableColumns) {
        throw Error(fmt::format("this row has more than the limit of {} cells", kMostTableColumns),
                    "remove the columns that are not needed", {file, row.line});
    }
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        std::string& cell = row.cells[column];
        if (trimmed(cell).find('\n') != std::string_view::npos) {
            row.broken.push_back(column);
        }
        if (has_wide_gap(cell)) {
            row.gapped.push_back(column);
        }
        cell = cell.empty() ? cell : tidied(cell);
    }
    if (row.filled() == 0) {
        return;
    }
    if (rows.size() == kMostTableRows) {
        throw Error(fmt::format("the list has more than the limit of {} rows", kMostTableRows),
                    "split the list", {file, row.line});
    }
    rows.push_back(std::move(row));
}

CellTable read_text_table(const std::string& file, const std::string& text) {
    // Excel takes a first line such as `sep=;` as an instruction.
    constexpr std::string_view kHint = "sep=";
    const bool has_hint = text.starts_with(kHint) && text.size() > kHint.size() &&
                          std::string_view("\t;,|").find(text[kHint.size()]) != std::string::npos;
    CellTable table{.separator = has_hint ? text[kHint.size()] : separator_of(text)};
    TextFile lines(file, text, Legacy::Refuse);
    while (auto record = read_csv_record(lines, table.separator)) {
        if (!has_hint || record->line > 1) {
            table.add({std::move(record->fields), record->line}, file);
        }
    }
    return table;
}

}  // namespace gridpress
