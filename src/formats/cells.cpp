#include "formats/cells.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/record.hpp"

namespace gridpress {
namespace {

[[noreturn]] void refuse_cell_count(std::string_view cells) {
    const std::size_t count = character_count(cells);
    const std::string cause = fmt::format("this puzzle has {} cells", count);
    if (count == 369 || count == 441) {
        throw Error(cause + ", as a samurai has",
                    "put each samurai alone on its line, in a file with no other kind");
    }
    if (count == 625) {
        throw Error(cause + ", as a 25x25 has, and the largest size is 16x16",
                    "leave the puzzle out");
    }
    std::string hint = "a 9x9 has 81 (other sizes: 16, 36, 64, 144, 256)";
    const bool is_number = cells.find_first_not_of(kDecimalDigits) == std::string_view::npos &&
                           !cells.starts_with('0') && cells.find('0') != std::string_view::npos;
    if (count < 81) {
        hint += "; the line may have been cut short";
    }
    // Few puzzles start with more blanks than this.
    constexpr std::size_t kMostLeadingZeros = 18;
    if (is_number && count < 81 && (count + kMostLeadingZeros >= 81 || count < 36)) {
        hint += ", or a spreadsheet may have dropped its leading zeros";
    }
    throw Error(cause, hint);
}

bool zeros_repeat_in_a_line(std::string_view cells, int size) {
    std::vector<bool> seen(2 * static_cast<std::size_t>(size));
    for (auto at = cells.find('0'); at != std::string_view::npos; at = cells.find('0', at + 1)) {
        for (const std::size_t line : {at / size, size + at % size}) {
            if (seen[line]) {
                return true;
            }
            seen[line] = true;
        }
    }
    return false;
}

bool counts_from_zero(std::string_view cells, int size) {
    if (cells.find('0') == std::string_view::npos || !is_ascii(cells)) {
        return false;
    }
    const bool is_large = size > 9;
    const auto has = [&](auto test) { return std::any_of(cells.begin(), cells.end(), test); };
    const auto is_top_digit = [&](char symbol) { return symbol_digit(symbol) == size; };
    if (!is_large && has(is_top_digit)) {
        return false;
    }
    // In a small spreadsheet, a 0 often stands in an empty row to keep it from being dropped.
    const bool has_other_blanks = has([&](char symbol) {
        return symbol != '0' && (is_blank_mark(symbol) || (is_large && symbol == ' '));
    });
    const bool zeros_repeat = zeros_repeat_in_a_line(cells, size);
    if (is_large && !zeros_repeat && !has(is_top_digit)) {
        return true;
    }
    if (!has_other_blanks || (zeros_repeat && (!is_large || has(is_top_digit)))) {
        return false;
    }
    throw Error("this grid has both 0 and another mark for a blank, so 0 may be a digit",
                fmt::format("say --input-format zero-based if its digits are 0 to {}, or "
                            "--input-format grids if 0 is a blank (in a job, `input_format`)",
                            digit_symbol(size - 1)));
}

}  // namespace

bool is_blank_mark(char symbol) {
    return symbol == '.' || symbol == '0' || symbol == 'x' || symbol == 'X' || symbol == '-' ||
           symbol == '_' || symbol == '*';
}

bool is_small_cell(char symbol) {
    return (symbol >= '0' && symbol <= '9') || is_blank_mark(symbol);
}

bool is_cell_symbol(char symbol) {
    return symbol_digit(symbol).has_value() || is_blank_mark(symbol);
}

bool is_row_length(std::size_t length) {
    return length <= kMaxSize && box_shape(static_cast<int>(length)).has_value();
}

std::optional<int> size_with_cells(std::size_t count) {
    for (int size = 4; size <= kMaxSize; ++size) {
        if (count == static_cast<std::size_t>(size) * size && box_shape(size)) {
            return size;
        }
    }
    return std::nullopt;
}

std::optional<char> cell_in(std::string_view field) {
    // A column with blanks is often saved as 5.0.
    if (field.size() > 2 && field.ends_with(".0") &&
        parse_whole(field.substr(0, field.size() - 2))) {
        field.remove_suffix(2);
    }
    if (field.size() == 1 && is_cell_symbol(field[0])) {
        return field[0];
    }
    // A large grid may give every cell two places, as in `07` and `..`.
    if (field.size() == 2 && ((field[0] == '0' && parse_whole(field)) ||
                              (is_blank_mark(field[0]) && field[0] == field[1]))) {
        return field[1];
    }
    const auto number = field.size() == 2 ? parse_whole(field) : std::nullopt;
    if (number && *number >= 10 && *number <= kMaxSize) {
        return digit_symbol(static_cast<Digit>(*number));
    }
    return std::nullopt;
}

std::vector<std::string_view> tokens_of(std::string_view text, std::string_view separators) {
    std::array<bool, 256> separates{};
    for (const unsigned char separator : separators) {
        separates[separator] = true;
    }
    const auto is_separator = [&](unsigned char letter) { return separates[letter]; };
    std::vector<std::string_view> tokens;
    for (const auto* at = text.begin(); at != text.end();) {
        const auto* start = std::find_if_not(at, text.end(), is_separator);
        at = std::find_if(start, text.end(), is_separator);
        if (at != start) {
            tokens.emplace_back(start, at);
        }
    }
    return tokens;
}

std::optional<std::string> listed_cells(std::string_view text) {
    const std::string marked = replaced(replaced(text, "\"\"", " . "), "''", " . ");
    const auto tokens = tokens_of(marked, " \t\r\n,;|/[](){}\"'");
    const auto is_row = [&](std::string_view token) {
        return token.size() == tokens.size() &&
               std::all_of(token.begin(), token.end(), is_cell_symbol);
    };
    const bool lists_rows = tokens.size() >= 4 && std::all_of(tokens.begin(), tokens.end(), is_row);
    std::string cells;
    for (const std::string_view token : tokens) {
        if (lists_rows) {
            cells += token;
        } else if (token == "null" || token == "None") {
            cells += '.';
        } else if (const auto cell = cell_in(token)) {
            cells += *cell;
        } else {
            return std::nullopt;
        }
    }
    return cells;
}

Puzzle classic_from(std::string_view cells, Zero zero) {
    const auto size = size_with_cells(character_count(cells));
    if (!size) {
        refuse_cell_count(cells);
    }
    const bool from_zero =
        zero == Zero::FirstDigit || (zero == Zero::ByContent && counts_from_zero(cells, *size));
    std::string text(cells);
    for (char& symbol : text) {
        const auto digit = symbol_digit(symbol);
        if (!digit) {
            symbol = is_blank_mark(symbol) || symbol == ' ' ? '.' : symbol;
        } else if (from_zero && symbol != '.') {
            if (*digit >= *size) {
                throw Error(fmt::format("this grid has {}, but its digits are 0 to {}", symbol,
                                        digit_symbol(*size - 1)),
                            "correct it, or read the file without --input-format zero-based");
            }
            symbol = digit_symbol(*digit + 1);
        }
    }
    return {.kind = std::string(kClassic),
            .size = *size,
            .givens = parse_grid(text, *size, "the puzzle")};
}

Puzzle classic_from(std::string_view cells, std::string_view solution, Zero zero) {
    const auto size = size_with_cells(solution.size());
    if (zero == Zero::ByContent && size && counts_from_zero(solution, *size)) {
        zero = Zero::FirstDigit;
    }
    Puzzle puzzle = classic_from(cells, zero);
    puzzle.solution = classic_from(solution, zero).givens;
    return puzzle;
}

bool is_map_of_areas(std::string_view cells) {
    const auto size = size_with_cells(cells.size());
    // Labels may count from 0, but then there are too few zeros for them to be blanks.
    if (!size || cells.find_first_of(".*_- ") != std::string_view::npos ||
        std::count(cells.begin(), cells.end(), '0') > *size) {
        return false;
    }
    // A symbol that fills much of the table is some other mark for a blank.
    std::array<std::size_t, 256> counts{};
    for (const unsigned char symbol : cells) {
        if (++counts[symbol] * 5 > cells.size() * 2) {
            return false;
        }
    }
    std::size_t like_a_neighbour = 0;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const bool like_left = cell % *size > 0 && cells[cell] == cells[cell - 1];
        const bool like_above =
            std::cmp_greater_equal(cell, *size) && cells[cell] == cells[cell - *size];
        like_a_neighbour += !is_blank_mark(cells[cell]) && (like_left || like_above) ? 1 : 0;
    }
    return like_a_neighbour * 3 >= cells.size();
}

}  // namespace gridpress
