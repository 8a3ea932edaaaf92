#include "formats/line_puzzle.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/reading.hpp"
#include "formats/remarks.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

using LineFields = std::vector<std::string_view>;

bool is_mangled_number(std::string_view field) {
    const std::size_t mark = field.find_first_of("eE");
    if (mark == std::string_view::npos || !parse_decimal(field.substr(0, mark))) {
        return false;
    }
    return field.substr(mark + 1).starts_with('+') &&
           parse_whole(field.substr(mark + 2)).value_or(0) >= 10;
}

bool has_blank(std::string_view grid) {
    // If each row has one 0, it is a digit of a grid that uses 0 to F, and not a blank.
    const auto zeros = std::count(grid.begin(), grid.end(), '0');
    const bool zero_is_digit = grid.size() > 81 && zeros == size_with_cells(grid.size());
    return std::count_if(grid.begin(), grid.end(), is_blank_mark) > (zero_is_digit ? zeros : 0);
}

/// Whether a field is a puzzle that has lost or gained cells, beside the line's best whole grid.
bool is_damaged_beside(std::string_view field, std::string_view grid) {
    if (has_blank(grid)) {
        // A long id may stand beside a puzzle, but not one of nearly its length.
        return resembles_grid(field) && field.size() * 4 > grid.size() * 3;
    }
    // A solution stands beside its puzzle, so there must be one.
    const bool is_small_grid = grid.size() == kMaxSize && field.size() >= 7 &&
                               field.find_first_not_of(".01234") == std::string_view::npos;
    return is_small_grid || resembles_grid(field);
}

/// A 9x9 that is cut after 36 or 64 cells has the length of a smaller puzzle.
void expect_not_cut_short(std::string_view field) {
    const int size = size_with_cells(field.size()).value_or(9);
    const auto is_too_high = [&](char symbol) { return symbol > '0' + size && symbol <= '9'; };
    if (size < 9 && std::ranges::count_if(field, is_too_high) > (size == 8 ? 0 : 1)) {
        throw Error(fmt::format("this puzzle has {} cells, but digits above {}, so it may be a 9x9 "
                                "that was cut short",
                                field.size(), size),
                    "copy the whole line again; a 9x9 has 81 cells");
    }
}

void expect_no_clues_beside(const LineFields& others, const Puzzle& puzzle,
                            const Notation& notation, const ReadOptions& options) {
    int numbers = 0;
    for (const std::string_view field : others) {
        if (field.size() == puzzle.givens.size() && is_map_of_areas(field)) {
            refuse_second_table();
        }
        numbers += field.size() <= 3 && parse_whole(field) ? 1 : 0;
    }

    if (puzzle.solution.empty() && numbers >= 2 * puzzle.size && puzzle.size > 4 &&
        !notation.has_header && !options.ignore_remarks) {
        refuse_remark("the " + std::to_string(numbers) +
                      " numbers beside this puzzle may be the clues of a variant");
    }
}

/// The digits of a number, without the points, the `.0` or the wide forms that a spreadsheet gave
/// it.
std::string plain_digits(std::string_view field) {
    std::string digits =
        replaced(field.substr(0, field.size() - (field.ends_with(".0") ? 2 : 0)), ".", "");
    const Strings wide = is_ascii(field) ? Strings() : characters_of("０１２３４５６７８９");
    for (std::size_t digit = 0; digit < wide.size(); ++digit) {
        digits = replaced(digits, wide[digit], std::to_string(digit));
    }
    return digits;
}

/// A solution that a spreadsheet has formatted as a number, perhaps in groups of three digits.
/// Empty if the fields hold none.
std::string formatted_solution(const LineFields& fields, std::size_t cells) {
    std::string digits;
    for (const std::string_view field : fields) {
        if (field.size() == 3 && parse_whole(field) && digits.size() % 3 == cells % 3) {
            digits += field;
        } else {
            digits = plain_digits(field);
        }
        if (digits.size() == cells && is_whole_grid(digits) && !has_blank(digits)) {
            return digits;
        }
    }
    return {};
}

/// A spreadsheet's sum of a column of grids has as many digits as a grid, but is not a valid one.
bool is_total_row(const LineFields& others, std::string_view grid) {
    const auto is_too_common = [&](char digit) {
        return digit > '0' &&
               std::count(grid.begin(), grid.end(), digit) > size_with_cells(grid.size());
    };
    const std::string label = others.empty() ? "" : lowered(others.front());
    return (label.starts_with("tot") || label.starts_with("sum") || label.starts_with("som")) &&
           std::any_of(grid.begin(), grid.end(), is_too_common);
}

}  // namespace

std::optional<Puzzle> puzzle_in_line(std::string_view line, const Notation& notation,
                                     const ReadOptions& options) {
    LineFields grids;
    LineFields others;
    for (const std::string_view field : tokens_of(line, kFieldSeparators)) {
        const bool is_row = notation.sixteen_is_a_row && field.size() == kMaxSize;
        if (!is_row && is_whole_grid(field) && !is_map_of_areas(field)) {
            grids.push_back(field);
        } else if (is_mangled_number(field)) {
            throw Error("a spreadsheet has turned this puzzle into the number " + excerpt(field) +
                            ", and its digits are lost",
                        "format the column as text, paste the puzzles in again and save");
        } else {
            others.push_back(field);
        }
    }
    const auto rank = [](std::string_view grid) { return std::pair(grid.size(), has_blank(grid)); };
    std::stable_sort(grids.begin(), grids.end(),
                     [&](auto one, auto other) { return rank(one) > rank(other); });
    for (const std::string_view field : others) {
        const bool is_damaged =
            grids.empty() ? resembles_grid(field) : is_damaged_beside(field, grids[0]);
        if (is_damaged && !is_map_of_areas(field)) {
            expect_not_cut_short(field);
            // This throws, and says what is wrong with the field.
            return classic_from(field, notation.zero);
        }
    }
    if (grids.empty()) {
        return std::nullopt;
    }
    for (std::size_t i = 1; i < grids.size(); ++i) {
        // A shorter field of digits may be an id.
        const bool is_like_first = grids[i].size() == grids[0].size();
        if (is_like_first ? has_blank(grids[i]) : grids[i].find('.') != std::string_view::npos) {
            refuse_two_puzzles();
        }
    }
    if (is_total_row(others, grids[0])) {
        throw Error("this row is a spreadsheet's total, not a puzzle", "remove the row");
    }
    const bool has_solution = grids.size() > 1 && grids[1].size() == grids[0].size();
    const std::string solution =
        has_solution ? std::string(grids[1]) : formatted_solution(others, grids[0].size());
    Puzzle puzzle = solution.empty() ? classic_from(grids[0], notation.zero)
                                     : classic_from(grids[0], solution, notation.zero);
    if (!options.as_classic) {
        expect_no_clues_beside(others, puzzle, notation, options);
    }
    return puzzle;
}

}  // namespace gridpress
