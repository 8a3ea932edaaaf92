#include "formats/row_lines.hpp"

#include <algorithm>
#include <utility>

#include "formats/text_layouts.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

/// Whether no word is longer than the numbers in a table of cages or sums.
bool has_only_short_words(std::string_view line) {
    const auto words = tokens_of(line, " \t|:");
    return std::all_of(words.begin(), words.end(),
                       [](std::string_view word) { return word.size() <= 2; });
}

/// Such as "10:15", or "2027-03-12" with a time or a number after it.
bool starts_with_date_or_time(std::string_view line) {
    const Strings words = words_of(line);
    if (words.empty() || words.size() > 3) {
        return false;
    }
    const auto parts = tokens_of(words.front(), ":");
    const auto is_short = [](std::string_view part) {
        return part.size() <= 2 && parse_whole(part);
    };
    const bool is_time =
        (parts.size() == 2 || parts.size() == 3) && std::ranges::all_of(parts, is_short);
    return is_time || (words.front().size() == 10 && is_number_or_date(words.front()));
}

}  // namespace

void RowLines::learn_from(const std::string& row) {
    if (row.find('-') != std::string::npos && !is_all(row, '-')) {
        dashed_row_length_ = row.size();
    }
}

bool RowLines::read(const Line& line) {
    if (const auto row = spreadsheet_row(line.text)) {
        read_sheet_row({*row, line.number});
        return true;
    }
    if (const auto row = bracketed_row(line.text)) {
        grids_.add_row({*row, line.number}, false);
        return true;
    }
    if (is_sdx_row(with_plain_frame(line.text)) && !has_only_short_words(line.text)) {
        refuse_candidates(line);
    }
    if (const auto row = drawn_row(line.text)) {
        return !is_dateline(line, *row) && read_drawn_row(line, *row);
    }
    // With spaces for blanks, a large grid's row may have too few cells to show its size.
    const std::string framed = with_plain_frame(line.text);
    const bool is_sparse_row =
        framed.find('|') != std::string::npos &&
        framed.find_first_not_of(" |0123456789ABCDEFG") == std::string::npos &&
        (grids_.is_in_frame() || framed.find_first_of(kDecimalDigits) != std::string::npos ||
         framed.find("    ") != std::string::npos);
    if (is_sparse_row) {
        grids_.add_framed_line({framed, line.number});
    }
    return is_sparse_row;
}

void RowLines::refuse_candidates(const Line& line) const {
    throw Error("this grid lists candidates, and does not say which of its digits are givens",
                "save the puzzle itself, or take each single digit as a given with "
                "--input-format sdx (in a job, `input_format: sdx`)",
                reading_.place(line.number));
}

void RowLines::read_sheet_row(const Line& row) {
    if (row.text.size() <= 30 || is_all(row.text, ' ')) {
        return grids_.add_sheet_row(row);
    }
    const bool has_trailing_separator = !size_with_cells(row.text.size()) && row.text.back() == ' ';
    const std::string cells =
        row.text.substr(0, row.text.size() - (has_trailing_separator ? 1 : 0));
    add_flat_grid_(cells, row.number, "CSV");
}

/// A time such as 12:34 could be a row, but then a row of its own width would follow it.
bool RowLines::is_dateline(const Line& line, const std::string& row) const {
    if (!grids_.is_between_grids() || !starts_with_date_or_time(line.text)) {
        return false;
    }
    const Strings ahead = next_lines(reading_.file(), 1);
    return !ahead.empty() && drawn_row(ahead.front()).value_or("").size() != row.size();
}

bool RowLines::read_drawn_row(const Line& line, const std::string& row) {
    const std::string framed = with_plain_frame(line.text);
    const bool has_upright = framed.find('|') != std::string::npos;
    const bool is_empty_row = framed.find_first_not_of(" |") == std::string::npos;
    const bool is_ruled_line =
        is_all(row, '-')
            ? row.empty() || row.size() != dashed_row_length_
            : !is_row_length(row.size()) && row.find_first_not_of("*_") == std::string::npos;
    if (is_ruled_line && !is_empty_row) {
        // Two ruled lines together are one frame's bottom and the next one's top.
        if (std::exchange(last_ruled_line_, line.number) == line.number - 1) {
            grids_.end_frame();
        }
        return true;
    }
    if (has_upright && row.size() <= kMaxSize) {
        grids_.add_framed_line({framed, line.number});
        return true;
    }
    expect_no_wide_grid(row.size(), reading_.file());
    const Strings words = words_of(framed);
    const bool has_long_number = words.size() >= 4 && row.size() > words.size() &&
                                 row.size() < 2 * words.size() && has_only_short_words(framed);
    if (has_long_number && (!is_row_length(row.size()) || row.find('.') == std::string::npos)) {
        return false;
    }
    if (row.size() > kMaxSize) {
        add_flat_grid_(row, line.number, kOneALine);
        return true;
    }
    grids_.end_frame();
    const bool may_be_title = is_number_or_date(line.text);
    const auto parts = tokens_of(row, ".-");
    const bool is_date = may_be_title && parts.size() == 3 &&
                         (row.size() == 10 || (parts[2].size() == 4 && parts[2].starts_with("20")));
    if ((row.size() < 4 || is_date) && grids_.is_between_grids()) {
        return false;
    }
    // A size such as "12 12" or "16x16" may head a grid.
    const auto sides = tokens_of(framed, " \txX");
    const bool is_size = sides.size() == 2 && sides[0] == sides[1] && sides[0].size() == 2;
    grids_.add_row({row, line.number}, may_be_title || is_size);
    strays_.note_puzzle_line();
    return true;
}

}  // namespace gridpress
