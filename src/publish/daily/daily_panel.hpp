#pragma once

#include "publish/daily/calendar.hpp"
#include "publish/edition.hpp"

namespace gridpress {

struct Paper {
    Issue issue;
    std::vector<Shown> puzzles;
};

/// "12", or "12A" when a paper has several puzzles.
std::string running_number(const Paper& paper, std::size_t index);

/// A date's panel, at exactly the job's width and any height that it states. `solved` is the paper
/// whose solutions it carries, if any. Throws, with a size that would do, if it does not fit.
Frame draw_daily_panel(const DailySpec& daily, Edition& edition, const Paper& paper,
                       const Paper* solved);

/// The solutions alone, as they would stand in the paper of `date`.
Frame draw_solutions_panel(const DailySpec& daily, Edition& edition, Date date,
                           const Paper& solved);

}  // namespace gridpress
