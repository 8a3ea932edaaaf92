// The files and links of PUZ-PRE v3, the editor behind puzz.link and pzv.jp.
#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "formats/reading.hpp"
#include "formats/stray_lines.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

void expect_sudoku(std::string_view genre) {
    if (genre != "sudoku" && genre != "sudoku_edit") {
        throw Error("this PUZ-PRE puzzle is a `" + excerpt(genre) + "`, not a sudoku",
                    "leave it out");
    }
}

int side_from(std::string_view text) {
    const std::uint64_t size = parse_whole(text).value_or(0);
    if (!is_row_length(size)) {
        throw Error("gridpress has no sudoku of size `" + excerpt(text) + "`",
                    "it has 4, 6, 8, 9, 12 and 16");
    }
    return static_cast<int>(size);
}

[[noreturn]] void refuse_variant_flag() {
    refuse_rule("PUZ-PRE's mark for a variant, whose rule the file does not hold");
}

/// A hexadecimal digit is a given, `-` comes before one of two digits, and `g` to `z` are 1 to 20
/// blanks.
std::string cells_in_link(std::string_view body) {
    std::string cells;
    while (!body.empty() && cells.size() <= kMaxCells) {
        if (body.front() >= 'g' && body.front() <= 'z') {
            cells.append(body.front() - 'f', '.');
            body.remove_prefix(1);
            continue;
        }
        const bool is_long = body.front() == '-';
        const std::string_view digits = body.substr(is_long ? 1 : 0, is_long ? 2 : 1);
        Digit digit = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), digit, 16);
        if (digit < 1 || digit > kMaxSize) {
            throw Error("this puzz.link link holds a clue that is not a digit",
                        "copy the whole link again");
        }
        cells += digit_symbol(digit);
        body.remove_prefix(digits.size() + (is_long ? 1 : 0));
    }
    return cells;
}

class PzprFile {
public:
    explicit PzprFile(Reading& reading) : reading_(reading) {}

    void read() {
        StrayLines strays(reading_);
        // The editor's notes and undo history follow the grids, as JSON over many lines.
        std::ptrdiff_t open_braces = 0;
        while (advance()) {
            const std::string& text = line_.text;
            if (text.starts_with("pzprv3")) {
                read_puzzle();
                open_braces = 0;
            } else if ((open_braces > 0 && text.find_first_of("\"{}[]") == 0 &&
                        listed_cells(text).value_or("").empty()) ||
                       text.starts_with("info:") || text.starts_with("history:")) {
                open_braces += std::count(text.begin(), text.end(), '{') -
                               std::count(text.begin(), text.end(), '}');
                if (replaced(text, " ", "").find("\"variant\":true") != std::string::npos &&
                    !reading_.options().as_classic) {
                    at_place(reading_.place(line_.number), refuse_variant_flag);
                }
            } else {
                strays.expect_harmless(line_);
            }
        }
    }

private:
    bool advance() {
        while (const auto line = reading_.file().next()) {
            line_ = {std::string(trimmed(with_plain_spaces(line->text))), line->number};
            if (!line_.text.empty() && !is_comment(line_.text)) {
                return true;
            }
        }
        return false;
    }

    template <typename Parse>
    auto next(Parse parse) {
        if (!advance()) {
            throw Error("this pzprv3 file stops before its grids end", "save it again",
                        reading_.place(line_.number));
        }
        return at_place(reading_.place(line_.number), [&] { return parse(line_.text); });
    }

    static Strings row_of(const std::string& text, int size) {
        Strings words = words_of(text);
        if (std::ssize(words) != size) {
            throw Error(
                fmt::format("this row has {} cells, but the size is {}", words.size(), size),
                "save the file again");
        }
        return words;
    }

    static std::string givens_of(const Strings& words) {
        std::string row;
        for (const std::string& word : words) {
            const std::uint64_t digit = parse_whole(word).value_or(0);
            if (word != "." && (digit < 1 || digit > words.size())) {
                throw Error("the clue `" + excerpt(word) + "` is not a digit of this grid",
                            "give the cell a digit, or clear it");
            }
            row += digit_symbol(static_cast<Digit>(digit));
        }
        return row;
    }

    /// Each is a digit or a mark for none, and may have pencil marks in brackets after it.
    static void expect_answers(const Strings& words) {
        for (const std::string& word : words) {
            const std::string answer = word.substr(0, word.find('['));
            if (answer != "." && answer != "+" && answer != "-" && answer != "=" &&
                parse_whole(answer).value_or(99) > words.size()) {
                throw Error("`" + excerpt(word) + "` is not a possible answer in this grid",
                            "save the file again");
            }
        }
    }

    void read_puzzle() {
        const int start = line_.number;
        next(expect_sudoku);
        const int size = next(side_from);
        std::string cells;
        for (int row = 0; row < size; ++row) {
            cells += next([&](const std::string& text) { return givens_of(row_of(text, size)); });
        }
        // The second grid is what the player has written.
        for (int row = 0; row < size; ++row) {
            next([&](const std::string& text) { expect_answers(row_of(text, size)); });
        }
        reading_.add(classic_from(cells), start, "pzprv3");
    }

    Reading& reading_;
    Line line_;
};

}  // namespace

void read_pzprv3(Reading& reading) {
    PzprFile(reading).read();
}

std::optional<Puzzle> parse_puzz_link(std::string_view link, const ReadOptions& options) {
    const std::size_t query = link.find('?');
    const std::string_view page = link.substr(0, query);
    const bool is_pzpr = page.ends_with("/p") || page.ends_with("/p.html");
    if (query == std::string_view::npos || !is_pzpr) {
        return std::nullopt;
    }
    auto parts = tokens_of(link.substr(query + 1), "/");
    if (parts.size() < 4) {
        return std::nullopt;
    }
    expect_sudoku(parts[0]);
    if (parts[1].starts_with("v:")) {
        if (!options.as_classic) {
            refuse_variant_flag();
        }
        parts.erase(parts.begin() + 1);
    }
    const int size = side_from(parts[1]);
    const std::string cells = parts.size() == 4 ? cells_in_link(parts[3]) : "";
    if (parts[1] != parts[2] || std::ssize(cells) != size * size) {
        throw Error("this puzz.link link is damaged or cut short", "copy the whole link again");
    }
    return classic_from(cells);
}

}  // namespace gridpress
