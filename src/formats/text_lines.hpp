#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/cells.hpp"
#include "formats/reader.hpp"

/// These functions classify a line of a plain text file of puzzles. Each looks at one line alone.
namespace gridpress {

/// What separates a puzzle from the other fields of its line.
constexpr std::string_view kFieldSeparators = " \t,;:|\"'=[]()";

/// The line as it was before an e-mail quoted it, or a word processor or a change of code page
/// altered its characters.
std::string plain_line(std::string line);
/// Up to `count` of the file's next lines, each made plain. They are left to be read again.
Strings next_lines(TextFile& file, std::size_t count);

/// Whether a trimmed line is all comment. A row of a list that starts with "#12" is not.
bool is_comment(std::string_view line);
/// Returns a spreadsheet error, such as #N/A, that is a whole field of the line, or else an empty
/// text.
std::string_view spreadsheet_error_in(std::string_view line);
/// The line without a `#` or `//` comment.
std::string_view without_comment(std::string_view line);

/// Whether the field has a sudoku's number of cells, and only symbols that fit its size.
bool is_whole_grid(std::string_view field);
/// Whether the field is long, and nearly all cells: a puzzle, though perhaps a damaged one.
bool resembles_grid(std::string_view field);

/// The line with each bracketed list of a whole puzzle's cells written as one symbol a cell.
std::string with_lists_compacted(std::string_view line);

/// One symbol a cell, if the line is a row that a spreadsheet saved with a cell a field.
std::optional<std::string> spreadsheet_row(std::string_view line);
/// One symbol a cell, if the line is one row of a program's list of lists.
std::optional<std::string> bracketed_row(std::string_view line);
/// One symbol a cell, if the line holds nothing but cells, spaces and upright frame marks.
/// Empty for a line of the frame alone.
std::optional<std::string> drawn_row(std::string_view line);

/// The line with `|` for each upright of a frame, `=` for its other strokes and `.` for a dot.
std::string with_plain_frame(std::string_view line);

/// Throws an Error that says that a table of a variant's clues stands beside a grid.
[[noreturn]] void refuse_second_table();

}  // namespace gridpress
