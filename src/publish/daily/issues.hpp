#pragma once

#include "config/job.hpp"
#include "model/publication.hpp"

/// A daily's record, paper by paper.
namespace gridpress {

/// One date's paper.
struct Issue {
    Date date;
    /// 0 for a paper that stands before the first number.
    int number = 0;
    bool has_panel = true;
    bool locked = false;
    /// Its number is not above that of the paper before. The first release could record that.
    bool restarts_numbers = false;
    /// Its puzzles' positions among the publication's entries.
    std::vector<std::size_t> entries;
};

using Issues = std::map<Date, Issue>;

Issues issues_in(const Publication& record);
/// The earliest date there is, if no paper is locked.
Date last_locked_date(const Issues& issues);
/// The paper whose solutions that of `date` carries; null for the first of the series.
const Issue* issue_before(const Issues& issues, Date date, std::optional<Date> first);

/// "2031-01-08", and "2031-01-08 #2" for the day's second puzzle.
std::string daily_slot(Date date, std::size_t index);
/// "12", or "12A" when a paper has several puzzles.
std::string running_number(int number, std::size_t index, std::size_t count);

/// Works out what the first release left unsaid: which of its entries were still in use, and which
/// dates its builds had settled.
void upgrade_daily(Publication& record, const DailySpec& daily);

}  // namespace gridpress
