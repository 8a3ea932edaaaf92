#include "formats/grid_rows.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kMostWaitingRows = 200'000;

void add_waiting_row(std::vector<Line>& rows, const Line& row) {
    if (rows.size() == kMostWaitingRows) {
        throw Error(fmt::format("more than the limit of {} rows without a break", kMostWaitingRows),
                    "split the file");
    }
    rows.push_back(row);
}

std::string cells_of_rows(const std::vector<Line>& rows) {
    std::string cells;
    for (const Line& row : rows) {
        cells += row.text;
    }
    return cells;
}

}  // namespace

void expect_like_first(const Line& row, const Line& first, const Reading& reading) {
    if (row.text.size() != first.text.size()) {
        throw Error(fmt::format("this row has {} cells, but the grid's first has {}",
                                row.text.size(), first.text.size()),
                    "mark every empty cell, with `.` or 0", reading.place(row.number));
    }
}

void GridRows::add_sheet_row(const Line& row) {
    end_frame();
    add_waiting_row(sheet_, row);
}

void GridRows::add_framed_line(const Line& line) {
    end_sheet();
    add_waiting_row(framed_, line);
}

void GridRows::add_row(const Line& row, bool may_be_title) {
    end_sheet();
    end_frame();
    gather(row, format_);
    first_may_be_title_ = may_be_title && rows_.size() == 1;
}

void GridRows::end_frame() {
    if (framed_.empty()) {
        return;
    }
    const std::vector<Line> lines = std::exchange(framed_, {});
    std::vector<Line> rows;
    for (const Line& line : lines) {
        std::string row =
            drawn_row(line.text).value_or(joined(words_of(replaced(line.text, "|", " ")), ""));
        if (!row.empty()) {
            rows.push_back({std::move(row), line.number});
        }
    }
    // If a frame has a mark for its blanks, spaces are not blanks. A 0 proves nothing, as it might
    // be a digit.
    const std::string cells = cells_of_rows(rows);
    const bool marks_blanks =
        cells.find_first_of(".xX-_*") != std::string::npos ||
        std::count(cells.begin(), cells.end(), '0') > (lines.size() >= 12 ? kMaxSize : 0);
    const auto spaced = marks_blanks ? std::nullopt : rows_of_spaced_frame(lines);
    for (const Line& row : spaced ? *spaced : rows) {
        gather(row, "grids in frames");
    }
}

void GridRows::end_sheet() {
    if (!sheet_.empty()) {
        for (const Line& row : rows_of_sheet(std::exchange(sheet_, {}), reading_)) {
            gather(row, "grids from a spreadsheet");
        }
    }
}

void GridRows::gather(const Line& row, std::string_view format) {
    const std::size_t length = row.text.size();
    if (std::exchange(first_may_be_title_, false) && rows_[0].text.size() != length &&
        is_row_length(length)) {
        title_ = rows_[0];
        rows_.clear();
    }
    if (!rows_.empty() && length != rows_[0].text.size() && is_table_of_clues(rows_)) {
        refuse_table(rows_[0].number);
        rows_.clear();
    }
    rows_.push_back(row);
    expect_like_first(row, rows_[0], reading_);
    if (rows_.size() == length) {
        add_grid(std::exchange(rows_, {}), format);
    }
}

/// A digit appears at most once in each row. A table with twice that many is not even a misprinted
/// puzzle.
bool GridRows::is_table_of_clues(const std::vector<Line>& rows) const {
    const std::string cells = cells_of_rows(rows);
    const auto is_too_common = [&](char symbol) {
        const std::size_t count = std::count(cells.begin(), cells.end(), symbol);
        return count > rows.size() + std::min<std::size_t>(rows.size(), 3);
    };
    constexpr std::string_view kSymbols = "123456789ABCDEFG";
    std::size_t like_left = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        like_left += cells[i] == cells[i - 1] ? 1 : 0;
    }
    const bool starts_map = cells.size() >= 8 && like_left * 3 > cells.size() &&
                            std::none_of(cells.begin(), cells.end(), [](char symbol) {
                                return symbol == ' ' || is_blank_mark(symbol);
                            });
    return is_map_of_areas(cells) ||
           (last_size_ > 0 &&
            (starts_map || std::any_of(kSymbols.begin(), kSymbols.end(), is_too_common)));
}

void GridRows::refuse_table(int line) const {
    if (!reading_.options().as_classic) {
        at_place(reading_.place(line), refuse_second_table);
    }
}

void GridRows::add_grid(const std::vector<Line>& rows, std::string_view format) {
    title_.reset();
    const int line = rows[0].number;
    if (is_table_of_clues(rows)) {
        return refuse_table(line);
    }
    const Puzzle puzzle =
        at_place(reading_.place(line), [&] { return classic_from(cells_of_rows(rows), zero_); });
    note_puzzle(puzzle);
    puzzles_.add(puzzle, line, format);
}

void GridRows::finish() {
    end_sheet();
    end_frame();
    if (rows_.empty()) {
        return;
    }
    if (is_table_of_clues(rows_)) {
        refuse_table(rows_[0].number);
        rows_.clear();
        first_may_be_title_ = false;
        return;
    }
    const Line& blamed = title_ ? *title_ : rows_[0];
    const bool is_number = blamed.text.find_first_not_of(kDecimalDigits) == std::string::npos;
    if (rows_.size() == 1 && blamed.text.size() == kMaxSize && is_number) {
        throw Error(
            "this number of 16 digits is no 4x4 puzzle, so it may be an id or a puzzle that "
            "was cut short",
            "correct it, or put # before the line", reading_.place(blamed.number));
    }
    if (rows_.size() * 2 == rows_[0].text.size() && is_row_length(rows_.size())) {
        throw Error(fmt::format("the grid that starts here has {} rows of {} cells, so it is cut "
                                "short or is two grids side by side",
                                rows_.size(), rows_[0].text.size()),
                    "add the missing rows, or put each grid below the one before",
                    reading_.place(rows_[0].number));
    }
    if (title_ || rows_.size() == 1) {
        throw Error(fmt::format("this line has {} cells, which makes neither a puzzle nor a "
                                "row of a whole grid",
                                blamed.text.size()),
                    "mark every empty cell, with `.` or 0; put # before a title",
                    reading_.place(blamed.number));
    }
    throw Error(fmt::format("the grid that starts here stops after {} of its {} rows", rows_.size(),
                            rows_[0].text.size()),
                "look for a missing row, or a letter in place of a digit",
                reading_.place(blamed.number));
}

}  // namespace gridpress
