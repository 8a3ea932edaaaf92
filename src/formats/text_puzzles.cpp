// This file reads plain text. A line that is not a puzzle, a row or a piece of a frame is passed
// over only if it could not be a damaged puzzle, a clue or a rule.
#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "formats/csv_puzzles.hpp"
#include "formats/grid_labels.hpp"
#include "formats/grid_rows.hpp"
#include "formats/links.hpp"
#include "formats/list_header.hpp"
#include "formats/remarks.hpp"
#include "formats/row_lines.hpp"
#include "formats/stray_lines.hpp"
#include "formats/text_layouts.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kCellsOfNine = 81;
constexpr std::size_t kLinesToLearnFrom = 200;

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
        dots += static_cast<std::uint8_t>(symbol == '.');
        zeros += static_cast<std::uint8_t>(symbol == '0');
        digits += static_cast<std::uint8_t>(static_cast<std::uint8_t>(symbol - '1') < 9);
    };
    // The compiler uses vectors only for a loop whose length is a multiple of theirs.
    for (std::size_t cell = 0; cell < kCellsOfNine - 1; ++cell) {
        count(text[cell]);
    }
    count(text.back());
    return digits < 72 && (digits + dots == 81 || digits + zeros == 81);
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
          innocent_names_(names_in_another_sense(next_lines(reading.file(), kLinesToLearnFrom))),
          puzzles_(reading),
          labels_(reading.file()),
          grids_(reading, puzzles_, notation_.zero, "grids of text"),
          strays_(reading, innocent_names_),
          rows_(reading, grids_, strays_, std::bind_front(&TextReader::add_flat_grid, this)) {}

    void read() {
        for (const std::string& line : next_lines(reading_.file(), kLinesToLearnFrom)) {
            learn_notation(line);
        }
        try {
            read_lines();
        } catch (const Error&) {
            // The puzzles above a fault are still passed on.
            puzzles_.flush();
            throw;
        }
        puzzles_.flush();
    }

private:
    void read_lines() {
        while (auto line = next_joined_line(reading_.file())) {
            if (rows_to_skip_ == 0 && notation_.zero != Zero::FirstDigit &&
                is_bare_nine(line->text)) {
                list_separators_ = 0;
                std::transform(line->text.begin(), line->text.end(), bare_nine_.givens.begin(),
                               [](unsigned char symbol) { return kSymbolDigits[symbol]; });
                add(bare_nine_, line->number, kOneALine);
                continue;
            }
            line->text =
                labels_.removed_from(plain_line(std::move(line->text)), grids_.is_between_grids());
            at_place(reading_.place(line->number), [&] { read_line(*line); });
        }
        grids_.finish();
    }

    void learn_notation(std::string_view line) {
        const auto row = is_bare_nine(line) ? std::nullopt : drawn_row(without_comment(line));
        if (!row || !is_row_length(row->size())) {
            return;
        }
        if (row->size() == kMaxSize && row->find_first_of("ABCDEFGabcdefg") != std::string::npos &&
            reading_.options().format != "lines") {
            notation_.sixteen_is_a_row = true;
        }
        rows_.learn_from(*row);
    }

    void read_line(const Line& line) {
        const std::string_view whole = trimmed(line.text);
        if (whole.empty()) {
            // Tabs alone are an empty row of a spreadsheet.
            const auto row = spreadsheet_row(line.text);
            return row ? grids_.add_sheet_row({*row, line.number}) : grids_.end_frame();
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
            expect_no_rule_in_comment(whole.substr(without_comment(whole).size()),
                                      reading_.options(), innocent_names_);
        }
        if (is_comment(whole)) {
            return puzzles_.note_label({std::string(whole), line.number});
        }
        if (skips_saved_state(whole) || is_dotted_divider(whole)) {
            return;
        }
        if (whole.starts_with('{') && whole.find('"') != std::string_view::npos) {
            grids_.finish();
            puzzles_.flush();
            return read_json_line(reading_, whole, line.number);
        }
        expect_no_wrapped_puzzle(without_comment(whole), reading_.file());
        if (read_whole_puzzle(whole, line.number)) {
            return;
        }
        const Line bare{std::string(without_comment(line.text)), line.number};
        if (!trimmed(bare.text).empty() && !rows_.read(bare)) {
            pass_over(bare);
        }
    }

    /// Sixteen dots after a puzzle of another size are a dividing line, not an empty 4x4.
    [[nodiscard]] bool is_dotted_divider(std::string_view line) const {
        const int size = grids_.last_size();
        return line == "................" && size > 4 && size < kMaxSize &&
               !notation_.sixteen_is_a_row && grids_.is_between_grids();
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
                refuse_two_puzzles();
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
            columns_.expect_classic(without_comment(text), options, innocent_names_);
            if (!is_whole_grid(text)) {
                puzzles_.note_label({std::string(text), number});
            }
        }
        return plain && add(*plain, number, list_separators_ > 0 ? "CSV" : kOneALine);
    }

    bool add(const Puzzle& puzzle, int line, std::string_view format) {
        if (!grids_.is_between_grids()) {
            grids_.finish();
        }
        grids_.note_puzzle(puzzle);
        strays_.note_puzzle_line();
        puzzles_.add(puzzle, line, format);
        return true;
    }

    void add_flat_grid(const std::string& cells, int line, std::string_view format) {
        if (is_map_of_areas(cells)) {
            return strays_.expect_harmless({cells, line});
        }
        add(classic_from(cells, notation_.zero), line, format);
    }

    void pass_over(const Line& line) {
        expect_no_grid_of_letters(line.text, !grids_.is_between_grids(), reading_.file());
        // A damaged row is a truer cause than the short grid that it leaves.
        grids_.end_frame();
        if (!grids_.has_unfinished_grid()) {
            grids_.finish();
        }
        const std::string_view text = trimmed(line.text);
        const std::size_t separators = separator_count(text);
        const bool is_header = heads_list(line.text, reading_.file());
        if (is_header) {
            columns_ = ListHeader(line.text);
        }
        strays_.expect_harmless(is_header ? Line{columns_.without_rule_headings(), line.number}
                                          : line);
        grids_.finish();
        puzzles_.note_label(line);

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
            notation_.has_header = notation_.has_header || filled > 4;
        }
    }

    Reading& reading_;
    Notation notation_;
    Strings innocent_names_;
    PuzzleSequence puzzles_;
    GridLabels labels_;
    GridRows grids_;
    StrayLines strays_;
    RowLines rows_;
    /// Kept between lines, so that a long list allocates nothing for each.
    Puzzle bare_nine_{.kind = std::string(kClassic), .size = 9, .givens = Grid(kCellsOfNine)};
    int rows_to_skip_ = 0;
    std::size_t list_separators_ = 0;
    std::string header_;
    ListHeader columns_;
};

}  // namespace

void read_text_puzzles(Reading& reading) {
    TextReader(reading).read();
}

}  // namespace gridpress
