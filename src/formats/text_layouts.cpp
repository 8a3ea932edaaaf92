#include "formats/text_layouts.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

bool is_piece_of_puzzle(std::string_view field) {
    return !field.empty() && std::ranges::all_of(field, is_cell_symbol);
}

/// The number of cells in a line of letters and blanks, or 0 if it could not be a row or a whole
/// grid that has letters for its digits.
std::size_t count_lettered_cells(std::string_view line) {
    std::string text(line);
    std::set<char> letters;
    std::size_t letter_count = 0;
    for (char& symbol : text) {
        if (symbol >= '1' && symbol <= '9') {
            return 0;
        }
        if ((symbol >= 'A' && symbol <= 'P') || (symbol >= 'a' && symbol <= 'p')) {
            letters.insert(std::exchange(symbol, '1'));
            ++letter_count;
        }
    }
    const std::size_t cells = spreadsheet_row(text).value_or(drawn_row(text).value_or("")).size();
    const bool is_row = is_row_length(cells) && letters.size() == letter_count;
    const bool is_grid = size_with_cells(cells) && cells >= 81;
    return (is_row || is_grid) && letter_count > 0 && letter_count < cells ? cells : 0;
}

}  // namespace

void expect_no_wide_grid(std::size_t width, TextFile& file) {
    constexpr std::size_t kSamuraiWidth = 21;
    if (width != 18 && width != kSamuraiWidth && width != 25 && width != 27) {
        return;
    }
    std::vector<std::size_t> widths;
    for (const std::string& line : next_lines(file, 16)) {
        if (line.find_first_of("123456789.") != std::string::npos) {
            widths.push_back(drawn_row(line).value_or("").size());
        }
    }
    if (widths.empty() || widths.front() != width) {
        return;
    }
    if (width == 25) {
        throw Error("this grid is 25 cells wide, and the largest size is 16x16",
                    "leave the puzzle out");
    }
    // The top rows of a samurai have a gap between two grids, which the middle grid then fills.
    if (std::ranges::count(widths, kSamuraiWidth) > 0) {
        throw Error(
            "this looks like a samurai, but its rows are not those of one",
            "write its 21 rows with `.` or `0` for each empty cell, in a file with no other kind");
    }
    throw Error(fmt::format("{} grids stand side by side here", width / 9),
                "put each grid below the one before");
}

void expect_no_wrapped_puzzle(std::string_view line, TextFile& file) {
    const auto fields = tokens_of(line, kFieldSeparators);
    // A shorter piece could be a row.
    if (fields.empty() || fields.back().size() <= kMaxSize || !is_piece_of_puzzle(fields.back()) ||
        (is_whole_grid(fields.back()) && fields.back().size() != 64)) {
        return;
    }
    std::size_t cells = fields.back().size();
    int lines = 1;
    for (const std::string& next : next_lines(file, 4)) {
        const auto pieces = tokens_of(next, kFieldSeparators);
        if (pieces.empty() || !is_piece_of_puzzle(pieces[0]) || pieces[0].size() > line.size() ||
            (is_whole_grid(fields.back()) && is_whole_grid(pieces[0]))) {
            return;
        }
        cells += pieces[0].size();
        ++lines;
        if (size_with_cells(cells) && cells >= 81) {
            throw Error(fmt::format("this puzzle has been wrapped over {} lines", lines),
                        "join them into one line");
        }
    }
}

void expect_no_grid_of_letters(std::string_view line, bool is_in_grid, TextFile& file) {
    const std::size_t cells = count_lettered_cells(line);
    const auto is_alike = [&](const std::string& next) {
        return count_lettered_cells(next) == cells;
    };
    if (cells > kMaxSize || (cells > 4 && is_in_grid) ||
        (cells > 4 && std::ranges::any_of(next_lines(file, 2), is_alike))) {
        throw Error("this grid has letters for all its digits, such as A to P",
                    "write its digits as 1 to 9 and A to G, or as 1 to 16");
    }
}

}  // namespace gridpress
