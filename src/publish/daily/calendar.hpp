#pragma once

#include "config/job.hpp"

namespace gridpress {

constexpr std::chrono::days kOneDay(1);

/// The puzzles that a job asks for on a date. Null for a date with no paper.
const std::vector<Section>* sections_on(const DailySpec& daily, Date date);

/// Which dates have a paper. Once a build has settled a date, the record says so and the job no
/// longer does: a weekday added later never counts for the weeks that are already made.
class Calendar {
public:
    /// `settled` is as `Publication::settled` holds it.
    Calendar(const DailySpec& daily, const std::string& settled);

    [[nodiscard]] bool is_settled(Date date) const;
    /// Settles some dates, and the days without a paper on either side of them.
    void settle(Date from, Date to);
    [[nodiscard]] std::string settled_text() const;

    /// Whether the job plans a paper for a date that no build has settled.
    [[nodiscard]] bool expects_paper(Date date) const;
    /// How many such dates there are from `from` up to the day before `end`.
    [[nodiscard]] int expected_papers(Date from, Date end) const;
    /// The last such date before `date`, but after `limit` if there is one.
    [[nodiscard]] std::optional<Date> expected_before(Date date, std::optional<Date> limit) const;

private:
    const DailySpec& daily_;
    /// From the first day of each span to its last. Spans never touch.
    std::map<Date, Date> spans_;
};

}  // namespace gridpress
