#include "formats/text_lines.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/reading.hpp"
#include "formats/remarks.hpp"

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

/// The position after the bracket that closes the one at `start`, if the line has it.
std::size_t end_of_list(std::string_view line, std::size_t start) {
    int depth = 0;
    for (std::size_t i = start; i < line.size(); ++i) {
        depth += line[i] == '[' ? 1 : line[i] == ']' ? -1 : 0;
        if (depth == 0) {
            return i + 1;
        }
    }
    return std::string_view::npos;
}

/// DOS drew frames with the bytes B3 to DA, which Windows-1252 reads as `³`, `º`, `Ä` and so on.
std::string with_dos_frame_redrawn(const std::string& line) {
    const Strings characters = characters_of(line);
    const bool has_frame =
        std::ranges::count(characters, "³") + std::ranges::count(characters, "º") >= 2 ||
        line.find("ÄÄ") != std::string::npos || line.find("ÍÍ") != std::string::npos;
    std::string text;
    for (const std::string& character : characters) {
        if (character == "³" || character == "º") {
            text += '|';
        } else if (character >= "³" && character <= "Ú") {
            text += '=';
        } else {
            text += character == "ú" || character == "ù" ? "." : character;
        }
    }
    const auto is_drawn = [](char symbol) {
        return is_cell_symbol(symbol) || symbol == ' ' || symbol == '|' || symbol == '=';
    };
    return has_frame && std::ranges::all_of(text, is_drawn) ? text : line;
}

}  // namespace

std::string plain_line(std::string line) {
    if (!is_ascii(line)) {
        // A word processor makes one character of three dots.
        line = with_dos_frame_redrawn(replaced(with_plain_spaces(std::move(line)), "…", "..."));
    }
    std::size_t start = 0;
    while (std::string_view(line).substr(start).starts_with('>')) {
        start += std::string_view(line).substr(start).starts_with("> ") ? 2 : 1;
    }
    return std::move(line.erase(0, start));
}

Strings next_lines(TextFile& file, std::size_t count) {
    Strings lines;
    // The file may have read further ahead than it is asked to.
    for (const Line& line : file.peek(count)) {
        if (lines.size() == count) {
            break;
        }
        lines.push_back(plain_line(line.text));
    }
    return lines;
}

std::string_view spreadsheet_error_in(std::string_view line) {
    if (line.find('#') == std::string_view::npos) {
        return {};
    }
    constexpr std::string_view kEdges = ",;\t\"";
    for (const std::string_view error :
         {"#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"}) {
        const std::size_t start = line.find(error);
        if (start != std::string_view::npos &&
            (start == 0 || kEdges.find(line[start - 1]) != std::string_view::npos)) {
            return error;
        }
    }
    return {};
}

bool is_comment(std::string_view line) {
    if (!line.starts_with('#')) {
        return line.starts_with("//");
    }
    const std::size_t end = line.find_first_not_of(kDecimalDigits, 1);
    if (end == 1 || end == std::string_view::npos) {
        return true;
    }
    if (std::string_view(",;\t").find(line[end]) != std::string_view::npos) {
        return false;
    }
    // If many digits follow the #, the line is a puzzle that was commented out.
    const LineFields fields = tokens_of(line, kFieldSeparators);
    const auto is_grid = [](auto field) { return is_whole_grid(field) || resembles_grid(field); };
    return fields[0].size() > 8 || std::none_of(fields.begin(), fields.end(), is_grid);
}

std::string_view without_comment(std::string_view line) {
    std::size_t end = line.find("//");
    // In a row of CSV, "#12" may be the puzzle's number and "http://" its source.
    if (end != std::string_view::npos && end > 0 && line[end - 1] == ':') {
        end = std::string_view::npos;
    }
    if (is_comment(trimmed(line))) {
        return {};
    }
    const std::size_t hash = line.find('#');
    if (hash != std::string_view::npos) {
        const auto before = tokens_of(line.substr(0, hash), kFieldSeparators);
        const auto after = tokens_of(line.substr(hash), kFieldSeparators);
        const bool puzzle_follows = std::none_of(before.begin(), before.end(), is_whole_grid) &&
                                    (std::any_of(after.begin(), after.end(), resembles_grid) ||
                                     std::any_of(after.begin(), after.end(), is_whole_grid));
        if (!puzzle_follows) {
            end = std::min(end, hash);
        }
    }
    return line.substr(0, end);
}

bool is_whole_grid(std::string_view field) {
    const auto size = size_with_cells(field.size());
    const auto fits = [&](char symbol) {
        return symbol_digit(symbol).value_or(99) <= *size || is_blank_mark(symbol);
    };
    return size && field.find_first_not_of("-*_") != std::string_view::npos &&
           std::all_of(field.begin(), field.end(), fits);
}

bool resembles_grid(std::string_view field) {
    if (field.size() <= kMaxSize + 8 ||
        field.find_first_of("123456789") == std::string_view::npos) {
        return false;
    }
    const std::size_t cells = std::count_if(field.begin(), field.end(),
                                            field.size() > 100 ? is_cell_symbol : is_small_cell);
    return cells * 10 >= field.size() * 9;
}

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
            throw Error("this line holds two puzzles", "put each on a line of its own");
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

std::string with_lists_compacted(std::string_view line) {
    std::string text;
    for (auto start = line.find('['); start != std::string_view::npos; start = line.find('[')) {
        const std::size_t end = end_of_list(line, start);
        if (end == std::string_view::npos) {
            break;
        }
        const std::string_view list = line.substr(start, end - start);
        const std::string cells = listed_cells(list).value_or("");
        // A flat list of sixteen may be one row, which is left to `bracketed_row`.
        const bool is_puzzle =
            cells.size() > kMaxSize || (cells.size() == kMaxSize && is_whole_grid(cells));
        text.append(line.substr(0, start)).append(is_puzzle ? " " + cells + " " : list);
        line.remove_prefix(end);
    }
    return text.append(line);
}

std::optional<std::string> spreadsheet_row(std::string_view line) {
    const std::size_t first = line.find_first_of(",;\t");
    if (first == std::string_view::npos) {
        return std::nullopt;
    }
    const Strings fields = split(replaced(line, "\"", ""), line[first]);
    if (fields.size() < 4) {
        return std::nullopt;
    }
    std::string row;
    for (const std::string& field : fields) {
        const auto cell = trimmed(field).empty() ? ' ' : cell_in(trimmed(field));
        if (!cell) {
            return std::nullopt;
        }
        row += *cell;
    }
    return row;
}

std::optional<std::string> bracketed_row(std::string_view line) {
    const std::size_t start = line.find('[');
    if (start == std::string_view::npos || line.find(']') == std::string_view::npos) {
        return std::nullopt;
    }
    // The first row may follow a name, as in `board = [[`.
    const bool opens_list = line.substr(start).starts_with("[[");
    auto cells = listed_cells(opens_list ? line.substr(start) : line);
    return cells && cells->size() >= 4 ? cells : std::nullopt;
}

std::string with_plain_frame(std::string_view line) {
    constexpr std::string_view kUprights = "│┃║┆┇┊┋╎╏¦";
    if (is_ascii(line)) {
        return replaced(line, "!", "|");
    }
    std::string text;
    for (const std::string& character : characters_of(line)) {
        if (character == "!" || kUprights.find(character) != std::string_view::npos) {
            text += '|';
        } else if (character.starts_with("\xE2\x94") || character.starts_with("\xE2\x95")) {
            text += '=';
        } else {
            text += character == "·" ? "." : character;
        }
    }
    return text;
}

std::optional<std::string> drawn_row(std::string_view line) {
    const std::string text = replaced(with_plain_frame(line), "|", " ");
    const bool only_frame_marks = text.find_first_not_of(" \t-=+*.:'_") == std::string::npos;
    const bool has_stroke = text.find_first_of("-=") != std::string::npos;
    if (only_frame_marks && has_stroke && text.find_first_not_of(" \t-") != std::string::npos) {
        return "";
    }

    const Strings words = words_of(replaced(replaced(text, ":", " "), "=", " "));
    std::string row;
    if (words.size() == 12 || words.size() == 16) {
        for (const std::string& word : words) {
            row += cell_in(word).value_or('?');
        }
    }
    if (row.empty() || row.find('?') != std::string::npos) {
        row = joined(words, "");
    }
    if (!std::all_of(row.begin(), row.end(), row.size() >= 12 ? is_cell_symbol : is_small_cell)) {
        return std::nullopt;
    }
    return row;
}

void refuse_second_table() {
    refuse_rule(
        "a second table, of regions, cages, dots or other clues, which gridpress does not read "
        "from plain text");
}

}  // namespace gridpress
