#include "formats/text_lines.hpp"

#include <algorithm>

#include "formats/reading.hpp"

namespace gridpress {
namespace {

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
    const auto fields = tokens_of(line, kFieldSeparators);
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
