#include "formats/text_lines.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "formats/foreign.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kBlanks = ".0xX-_*";

bool is_blank(char symbol) {
    return kBlanks.find(symbol) != std::string_view::npos;
}

bool is_small_cell(char symbol) {
    return is_blank(symbol) || (symbol >= '1' && symbol <= '9');
}

bool is_cell(char symbol) {
    return is_blank(symbol) || symbol_digit(symbol).has_value();
}

bool has_digit(std::string_view text) {
    return text.find_first_of("123456789") != std::string_view::npos;
}

std::vector<std::string_view> fields_of(std::string_view line) {
    constexpr std::string_view kSeparators = " \t,;:|\"'=";
    std::vector<std::string_view> fields;
    for (auto start = line.find_first_not_of(kSeparators); start != std::string_view::npos;) {
        const auto end = std::min(line.find_first_of(kSeparators, start), line.size());
        fields.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(kSeparators, end);
    }
    return fields;
}

bool is_whole_grid(std::string_view field) {
    const auto size = size_with_cells(field.size());
    const auto fits = [&](char symbol) {
        return is_blank(symbol) || symbol_digit(symbol).value_or(99) <= size.value_or(0);
    };
    const bool is_rule = field.find_first_not_of("-*_") == std::string_view::npos;
    return size && !is_rule && std::all_of(field.begin(), field.end(), fits);
}

/// Long, and nearly all cells: a damaged puzzle, not a title.
bool resembles_grid(std::string_view field) {
    const std::size_t cells =
        std::count_if(field.begin(), field.end(), field.size() > 100 ? is_cell : is_small_cell);
    return field.size() > kMaxSize + 8 && has_digit(field) && cells * 10 >= field.size() * 9;
}

bool is_mangled_number(std::string_view field) {
    const std::size_t mark = field.find_first_of("eE");
    if (mark == std::string_view::npos || !parse_decimal(field.substr(0, mark))) {
        return false;
    }
    return field.substr(mark + 1).starts_with('+') &&
           parse_whole(field.substr(mark + 2)).value_or(0) >= 10;
}

/// A field of one symbol, or a number up to 16.
std::optional<char> cell_in(std::string_view field) {
    // A column with blanks is often saved as 5.0.
    if (field.size() > 2 && field.ends_with(".0") &&
        parse_whole(field.substr(0, field.size() - 2))) {
        field.remove_suffix(2);
    }
    if (field.size() == 1 && is_cell(field[0])) {
        return field[0];
    }
    const auto number = field.size() == 2 ? parse_whole(field) : std::nullopt;
    if (number && *number >= 10 && *number <= kMaxSize) {
        return digit_symbol(static_cast<Digit>(*number));
    }
    return std::nullopt;
}

std::string without_box_drawing(std::string_view line) {
    std::string text;
    for (const std::string& character : characters_of(line)) {
        const bool draws_box =
            character.starts_with("\xE2\x94") || character.starts_with("\xE2\x95");
        const bool is_upright = character == "|" || character == "!";
        if (character == "·") {
            text += '.';
        } else {
            text += draws_box || is_upright ? " " : character;
        }
    }
    return text;
}

}  // namespace

std::string_view spreadsheet_error_in(std::string_view line) {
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
    const std::size_t end = line.find_first_of(",;\t");
    return end == std::string_view::npos || !parse_whole(line.substr(1, end - 1));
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
        const auto before = fields_of(line.substr(0, hash));
        const auto after = fields_of(line.substr(hash));
        const bool puzzle_follows = std::none_of(before.begin(), before.end(), is_whole_grid) &&
                                    std::any_of(after.begin(), after.end(), resembles_grid);
        if (!puzzle_follows) {
            end = std::min(end, hash);
        }
    }
    return line.substr(0, end);
}

std::optional<Puzzle> puzzle_in_line(std::string_view line, bool sixteen_is_a_row) {
    std::vector<std::string_view> grids;
    std::string_view damaged;
    for (const std::string_view field : fields_of(line)) {
        if (is_mangled_number(field)) {
            throw Error("a spreadsheet has turned this puzzle into the number " + excerpt(field) +
                            ", and its digits are lost",
                        "format the column as text, paste the puzzles in again and save");
        }
        if (is_whole_grid(field) && (!sixteen_is_a_row || field.size() != kMaxSize)) {
            grids.push_back(field);
        } else if (resembles_grid(field) && field.size() > damaged.size()) {
            damaged = field;
        }
    }
    const auto rank = [](std::string_view grid) {
        return std::pair(grid.size(), std::any_of(grid.begin(), grid.end(), is_blank));
    };
    std::stable_sort(grids.begin(), grids.end(),
                     [&](auto one, auto other) { return rank(one) > rank(other); });
    // A long id may stand beside a puzzle, but a field of nearly its length is a damaged grid.
    if (!damaged.empty() && (grids.empty() || damaged.size() * 4 > grids[0].size() * 3)) {
        return classic_from(damaged);
    }
    if (grids.empty()) {
        return std::nullopt;
    }

    Puzzle puzzle = classic_from(grids[0]);
    if (grids.size() > 1 && grids[1].size() == grids[0].size()) {
        if (rank(grids[1]).second) {
            throw Error("this line holds two puzzles", "put each on a line of its own");
        }
        puzzle.solution = classic_from(grids[1]).givens;
    }
    return puzzle;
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

std::optional<std::string> drawn_row(std::string_view line) {
    const std::string text = without_box_drawing(line);
    const bool only_frame_marks = text.find_first_not_of(" \t-=+*.:'_") == std::string::npos;
    const bool has_stroke = text.find_first_of("-=") != std::string::npos;
    if (only_frame_marks && has_stroke && text.find_first_not_of(" \t-") != std::string::npos) {
        return "";
    }

    const Strings words = words_of(replaced(text, ":", " "));
    std::string row;
    if (words.size() == 12 || words.size() == 16) {
        for (const std::string& word : words) {
            row += cell_in(word).value_or('?');
        }
    }
    if (row.empty() || row.find('?') != std::string::npos) {
        row = joined(words, "");
    }
    if (!std::all_of(row.begin(), row.end(), row.size() >= 12 ? is_cell : is_small_cell)) {
        return std::nullopt;
    }
    return row;
}

}  // namespace gridpress
