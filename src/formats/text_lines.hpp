#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/puzzle.hpp"

/// What one line of a plain text file of puzzles can be. Each function looks at one line alone.
namespace gridpress {

/// Whether a trimmed line is all comment. A row of CSV whose first field is "#12" is not.
bool is_comment(std::string_view line);
/// Such as #N/A, where it is a whole field of the line. Empty if there is none.
std::string_view spreadsheet_error_in(std::string_view line);
/// The line without a `#` or `//` comment.
std::string_view without_comment(std::string_view line);

/// A whole puzzle among the line's fields, with its solution if that is there too. Throws for a
/// field that was surely meant as a puzzle and is not one.
std::optional<Puzzle> puzzle_in_line(std::string_view line, bool sixteen_is_a_row);

/// One symbol a cell, if the line is a row that a spreadsheet saved with a cell a field.
std::optional<std::string> spreadsheet_row(std::string_view line);

/// One symbol a cell, if the line holds nothing but cells, spaces and upright frame marks.
/// Empty for a line of the frame alone.
std::optional<std::string> drawn_row(std::string_view line);

}  // namespace gridpress
