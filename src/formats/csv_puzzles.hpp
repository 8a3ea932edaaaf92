#pragma once

#include "formats/line_puzzle.hpp"
#include "formats/text_lines.hpp"

/// Lists of puzzles that a spreadsheet or a program saved as CSV.
namespace gridpress {

constexpr std::string_view kCsvSeparators = ",;\t";

std::size_t separator_count(std::string_view line);
bool leaves_quote_open(std::string_view line);
/// The first separator outside quotes.
char csv_separator(std::string_view line);

/// The file's next line. A record whose quoted field holds line breaks comes as one line.
std::optional<Line> next_joined_line(TextFile& file);

/// As `puzzle_in_line`, where a field may also be a list of a puzzle's cells.
std::optional<Puzzle> puzzle_in_record(std::string_view line, const Notation& notation,
                                       const ReadOptions& options);

}  // namespace gridpress
