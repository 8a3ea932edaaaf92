// A game in progress, as SudoCue and SadMan save it: a word a cell. One digit is a given, `u`
// marks a digit that the player placed, and several digits are candidates.
#include <algorithm>

#include "formats/grid_rows.hpp"
#include "formats/stray_lines.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

std::optional<char> given_in(std::string_view word) {
    const bool is_placed = word.starts_with('u');
    const std::string_view digits = word.substr(is_placed ? 1 : 0);
    if (word == "0" || word == ".") {
        return '.';
    }
    if (digits.empty() || digits.find_first_not_of("123456789") != std::string_view::npos ||
        std::adjacent_find(digits.begin(), digits.end(), std::greater_equal<>()) != digits.end()) {
        return std::nullopt;
    }
    return word.size() == 1 ? word[0] : '.';
}

std::optional<std::string> givens_in_row(const std::vector<std::string_view>& words) {
    std::string row;
    for (const std::string_view word : words) {
        const auto given = given_in(word);
        if (!given) {
            return std::nullopt;
        }
        row += *given;
    }
    return row.size() >= 4 ? std::optional(row) : std::nullopt;
}

}  // namespace

bool is_sdx_row(std::string_view line) {
    const auto words = tokens_of(line, " \t|:");
    const auto is_long = [](std::string_view word) { return word.size() > 1; };
    return words.size() == 9 && std::any_of(words.begin(), words.end(), is_long) &&
           givens_in_row(words);
}

void read_sdx(Reading& reading) {
    PuzzleSequence puzzles(reading);
    GridRows grids(reading, puzzles, Zero::Blank, "SudoCue .sdx");
    StrayLines strays(reading);
    while (const auto line = reading.file().next()) {
        const std::string text = with_plain_frame(without_comment(with_plain_spaces(line->text)));
        if (const auto row = givens_in_row(tokens_of(text, " \t|:"))) {
            grids.add_row({*row, line->number}, false);
            strays.note_puzzle_line();
        } else if (text.find_first_not_of(" \t|-=+*.:'") != std::string::npos) {
            strays.expect_harmless({text, line->number});
            grids.finish();
        }
    }
    grids.finish();
    puzzles.flush();
}

}  // namespace gridpress
