#pragma once

#include "publish/daily/issues.hpp"
#include "publish/edition.hpp"

/// A prize puzzle's solution is held back, and printed in the first paper on or after a due date.
namespace gridpress {

/// One puzzle of a paper on record.
struct IssuePuzzle {
    const Issue* issue = nullptr;
    std::size_t index = 0;

    [[nodiscard]] std::size_t entry() const { return issue->entries.at(index); }
};

/// A puzzle as a daily's section shows it, with its name and any prize. The shaded cells of
/// `recorded` are kept if they suit. Throws if the puzzle cannot have such cells.
StyledPuzzle styled_for_daily(const Puzzle& puzzle, const Section& section,
                              const Cells& recorded = {});

/// The first date on which the solution of a prize puzzle of `date` may be printed.
Date solution_due(Date date, int solution_days);

/// The prize puzzles whose solutions fall to the paper of `date`, oldest first. `first` is the
/// date on which the edition joined the series.
std::vector<IssuePuzzle> prizes_solved_on(Date date, const Issues& issues,
                                          const std::vector<Entry>& entries,
                                          std::optional<Date> first);

/// Whether the job has a prize puzzle on any date.
bool offers_prizes(const DailySpec& daily);

/// What a reader is told: how to enter, by when, and when the solution appears.
std::string prize_text(const StyledPuzzle& styled, Date date, const std::string& label,
                       const Wording& wording);

/// The editor's list of what wins: its first row, and the row of one prize puzzle.
std::string winning_entries_head();
std::string winning_entry_row(const Puzzle& puzzle, const Appearance& appearance, Date date,
                              const std::string& label);

}  // namespace gridpress
