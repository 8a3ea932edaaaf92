#pragma once

#include <vector>

#include "formats/puzzle_sequence.hpp"

/// These functions read grids that take several lines. A row is a Line with one symbol a cell.
namespace gridpress {

inline bool is_all(std::string_view text, char symbol) {
    return text.find_first_not_of(symbol) == std::string_view::npos;
}

/// The rows of whole grids, without the gaps and margins that a spreadsheet left round them.
std::vector<Line> rows_of_sheet(std::vector<Line> rows, const Reading& reading);

/// The rows of a frame whose blanks are spaces, from lines with `|` for each upright. Nothing if
/// the digits do not stand in the columns of a grid.
std::optional<std::vector<Line>> rows_of_spaced_frame(std::vector<Line> lines);

void expect_like_first(const Line& row, const Line& first, const Reading& reading);

/// Gathers rows into grids, and refuses any row that is left over.
class GridRows {
public:
    /// `format` is the name that plain rows are reported under.
    GridRows(Reading& reading, PuzzleSequence& puzzles, Zero zero, std::string_view format)
        : reading_(reading), puzzles_(puzzles), zero_(zero), format_(format) {}

    /// A row that a spreadsheet saved, with a space for each empty field.
    void add_sheet_row(const Line& row);
    /// A line with uprights, as `with_plain_frame` gives it.
    void add_framed_line(const Line& line);
    /// `may_be_title` is for a number or a date, which is a title if a grid of another width
    /// follows.
    void add_row(const Line& row, bool may_be_title);
    void end_frame();
    /// Throws if a grid is not whole.
    void finish();

    [[nodiscard]] bool is_between_grids() const {
        return rows_.empty() && framed_.empty() && sheet_.empty();
    }
    [[nodiscard]] bool has_unfinished_grid() const {
        return !rows_.empty() && !is_table_of_clues(rows_);
    }
    [[nodiscard]] bool is_in_frame() const { return !framed_.empty(); }
    /// The size of the last puzzle, or 0 before the first.
    [[nodiscard]] int last_size() const { return last_size_; }
    void note_puzzle(const Puzzle& puzzle) { last_size_ = puzzle.size; }

private:
    void gather(const Line& row, std::string_view format);
    void end_sheet();
    void add_grid(const std::vector<Line>& rows, std::string_view format);
    [[nodiscard]] bool is_table_of_clues(const std::vector<Line>& rows) const;
    void refuse_table(int line) const;

    Reading& reading_;
    PuzzleSequence& puzzles_;
    Zero zero_;
    std::string_view format_;
    std::vector<Line> rows_;
    std::vector<Line> framed_;
    std::vector<Line> sheet_;
    bool first_may_be_title_ = false;
    /// A number that was taken for a title. The error points at it if the grid below has too few
    /// rows.
    std::optional<Line> title_;
    int last_size_ = 0;
};

}  // namespace gridpress
