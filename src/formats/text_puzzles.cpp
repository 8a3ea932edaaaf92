// Plain text: a puzzle a line, or a grid over several lines, among titles, frames and comments.
#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/foreign.hpp"
#include "formats/record.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

bool is_row_length(std::size_t length) {
    return length <= kMaxSize && box_shape(static_cast<int>(length)).has_value();
}

bool is_all(std::string_view text, char symbol) {
    return text.find_first_not_of(symbol) == std::string_view::npos;
}

/// Nearly every line of a long list is 81 cells and no more, so that is looked for first.
bool is_bare_nine(std::string_view text) {
    const auto is_cell = [](char symbol) {
        return symbol >= '.' && symbol <= '9' && symbol != '/';
    };
    return text.size() == 81 && std::all_of(text.begin(), text.end(), is_cell);
}

bool is_date(std::string_view row) {
    return row.size() == 10 &&
           ((row[4] == '-' && row[7] == '-') || (row[2] == '.' && row[5] == '.')) &&
           std::count_if(row.begin(), row.end(),
                         [](char symbol) { return symbol >= '0' && symbol <= '9'; }) == 8;
}

std::size_t separator_count(std::string_view line) {
    return std::count_if(line.begin(), line.end(), [](char letter) {
        return letter == ',' || letter == ';' || letter == '\t';
    });
}

/// Drops the empty columns that a spreadsheet left on either side of a grid.
void trim_columns(std::vector<Line>& rows) {
    std::size_t width = 0;
    for (const Line& row : rows) {
        if (!is_all(row.text, ' ')) {
            width = std::max(width, row.text.size());
        }
    }
    const auto empty_column = [&](std::size_t column) {
        return std::all_of(rows.begin(), rows.end(), [&](const Line& row) {
            return column >= row.text.size() || row.text[column] == ' ';
        });
    };
    // A trailing separator makes a row of 8 look like one of 9, so the number of rows has a say.
    const auto fits = [&](std::size_t length) {
        return is_row_length(length) && rows.size() >= length;
    };
    std::size_t first = 0;
    while (!fits(width) && width > 4 && empty_column(width - 1)) {
        --width;
    }
    while (!fits(width - first) && width - first > 4 && empty_column(first)) {
        ++first;
    }
    for (Line& row : rows) {
        if (is_all(row.text, ' ')) {
            row.text.resize(width, ' ');
        }
        row.text = row.text.substr(std::min(first, row.text.size()), width - first);
    }
}

class TextReader {
public:
    TextReader(TextFile& file, const PuzzleSink& sink) : file_(file), sink_(sink) {}

    void read() {
        for (const Line& line : file_.peek(60)) {
            learn_notation(with_plain_spaces(line.text));
        }
        while (auto line = file_.next()) {
            line->text = with_plain_spaces(std::move(line->text));
            at_place(place(line->number), [&] { read_line(*line); });
        }
        finish_grids();
    }

private:
    [[nodiscard]] Place place(int line) const { return {file_.name(), line}; }

    void learn_notation(std::string_view line) {
        const auto row = is_bare_nine(line) ? std::nullopt : drawn_row(without_comment(line));
        if (!row || !is_row_length(row->size())) {
            return;
        }
        if (row->size() == kMaxSize && row->find_first_of("ABCDEFGabcdefg") != std::string::npos) {
            sixteen_is_a_row_ = true;
        }
        if (row->find('-') != std::string::npos && !is_all(*row, '-')) {
            dashed_row_length_ = row->size();
        }
    }

    void read_line(const Line& line) {
        const std::string_view whole = trimmed(line.text);
        if (!in_other_section_ && is_bare_nine(whole)) {
            list_separators_ = 0;
            return emit(classic_from(whole), line.number);
        }
        if (whole.starts_with('[') && whole.ends_with(']')) {
            // A SadMan file goes on to the player's state, which looks like a second puzzle.
            const std::string header = lowered(whole);
            in_other_section_ = header == "[state]" || header == "[pencilmarks]" ||
                                header == "[colours]" || header == "[solution]";
            return finish_grids();
        }
        if (const std::string_view error = spreadsheet_error_in(whole); !error.empty()) {
            // It starts with #, but is a value that has been lost, not a comment.
            if (const auto puzzle = puzzle_in_line(replaced(whole, error, ""), sixteen_is_a_row_)) {
                return emit(*puzzle, line.number);
            }
            throw Error(fmt::format("a cell here holds the spreadsheet error {}", error),
                        "mend it, and save again");
        }
        if (in_other_section_ || is_comment(whole)) {
            return;
        }
        // Read as plain text, a record under a title would lose every clue but its givens.
        if (whole.starts_with('{') && whole.find('"') != std::string_view::npos) {
            return emit(parse_record(whole, place(line.number)), line.number);
        }
        if (const auto puzzle = parse_fpuzzles_link(whole)) {
            return emit(*puzzle, line.number);
        }
        if (const auto puzzle = parse_solo_id(whole)) {
            return emit(*puzzle, line.number);
        }

        const std::string_view text = without_comment(line.text);
        if (const auto puzzle = puzzle_in_line(text, sixteen_is_a_row_)) {
            list_separators_ = separator_count(trimmed(text));
            return emit(*puzzle, line.number);
        }
        if (const auto row = spreadsheet_row(text)) {
            return add_sheet_row({*row, line.number});
        }
        if (trimmed(text).empty()) {
            return;
        }
        if (const auto row = drawn_row(text)) {
            return add_drawn_row({*row, line.number});
        }
        finish_grids();
        if (list_separators_ > 0 && separator_count(trimmed(text)) == list_separators_ &&
            has_data(text)) {
            throw Error("this row has no puzzle, though those above have",
                        "fill it in, or remove the row");
        }
    }

    /// A repeated header or a row of separators has no digit.
    static bool has_data(std::string_view text) {
        return text.find_first_of("0123456789") != std::string_view::npos;
    }

    void emit(const Puzzle& puzzle, int line) {
        finish_grids();
        sink_(puzzle, place(line));
    }

    void add_drawn_row(const Line& row) {
        const std::size_t length = row.text.size();
        const bool is_rule =
            is_all(row.text, '-')
                ? length != dashed_row_length_
                : !is_row_length(length) && row.text.find_first_not_of("*_") == std::string::npos;
        if (length == 0 || is_rule) {
            return;
        }
        if (length > kMaxSize) {
            return emit(classic_from(row.text), row.number);
        }
        if (rows_.empty() && (length < 4 || is_date(row.text))) {
            return;
        }
        if (rows_.size() == 1 && rows_[0].text.size() != length && is_row_length(length)) {
            // A number alone above a grid is its title. If it was a damaged row, the grid comes up
            // short.
            odd_line_ = rows_[0];
            rows_.clear();
        }
        rows_.push_back(row);
        expect_like_first(rows_, rows_.size() - 1);
        if (rows_.size() == length) {
            emit_grid(std::exchange(rows_, {}));
        }
    }

    void expect_like_first(const std::vector<Line>& rows, std::size_t index) const {
        if (rows[index].text.size() == rows[0].text.size()) {
            return;
        }
        throw Error(fmt::format("this row has {} cells, but the grid's first has {}",
                                rows[index].text.size(), rows[0].text.size()),
                    "mark every empty cell, with `.` or 0", place(rows[index].number));
    }

    void emit_grid(const std::vector<Line>& rows) {
        std::string cells;
        for (const Line& row : rows) {
            cells += replaced(row.text, " ", ".");
        }
        odd_line_.reset();
        const Place start = place(rows[0].number);
        sink_(at_place(start, [&] { return classic_from(cells); }), start);
    }

    void add_sheet_row(const Line& row) {
        constexpr std::size_t kMostRows = 200'000;
        if (row.text.size() > 30 && !is_all(row.text, ' ')) {
            const bool has_trailing_separator =
                !size_with_cells(row.text.size()) && row.text.back() == ' ';
            return emit(classic_from(replaced(
                            row.text.substr(0, row.text.size() - (has_trailing_separator ? 1 : 0)),
                            " ", ".")),
                        row.number);
        }
        if (sheet_.size() == kMostRows) {
            throw Error(fmt::format("more than the limit of {} spreadsheet rows", kMostRows),
                        "split the file");
        }
        sheet_.push_back(row);
    }

    /// A spreadsheet's empty row may be a row of the grid or a gap; only the count can tell.
    void finish_sheet() {
        std::vector<Line> rows = std::exchange(sheet_, {});
        const auto is_empty = [](const Line& row) { return is_all(row.text, ' '); };
        if (std::all_of(rows.begin(), rows.end(), is_empty)) {
            return;
        }
        trim_columns(rows);
        const std::size_t size = std::max<std::size_t>(1, rows[0].text.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            expect_like_first(rows, i);
        }
        const int first_line = rows[0].number;
        const std::size_t filled = rows.size() - std::count_if(rows.begin(), rows.end(), is_empty);
        if (filled % size == 0) {
            std::erase_if(rows, is_empty);
        }
        if (rows.size() % size != 0 && filled < size) {
            const auto first = std::find_if_not(rows.begin(), rows.end(), is_empty);
            const auto last = std::find_if_not(rows.rbegin(), rows.rend(), is_empty).base();
            if (last - first == static_cast<int>(size)) {
                rows = std::vector<Line>(first, last);
            }
        }
        if (rows.size() % size != 0 || !is_row_length(size)) {
            throw Error(
                fmt::format("the grid that starts here has {} rows of {} cells", rows.size(), size),
                "save just the grid, and write 0 in a cell of any row that is empty",
                place(first_line));
        }
        for (auto start = rows.begin(); start != rows.end(); start += static_cast<int>(size)) {
            emit_grid({start, start + static_cast<int>(size)});
        }
    }

    void finish_grids() {
        if (!sheet_.empty()) {
            finish_sheet();
        }
        if (rows_.empty()) {
            return;
        }
        const Line& blamed = odd_line_ ? *odd_line_ : rows_[0];
        if (odd_line_ || rows_.size() == 1) {
            throw Error(fmt::format("this line has {} cells, which makes neither a puzzle nor a "
                                    "row of a whole grid",
                                    blamed.text.size()),
                        "mark every empty cell, with `.` or 0; put # before a title",
                        place(blamed.number));
        }
        throw Error(fmt::format("the grid that starts here stops after {} of its {} rows",
                                rows_.size(), rows_[0].text.size()),
                    "look for a missing row, or a letter in place of a digit",
                    place(blamed.number));
    }

    TextFile& file_;
    const PuzzleSink& sink_;
    /// Sixteen symbols are a 4x4 puzzle, unless the file shows itself to hold 16x16 grids.
    bool sixteen_is_a_row_ = false;
    /// Where `-` marks blanks, a line of this many is an empty row and not a rule.
    std::size_t dashed_row_length_ = 0;
    bool in_other_section_ = false;
    std::size_t list_separators_ = 0;
    std::vector<Line> rows_;
    std::vector<Line> sheet_;
    std::optional<Line> odd_line_;
};

}  // namespace

void read_text_puzzles(TextFile& file, const PuzzleSink& sink) {
    TextReader(file, sink).read();
}

}  // namespace gridpress
