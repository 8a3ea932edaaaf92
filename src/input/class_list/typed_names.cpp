#include "input/class_list/typed_names.hpp"

#include <algorithm>
#include <array>

#include "input/class_list/words.hpp"
#include "input/letters.hpp"

namespace gridpress {
namespace {

struct MarkedText {
    bool is_marked = false;
    /// It is empty for a bullet.
    std::string number;
    std::string rest;
};

/// Splits a line such as `3. Ada Elm` or `३) नीम` into its number or bullet and the rest.
MarkedText split_marker(const std::string& text) {
    for (const std::string_view bullet : {"- ", "* ", "• "}) {
        if (text.starts_with(bullet)) {
            return {true, "", text.substr(bullet.size())};
        }
    }
    const Strings characters = characters_of(text);
    const auto digits_end = std::ranges::find_if_not(characters, has_digit);
    const auto rest = std::find_if(digits_end, characters.end(), [](const std::string& character) {
        return std::string_view(" .)、．）").find(character) == std::string_view::npos;
    });
    // Without a space, "7.2.2031" is a date and "4.B" is a class.
    if (digits_end == characters.begin() || rest == digits_end || rest == characters.end() ||
        (*(rest - 1) != " " && (!has_letter(*rest) || rest + 1 == characters.end()))) {
        return {};
    }
    return {true, with_ascii_digits(joined({characters.begin(), digits_end}, "")),
            joined({rest, characters.end()}, "")};
}

/// Whether a mark divides the text into two parts that each have several words.
bool divides_whole_names(const std::string& text, char mark) {
    const Strings parts = split(text, mark);
    const auto is_whole_name = [](const std::string& part) {
        // An initial or a suffix such as "Jr." makes no name.
        return std::ranges::count_if(words_of(part), [](const std::string& word) {
                   return word.size() > 1 && !is_name_suffix(word);
               }) > 1;
    };
    return std::ranges::count_if(parts, is_whole_name) > 1;
}

}  // namespace

void set_markers_apart(std::vector<TableRow>& rows) {
    const auto is_marked = [](const TableRow& row) { return split_marker(row.cell(0)).is_marked; };
    const auto is_one_cell = [](const TableRow& row) { return row.filled() == 1; };
    if (std::ranges::count_if(rows, is_marked) * 2 <= std::ssize(rows) ||
        !std::ranges::all_of(rows, is_one_cell)) {
        return;
    }
    for (TableRow& row : rows) {
        const MarkedText text = split_marker(row.first_filled());
        row.cells = Strings{text.number, text.is_marked ? text.rest : row.first_filled()};
        std::ranges::fill(row.broken, 1);
        std::ranges::fill(row.gapped, 1);
    }
}

void rejoin_suffixes(std::vector<TableRow>& rows) {
    const auto has_no_suffix = [](const TableRow& row) {
        return std::ranges::none_of(row.cells, is_name_suffix);
    };
    std::size_t width = 1;
    for (const TableRow& row : rows) {
        width = has_no_suffix(row) ? std::max(width, row.cells.size()) : width;
    }
    const bool are_rare = std::ranges::count_if(rows, has_no_suffix) * 2 > std::ssize(rows);
    for (TableRow& row : rows) {
        const auto suffix = std::ranges::find_if(row.cells, is_name_suffix);
        // In many rows, a cell such as III is a class.
        if (row.cells.size() > width && suffix != row.cells.end() && suffix != row.cells.begin() &&
            is_wordy(*(suffix - 1)) && (suffix->ends_with('.') || are_rare)) {
            *(suffix - 1) += " " + *suffix;
            row.cells.erase(suffix);
        }
    }
}

bool may_be_several_names(const std::string& name, bool commas_are_usual) {
    // In India and Malaysia, "s/o" and its like stand between a name and the father's.
    std::string text = name.substr(0, name.find(" ("));
    for (const char* link :
         {" s/o ", " d/o ", " S/O ", " D/O ", " a/l ", " a/p ", " A/L ", " A/P "}) {
        text = replaced(text, link, " ");
    }
    const auto holds = [&](const char* mark) { return text.find(mark) != std::string::npos; };
    // Chinese and Japanese put the wide marks between the names of a list, never inside a name.
    constexpr std::array kJoints{"、",  "，",  "；", "､",     "، ",    " & ", " + ",
                                 " / ", " | ", "; ", " and ", " und ", " et "};
    if (std::ranges::any_of(kJoints, holds) || divides_whole_names(text, '/') ||
        divides_whole_names(text, ';') || (!commas_are_usual && divides_whole_names(text, ','))) {
        return true;
    }
    const Strings words = words_of(text);
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
        // These words also join two surnames, which have a first name before them.
        const bool joins_equals =
            i * 2 + 1 == words.size() && (words[i] == "y" || words[i] == "e" || words[i] == "i");
        const bool numbers_next = words[i].size() > 1 && split_marker(words[i] + " x").is_marked &&
                                  !has_digit(words[i].substr(words[i].size() - 1)) &&
                                  is_like_a_name(words[i + 1]);
        if (joins_equals || numbers_next) {
            return true;
        }
    }
    return false;
}

}  // namespace gridpress
