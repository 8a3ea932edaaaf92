#pragma once

#include "publish/daily/paper.hpp"

namespace gridpress {

/// Its hint names a size that would do.
class PanelTooSmall : public Error {
public:
    PanelTooSmall(const Error& error, Size needed) : Error(error), needed_(needed) {}
    /// A side that is large enough already is zero.
    [[nodiscard]] Size needed() const { return needed_; }

private:
    Size needed_;
};

/// A date's panel or page, at exactly the job's width and any height that it states. Throws
/// `PanelTooSmall` if it does not fit.
Frame draw_daily_panel(const DailySpec& daily, Edition& edition, const Paper& paper,
                       const Solutions& solved);
/// Throws as that does, but draws nothing.
void check_daily_panel(const DailySpec& daily, Edition& edition, const Paper& paper,
                       const Solutions& solved);

/// The solutions alone, as they would stand in the paper of `date`.
Frame draw_solutions_panel(const DailySpec& daily, Edition& edition, Date date,
                           const Solutions& solved);

}  // namespace gridpress
