#pragma once

#include "publish/edition.hpp"

namespace gridpress {

/// An issue as one edition prints it.
struct Paper {
    Date date;
    int number = 0;
    bool restarts_numbers = false;
    std::vector<StyledPuzzle> puzzles;

    [[nodiscard]] std::string label_of(std::size_t index) const;
};

/// Its hint names a size that would do.
class PanelTooSmall : public Error {
public:
    PanelTooSmall(const Error& error, Size needed) : Error(error), needed_(needed) {}
    /// A side that is large enough already is zero.
    [[nodiscard]] Size needed() const { return needed_; }

private:
    Size needed_;
};

/// A date's panel, at exactly the job's width and any height that it states. `solved` is the paper
/// whose solutions it carries, if any. Throws `PanelTooSmall` if it does not fit.
Frame draw_daily_panel(const DailySpec& daily, Edition& edition, const Paper& paper,
                       const Paper* solved);

/// The solutions alone, as they would stand in the paper of `date`.
Frame draw_solutions_panel(const DailySpec& daily, Edition& edition, Date date,
                           const Paper& solved);

}  // namespace gridpress
