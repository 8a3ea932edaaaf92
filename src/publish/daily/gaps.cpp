#include "publish/daily/gaps.hpp"

#include "publish/daily/prizes.hpp"
#include "publish/daily/solutions.hpp"

namespace gridpress {
namespace {

Strings skipped_but_kept(const DailySpec& daily, const Issues& issues,
                         const ProviderOptions& options) {
    Strings dates;
    for (const Date date : daily.skipped) {
        if (issues.contains(date) && !options.has_gone_out(date)) {
            dates.push_back(date_text(date));
        }
    }
    return dates;
}

/// The dates between the range and the paper before it that were settled without a paper.
Strings passed_over(const DailySpec& daily, const Issues& issues, const Calendar& calendar) {
    Strings dates;
    if (const Issue* before = issue_before(issues, daily.from, daily.first)) {
        for (Date date = before->date + kOneDay; date < daily.from; date += kOneDay) {
            if (calendar.is_settled(date) && sections_on(daily, date) != nullptr) {
                dates.push_back(date_text(date));
            }
        }
    }
    return dates;
}

Strings solved_but_unbuilt(const Job& job, const Issues& issues) {
    const auto& daily = std::get<DailySpec>(job.spec);
    const Issue* before = issue_before(issues, daily.from, daily.first);
    const auto first = issues.lower_bound(daily.from);
    const bool is_solved = first == issues.end() || solves_previous(job, first->first);
    return before != nullptr && !before->has_panel && is_solved ? Strings{date_text(before->date)}
                                                                : Strings();
}

Strings unbuilt_prizes(const DailySpec& daily, const Issues& issues, const Publication& record) {
    std::set<std::string> dates;
    const auto end = issues.upper_bound(daily.to);
    for (auto item = issues.lower_bound(daily.from); item != end; ++item) {
        for (const IssuePuzzle prize :
             prizes_solved_on(item->first, issues, record.entries, daily.first)) {
            if (!prize.issue->has_panel) {
                dates.insert(date_text(prize.issue->date));
            }
        }
    }
    return {dates.begin(), dates.end()};
}

}  // namespace

void warn_of_gaps(const Issues& issues, bool is_first_build, const Calendar& calendar,
                  PuzzleProvider& provider) {
    const auto& daily = std::get<DailySpec>(provider.job().spec);
    const auto warn = [&](const Strings& dates, const std::string& cause, const char* hint) {
        if (!dates.empty()) {
            provider.reporter().warn(cause + ": " + summary_of(dates), hint);
        }
    };
    warn(skipped_but_kept(daily, issues, provider.options()),
         "these dates are under `skip` but keep their paper, as they lie outside this range",
         "build those dates to take their papers out");
    warn(passed_over(daily, issues, calendar),
         "these dates should have a paper but have not been built, so the numbers and solutions "
         "skip them",
         "build those dates to put their papers in");
    warn(unbuilt_prizes(daily, issues, provider.record()),
         "these panels carry the solutions of prize puzzles in papers that have not been built",
         "build those dates too, or set `first` if the series starts here");
    warn(solved_but_unbuilt(provider.job(), issues),
         "the first panel carries the solution of a paper that has not been built",
         is_first_build && daily.first
             ? "the catalogue has no earlier paper of this series. If the job was moved or its "
               "catalogue lost, put that back and build again, as this solution may not be that of "
               "the puzzle that ran; otherwise build that date too"
             : "build that date too, or set `first` if the series starts here");
}

}  // namespace gridpress
