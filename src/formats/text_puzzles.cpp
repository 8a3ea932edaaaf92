// Plain text. Each line is a puzzle, a row of one or a piece of a frame, or else it must show
// itself to be harmless.
#include <algorithm>

#include <fmt/core.h>

#include "formats/csv_puzzles.hpp"
#include "formats/grid_rows.hpp"
#include "formats/links.hpp"
#include "formats/remarks.hpp"
#include "formats/stray_lines.hpp"
#include "formats/text_lines.hpp"
#include "input/csv.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kCellsOfNine = 81;
constexpr std::string_view kOneALine = "a puzzle a line";

/// Nearly every line of a long list is 81 cells and no more, so that is looked for first. A line
/// with few blanks, or two sorts of them, needs a closer look.
bool is_bare_nine(std::string_view text) {
    if (text.size() != kCellsOfNine) {
        return false;
    }
    std::uint8_t dots = 0;
    std::uint8_t zeros = 0;
    std::uint8_t digits = 0;
    const auto count = [&](char symbol) {
        dots += symbol == '.' ? 1 : 0;
        zeros += symbol == '0' ? 1 : 0;
        digits += symbol >= '1' && symbol <= '9' ? 1 : 0;
    };
    // The compiler uses vectors only for a loop whose length is a multiple of theirs.
    for (std::size_t cell = 0; cell < kCellsOfNine - 1; ++cell) {
        count(text[cell]);
    }
    count(text.back());
    return digits < 72 && (digits + dots == 81 || digits + zeros == 81);
}

/// Whether no word is longer than the numbers in a table of cages or sums.
bool has_only_short_words(std::string_view line) {
    const auto words = tokens_of(line, " \t|:");
    return std::all_of(words.begin(), words.end(),
                       [](std::string_view word) { return word.size() <= 2; });
}

/// A puzzle with # for its blanks would otherwise pass for a comment.
void expect_no_hash_blanks(std::string_view line) {
    if (line.find('#') == std::string_view::npos || line.starts_with("# ") ||
        line.starts_with("//")) {
        return;
    }
    for (const std::string_view field : tokens_of(line, kFieldSeparators)) {
        const std::size_t first = field.find_first_not_of('#');
        const std::size_t last = field.find_last_not_of('#');
        const bool has_inner_hash =
            first != std::string_view::npos && field.find('#', first) < last;
        if (has_inner_hash && is_whole_grid(replaced(field, "#", "."))) {
            throw Error("this puzzle has # for its blanks, but # starts a comment",
                        "replace each # in the puzzle with a dot");
        }
    }
}

/// Such as "10:15", or "2027-03-12" with a time or a number after it.
bool starts_with_date_or_time(std::string_view line) {
    const Strings words = words_of(line);
    if (words.empty() || words.size() > 3) {
        return false;
    }
    const auto parts = tokens_of(words.front(), ":");
    const auto is_short = [](std::string_view part) {
        return part.size() <= 2 && parse_whole(part);
    };
    const bool is_time =
        (parts.size() == 2 || parts.size() == 3) && std::ranges::all_of(parts, is_short);
    return is_time || (words.front().size() == 10 && is_number_or_date(words.front()));
}

Notation notation_named(const std::string& format) {
    const bool settles_zero = format == "lines" || format == "grids";
    return {.zero = format == "zero-based" ? Zero::FirstDigit
                    : settles_zero         ? Zero::Blank
                                           : Zero::ByContent};
}

class TextReader {
public:
    explicit TextReader(Reading& reading)
        : reading_(reading),
          notation_(notation_named(reading.options().format)),
          grids_(reading, notation_.zero, "grids of text"),
          strays_(reading) {}

    void read() {
        for (const Line& line : reading_.file().peek(60)) {
            learn_notation(with_plain_spaces(line.text));
        }
        while (auto line = next_joined_line(reading_.file())) {
            if (rows_to_skip_ == 0 && notation_.zero != Zero::FirstDigit &&
                is_bare_nine(line->text)) {
                list_separators_ = 0;
                std::transform(line->text.begin(), line->text.end(), bare_nine_.givens.begin(),
                               [](unsigned char symbol) { return kSymbolDigits[symbol]; });
                add(bare_nine_, line->number, kOneALine);
                continue;
            }
            line->text = with_plain_spaces(std::move(line->text));
            if (!is_ascii(line->text)) {
                // A word processor makes one character of three dots.
                line->text = replaced(line->text, "…", "...");
            }
            at_place(reading_.place(line->number), [&] { read_line(*line); });
        }
        grids_.finish();
    }

private:
    void learn_notation(std::string_view line) {
        const auto row = is_bare_nine(line) ? std::nullopt : drawn_row(without_comment(line));
        if (!row || !is_row_length(row->size())) {
            return;
        }
        if (row->size() == kMaxSize && row->find_first_of("ABCDEFGabcdefg") != std::string::npos &&
            reading_.options().format != "lines") {
            notation_.sixteen_is_a_row = true;
        }
        if (row->find('-') != std::string::npos && !is_all(*row, '-')) {
            dashed_row_length_ = row->size();
        }
    }

    void read_line(const Line& line) {
        const std::string_view whole = trimmed(line.text);
        if (whole.empty()) {
            return grids_.end_frame();
        }
        if (const std::string_view error = spreadsheet_error_in(whole); !error.empty()) {
            // It starts with #, but is a value that has been lost, not a comment.
            if (!read_whole_puzzle(replaced(whole, "#", ""), line.number)) {
                throw Error(fmt::format("a cell here holds the spreadsheet error {}", error),
                            "mend it, and save again");
            }
            return;
        }
        // In a record of JSON, # and // are parts of values.
        const bool is_record = whole.starts_with('{');
        if (!is_record) {
            expect_no_hash_blanks(whole);
        }
        if (!is_record && !reading_.options().as_classic) {
            expect_no_rule(whole.substr(without_comment(whole).size()), reading_.options());
        }
        if (is_comment(whole) || skips_saved_state(whole) || is_dotted_divider(whole)) {
            return;
        }
        if (whole.starts_with('{') && whole.find('"') != std::string_view::npos) {
            grids_.finish();
            return read_json_line(reading_, whole, line.number);
        }
        if (read_whole_puzzle(whole, line.number)) {
            return;
        }
        const Line bare{std::string(without_comment(line.text)), line.number};
        if (!trimmed(bare.text).empty() && !read_row(bare)) {
            pass_over(bare);
        }
    }

    /// Sixteen dots after a puzzle of another size are a dividing line, not an empty 4x4.
    [[nodiscard]] bool is_dotted_divider(std::string_view line) const {
        const int size = grids_.last_size();
        return line == "................" && size > 4 && size < kMaxSize &&
               !notation_.sixteen_is_a_row && grids_.is_between_grids();
    }

    /// A time such as 12:34 could be a row, but then a row of its own width would follow it.
    [[nodiscard]] bool is_dateline(const Line& line, const std::string& row) const {
        if (!grids_.is_between_grids() || !starts_with_date_or_time(line.text)) {
            return false;
        }
        const std::deque<Line>& ahead = reading_.file().peek(1);
        return !ahead.empty() && drawn_row(ahead.front().text).value_or("").size() != row.size();
    }

    /// A SadMan file goes on to the player's state, in sections that each look like one more grid.
    bool skips_saved_state(std::string_view line) {
        if (line.starts_with('[') && line.ends_with(']')) {
            const std::string header = lowered(line);
            const bool is_state = header == "[state]" || header == "[pencilmarks]" ||
                                  header == "[colours]" || header == "[solution]";
            if (is_state) {
                grids_.finish();
            }
            rows_to_skip_ = is_state ? grids_.last_size() : 0;
            return is_state;
        }
        if (rows_to_skip_ == 0) {
            return false;
        }
        if (is_whole_grid(line) && std::ssize(line) == grids_.last_size() * grids_.last_size()) {
            rows_to_skip_ = 0;
        } else if (line.find_first_not_of(" -=+|") != std::string_view::npos) {
            --rows_to_skip_;
        }
        return true;
    }

    bool read_whole_puzzle(std::string_view line, int number) {
        const ReadOptions& options = reading_.options();
        if (const auto puzzle = parse_solo_id(line, options)) {
            return add(*puzzle, number, "Solo ids");
        }
        LinkedLine linked =
            has_link(line) ? read_links(line.substr(0, line.find(" #")), options) : LinkedLine();
        const std::string_view text = linked.found ? linked.rest : line;
        if (const auto puzzle = linked.found ? std::nullopt : parse_hodoku_line(text)) {
            return add(*puzzle, number, "HoDoKu's lines");
        }
        const std::optional<Puzzle> plain =
            puzzle_in_record(without_comment(text), notation_, options);
        if (plain && linked.found && plain->givens != linked.found->puzzle.givens) {
            if (plain->size != linked.found->puzzle.size ||
                filled_count(plain->givens) < std::ssize(plain->givens)) {
                throw Error("this line holds two puzzles", "put each on a line of its own");
            }
            linked.found->puzzle.solution = plain->givens;
        }
        if (linked.found) {
            if (plain && !plain->solution.empty()) {
                linked.found->puzzle.solution = plain->solution;
            }
            return add(linked.found->puzzle, number, linked.found->format);
        }
        if (plain) {
            list_separators_ = separator_count(trimmed(without_comment(text)));
            expect_classic_kind(text);
        }
        return plain && add(*plain, number, list_separators_ > 0 ? "CSV" : kOneALine);
    }

    /// A column that the header calls the kind must not name a variant.
    void expect_classic_kind(std::string_view line) const {
        if (kind_column_ && !leaves_quote_open(line)) {
            const Strings fields = csv_fields(line, csv_separator(line));
            if (*kind_column_ < fields.size()) {
                expect_no_rule(fields[*kind_column_] + " sudoku", reading_.options());
            }
        }
    }

    bool add(const Puzzle& puzzle, int line, std::string_view format) {
        if (!grids_.is_between_grids()) {
            grids_.finish();
        }
        grids_.note_puzzle(puzzle);
        strays_.note_puzzle_line();
        reading_.add(puzzle, line, format);
        return true;
    }

    /// False if the line is neither a row of a grid nor a piece of its frame.
    bool read_row(const Line& line) {
        if (const auto row = spreadsheet_row(line.text)) {
            read_sheet_row({*row, line.number});
            return true;
        }
        if (const auto row = bracketed_row(line.text)) {
            grids_.add_row({*row, line.number}, false);
            return true;
        }
        if (is_sdx_row(with_plain_frame(line.text)) && !has_only_short_words(line.text)) {
            refuse_candidates(line);
        }
        if (const auto row = drawn_row(line.text)) {
            return !is_dateline(line, *row) && read_drawn_row(line, *row);
        }
        // With spaces for blanks, a large grid's row may have too few cells to show its size.
        const std::string framed = with_plain_frame(line.text);
        const bool is_sparse_row =
            framed.find('|') != std::string::npos &&
            framed.find_first_not_of(" |0123456789ABCDEFG") == std::string::npos &&
            (grids_.is_in_frame() || framed.find_first_of(kDecimalDigits) != std::string::npos ||
             framed.find("    ") != std::string::npos);
        if (is_sparse_row) {
            grids_.add_framed_line({framed, line.number});
        }
        return is_sparse_row;
    }

    [[noreturn]] void refuse_candidates(const Line& line) const {
        throw Error("this grid lists candidates, and does not say which of its digits are givens",
                    "save the puzzle itself, or take each single digit as a given with "
                    "--input-format sdx (in a job, `input_format: sdx`)",
                    reading_.place(line.number));
    }

    void read_sheet_row(const Line& row) {
        if (row.text.size() <= 30 || is_all(row.text, ' ')) {
            return grids_.add_sheet_row(row);
        }
        const bool has_trailing_separator =
            !size_with_cells(row.text.size()) && row.text.back() == ' ';
        const std::string cells =
            row.text.substr(0, row.text.size() - (has_trailing_separator ? 1 : 0));
        add_flat_grid(cells, row.number, "CSV");
    }

    void add_flat_grid(const std::string& cells, int line, std::string_view format) {
        if (is_map_of_areas(cells)) {
            return strays_.expect_harmless({cells, line});
        }
        add(classic_from(cells, notation_.zero), line, format);
    }

    bool read_drawn_row(const Line& line, const std::string& row) {
        const std::string framed = with_plain_frame(line.text);
        const bool has_upright = framed.find('|') != std::string::npos;
        const bool is_empty_row = framed.find_first_not_of(" |") == std::string::npos;
        const bool is_rule =
            is_all(row, '-')
                ? row.empty() || row.size() != dashed_row_length_
                : !is_row_length(row.size()) && row.find_first_not_of("*_") == std::string::npos;
        if (is_rule && !is_empty_row) {
            // Two rules together are one frame's bottom and the next one's top.
            if (std::exchange(last_rule_, line.number) == line.number - 1) {
                grids_.end_frame();
            }
            return true;
        }
        if (has_upright && row.size() <= kMaxSize) {
            grids_.add_framed_line({framed, line.number});
            return true;
        }
        if (row.size() == 18 || row.size() == 21 || row.size() == 25) {
            expect_no_wide_grid(row.size());
        }
        const Strings words = words_of(framed);
        const bool has_long_number = words.size() >= 4 && row.size() > words.size() &&
                                     row.size() < 2 * words.size() && has_only_short_words(framed);
        if (has_long_number && (!is_row_length(row.size()) || row.find('.') == std::string::npos)) {
            return false;
        }
        if (row.size() > kMaxSize) {
            add_flat_grid(row, line.number, kOneALine);
            return true;
        }
        grids_.end_frame();
        const bool may_be_title = is_number_or_date(line.text);
        const auto parts = tokens_of(row, ".-");
        const bool is_date =
            may_be_title && parts.size() == 3 &&
            (row.size() == 10 || (parts[2].size() == 4 && parts[2].starts_with("20")));
        if ((row.size() < 4 || is_date) && grids_.is_between_grids()) {
            return false;
        }
        // A size such as "12 12" or "16x16" may head a grid.
        const auto sides = tokens_of(framed, " \txX");
        const bool is_size = sides.size() == 2 && sides[0] == sides[1] && sides[0].size() == 2;
        grids_.add_row({row, line.number}, may_be_title || is_size);
        strays_.note_puzzle_line();
        return true;
    }

    void expect_no_wide_grid(std::size_t width) const {
        const std::deque<Line>& ahead = reading_.file().peek(1);
        if (!ahead.empty() && drawn_row(ahead.front().text).value_or("").size() == width) {
            throw Error(width == 25 ? "this grid is 25 cells wide, and the largest size is 16x16"
                                    : "this is a samurai or another puzzle of overlapping grids, "
                                      "which gridpress does not read",
                        "leave the puzzle out");
        }
    }

    void pass_over(const Line& line) {
        // A damaged row is a truer cause than the short grid that it leaves.
        grids_.end_frame();
        if (!grids_.has_unfinished_grid()) {
            grids_.finish();
        }
        strays_.expect_harmless(line);
        grids_.finish();

        const std::string_view text = trimmed(line.text);
        const std::size_t separators = separator_count(text);
        const std::size_t filled = tokens_of(text, kCsvSeparators).size();
        // A repeated header or a row of separators has no digit, and a header has no gap.
        const bool has_data = text.find_first_of(kDecimalDigits) != std::string_view::npos ||
                              (filled >= 2 && filled <= separators && text != header_);
        if (list_separators_ > 0 && separators == list_separators_ && has_data) {
            throw Error("this row has no puzzle, though those above have",
                        "fill it in, or remove the row");
        }
        if (filled >= 2) {
            header_ = text;
            kind_column_ = kind_column_in(text);
            notation_.has_header = notation_.has_header || filled > 4;
        }
    }

    Reading& reading_;
    Notation notation_;
    GridRows grids_;
    StrayLines strays_;
    /// Kept between lines, so that a long list allocates nothing for each.
    Puzzle bare_nine_{.kind = std::string(kClassic), .size = 9, .givens = Grid(kCellsOfNine)};
    /// Where `-` marks blanks, a line of this many is an empty row and not a rule.
    std::size_t dashed_row_length_ = 0;
    int rows_to_skip_ = 0;
    int last_rule_ = -1;
    std::size_t list_separators_ = 0;
    std::string header_;
    std::optional<std::size_t> kind_column_;
};

}  // namespace

void read_text_puzzles(Reading& reading) {
    TextReader(reading).read();
}

}  // namespace gridpress
