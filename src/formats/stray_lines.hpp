#pragma once

#include <set>

#include "formats/reading.hpp"

namespace gridpress {

/// Judges the lines that are no part of a puzzle. A title, a date or a count may be passed over.
class StrayLines {
public:
    explicit StrayLines(const Reading& reading, Strings innocent_names = {})
        : reading_(reading), innocent_names_(std::move(innocent_names)) {}

    /// Throws for a line that could hold a puzzle, a clue or a rule.
    void expect_harmless(const Line& line);
    /// The stray lines before and after a puzzle's line do not make one table.
    void note_puzzle_line() { run_length_ = 0; }

private:
    void expect_no_table(std::string_view text, int line);

    const Reading& reading_;
    Strings innocent_names_;
    /// The latest lines that have one shape, as a table's rows have.
    std::size_t run_width_ = 0;
    int run_length_ = 0;
    int run_start_ = 0;
    std::set<char> run_symbols_;
};

/// Whether the text is a number or a date, such as may stand alone above a puzzle.
bool is_number_or_date(std::string_view text);

}  // namespace gridpress
