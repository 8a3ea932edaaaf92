#include "formats/stray_lines.hpp"

#include <algorithm>

#include "formats/links.hpp"
#include "formats/remarks.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

using Tokens = std::vector<std::string_view>;

bool is_decimal_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_letter(unsigned char letter) {
    return letter >= 0x80 || ((letter | 0x20U) >= 'a' && (letter | 0x20U) <= 'z');
}

/// Such as r3c7.
bool is_cell_reference(std::string_view token) {
    const std::string text = lowered(token);
    const std::size_t column = text.find_first_not_of(kDecimalDigits, 1);
    return text.starts_with('r') && column > 1 && column < text.size() - 1 && text[column] == 'c' &&
           is_decimal_digit(text[column + 1]);
}

/// Such as "A = 18", "b: 7" or "a20,b4".
bool is_list_of_sums(const std::string& text) {
    std::string shape;
    for (const char letter : text) {
        if (is_letter(letter)) {
            shape += 'a';
        } else if (is_decimal_digit(letter) && !shape.ends_with('1')) {
            shape += '1';
        }
    }
    // "Q1" or "V 2" alone is a title.
    const bool has_sign = text.find_first_of("=:") != std::string::npos;
    return shape.size() > (has_sign ? 0U : 4U) && replaced(shape, "a1", "").empty();
}

bool is_mostly_cells(const Tokens& tokens) {
    std::size_t short_fields = 0;
    std::size_t words = 0;
    bool has_cell = false;
    for (const std::string_view token : tokens) {
        const bool is_cells = std::all_of(token.begin(), token.end(), is_small_cell);
        const bool is_date = is_number_or_date(token) && !parse_whole(token);
        const bool is_rule = token.size() > 1 && token.find_first_not_of("-*_") == token.npos;
        // Some name a cell by a letter and a number, as in B7.
        const bool is_coordinate =
            token.size() == 2 && token[0] >= 'A' && token[0] <= 'J' && is_decimal_digit(token[1]);
        short_fields += (is_cells && !is_date && !is_rule) || is_coordinate ? 1 : 0;
        has_cell = has_cell || token == "." || token.find_first_of(kDecimalDigits) != token.npos;
        words += std::count_if(token.begin(), token.end(), is_letter) >= 2 ? 1 : 0;
    }
    return has_cell && short_fields >= 4 + words && short_fields > 3 * words;
}

/// A run of symbols too long, or too full of blanks, to be a word, a date or an id.
bool could_be_puzzle(std::string_view token) {
    if (token.find_first_not_of("-=+*_~.#") == std::string_view::npos) {
        return false;
    }
    if (!is_ascii(token)) {
        const Strings characters = characters_of(token);
        return std::count_if(characters.begin(), characters.end(),
                             [](const std::string& character) {
                                 return is_decimal_digit(character[0]) ||
                                        (character >= "０" && character <= "９");
                             }) > kMaxSize;
    }
    const bool is_small_grid = token.size() >= 12 && token.size() <= 24 &&
                               token.find_first_not_of(".01234") == std::string_view::npos;
    const std::size_t cells = std::count_if(token.begin(), token.end(), is_small_cell);
    const std::size_t blanks = std::count_if(
        token.begin(), token.end(), [](char symbol) { return symbol == '.' || symbol == '0'; });
    const bool is_mistyped = size_with_cells(token.size()) && blanks * 3 > token.size() &&
                             (cells + 2 >= token.size() || token.size() > kMaxSize);
    const bool is_mistyped_row = token.size() >= 8 && is_row_length(token.size()) &&
                                 cells + 1 == token.size() && !is_letter(token.front()) &&
                                 token.find("..") != std::string_view::npos;
    const bool is_path = token.find_first_of("/\\") != std::string_view::npos && token.size() < 80;
    return is_small_grid || is_mistyped || is_mistyped_row || (token.size() > 64 && !is_path) ||
           (token.size() > 24 && token.size() != 32 && token.size() != 40 &&
            blanks * 5 > token.size() * 2 && cells > blanks + 3);
}

/// Such as "Naked Single: r1c2=3", which solvers print under a puzzle.
bool is_solving_step(const std::string& text) {
    const std::string lower = lowered(text);
    constexpr std::array kSigns{"=>", "<>", "single", "full house"};
    return std::any_of(kSigns.begin(), kSigns.end(),
                       [&](const char* sign) { return lower.find(sign) != std::string::npos; });
}

}  // namespace

bool is_number_or_date(std::string_view text) {
    text = trimmed(text);
    const Tokens numbers = tokens_of(text, ".-/");
    const auto is_number = [&](std::string_view number) {
        return parse_whole(number) && number.size() <= (numbers.size() == 1 ? 8U : 4U);
    };
    std::size_t digits = 0;
    for (const std::string_view number : numbers) {
        digits += number.size();
    }
    // A mark may follow each number once, as in "12." or "1.2.2027".
    return !numbers.empty() && numbers.size() <= 3 && is_decimal_digit(text.front()) &&
           text.size() <= digits + numbers.size() &&
           std::all_of(numbers.begin(), numbers.end(), is_number);
}

void StrayLines::expect_harmless(const Line& line) {
    at_place(reading_.place(line.number), [&] {
        const std::string text = without_credit_links(with_plain_frame(line.text));
        const Tokens tokens = tokens_of(text, kFieldSeparators);
        const ReadOptions& options = reading_.options();
        for (const char* start : {"SAVEFILE:", "pzprv3", "<opensudoku", "<game ", "ipuz("}) {
            if (trimmed(text).starts_with(start)) {
                throw Error("another format starts here, in the middle of the file",
                            "keep each format in a file of its own");
            }
        }
        for (const std::string_view token : tokens) {
            if (is_map_of_areas(token)) {
                return options.as_classic ? void() : refuse_second_table();
            }
            if (could_be_puzzle(token) || resembles_grid(token) || is_whole_grid(token)) {
                throw Error(
                    "`" + excerpt(token) + "` may be a puzzle, but cannot be read as one here",
                    "check its symbols against docs/formats.md, or put # before the line");
            }
        }
        if (options.as_classic && !reading_.summary().formats.empty() && tokens.size() < 36) {
            return;
        }
        const bool names_cell = std::any_of(tokens.begin(), tokens.end(), is_cell_reference);
        if (names_cell && (options.ignore_remarks || is_solving_step(line.text))) {
            return;
        }
        if (names_cell || is_list_of_sums(text)) {
            refuse_rule(
                "a list of cages or other clues, which gridpress does not read from plain text");
        }
        if (is_mostly_cells(tokens)) {
            throw Error(
                "this line of numbers is neither a puzzle nor a row of a grid",
                "correct it; if it holds a variant's clues, leave the puzzle out; if it is a "
                "note, put # before it");
        }
        expect_no_rule(text, options, Placing::Title, innocent_names_);
        expect_no_table(text, line.number);
    });
}

void StrayLines::expect_no_table(std::string_view text, int line) {
    constexpr int kRowsOfSmallestTable = 4;
    const Tokens tokens = tokens_of(text, " \t,;|\"=+");
    if (tokens.empty()) {
        return;
    }
    const bool is_spaced = std::all_of(tokens.begin(), tokens.end(), [](std::string_view token) {
        return character_count(token) <= 4;
    });
    std::size_t width = 0;
    if (tokens.size() == 1 && character_count(tokens[0]) >= 4) {
        width = character_count(tokens[0]);
    } else if (is_spaced) {
        // The rows of a table of signs or sums differ in length.
        width = 1;
    }
    if (width != run_width_ || run_length_ == 0) {
        run_width_ = width;
        run_length_ = 0;
        run_start_ = line;
        run_symbols_.clear();
    }
    for (const std::string_view token : tokens) {
        run_symbols_.insert(token.begin(), token.end());
    }
    if (width == 0 || ++run_length_ < kRowsOfSmallestTable) {
        return;
    }
    const SourceLocation start = reading_.place(run_start_);
    // Digits and one other symbol are a puzzle with an unknown mark for its blanks.
    const auto digits = std::count_if(run_symbols_.begin(), run_symbols_.end(), is_decimal_digit);
    const bool is_puzzle = digits >= 3 && digits + 1 == std::ssize(run_symbols_);
    if (!is_puzzle && !reading_.summary().formats.empty()) {
        at_place(start, refuse_second_table);
    }
    throw Error("the table that starts here is not a grid of digits that gridpress can read",
                "write digits as 1 to 9 and A to G, and blanks as `.` or 0; a map of regions or "
                "cages is not read from plain text",
                start);
}

}  // namespace gridpress
