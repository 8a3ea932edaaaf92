#include "publish/daily/corrections.hpp"

#include <fmt/core.h>

#include "publish/daily/calendar.hpp"
#include "publish/daily/solutions.hpp"

namespace gridpress {
namespace {

/// A paper's puzzles as a reader sees them.
std::string puzzles_text(const Issue* issue, const std::vector<Entry>& entries) {
    std::string text;
    for (std::size_t i = 0; issue != nullptr && i < issue->entries.size(); ++i) {
        const Entry& entry = entries[issue->entries[i]];
        text +=
            fmt::format("{} {} {};", entry.date, entry.id, joined(entry.appearance.symbols, " "));
    }
    return text;
}

class RecordComparison {
public:
    RecordComparison(const Issues& before, const std::vector<Entry>& entries_before,
                     Schedule& schedule, PuzzleProvider& provider)
        : daily_(std::get<DailySpec>(provider.job().spec)),
          before_(before),
          entries_before_(entries_before),
          schedule_(schedule),
          provider_(provider),
          record_(provider.record()) {}

    void run() {
        compare();
        note_answers();
        note_returns();
        if (!unsolved_.empty()) {
            provider_.reporter().warn(
                "no panel carries the solution for these dates, as `answers` changes after them: " +
                    summary_of(unsolved_),
                "`gridpress show JOB DATE | gridpress render - --answer` draws one");
        }
    }

private:
    [[noreturn]] void refuse_change(Date date, const std::string& what) const {
        const std::string next = date_text(last_locked_date(before_) + kOneDay);
        throw Error(
            fmt::format("the paper of {} is locked, and this build would {}", date_text(date),
                        what),
            fmt::format("put the change under `changes` from {0}, or build with --from {0}; "
                        "`gridpress unlock` lifts the lock",
                        next),
            daily_.range_place);
    }

    void compare() {
        for (const auto& [date, was] : before_) {
            const auto now = schedule_.issues.find(date);
            std::string change;
            if (now == schedule_.issues.end()) {
                change = "take it out";
            } else if (puzzles_text(&was, entries_before_) !=
                       puzzles_text(&now->second, record_.entries)) {
                change = "change its puzzle";
            } else if (was.has_panel && was.number != now->second.number) {
                change = fmt::format("make it No. {}", now->second.number);
            }
            const bool solves_other =
                was.has_panel &&
                puzzles_text(issue_before(before_, date, daily_.first), entries_before_) !=
                    puzzles_text(issue_before(schedule_.issues, date, daily_.first),
                                 record_.entries);
            if (was.locked &&
                (!change.empty() || (solves_other && solves_previous(provider_.job(), date)))) {
                refuse_change(date,
                              change.empty() ? "change the solution that it carries" : change);
            }
            if (!change.empty() && was.has_panel) {
                schedule_.changed.insert(date);
            }
            if (solves_other) {
                schedule_.solving_changed.insert(date);
            }
        }
    }

    /// Records whose solution each panel that is written carries. A panel that carried another is a
    /// changed one.
    void note_answers() {
        for (const auto& [date, issue] : schedule_.issues) {
            const bool is_written = (date >= daily_.from && date <= daily_.to) ||
                                    schedule_.changed.contains(date) ||
                                    (schedule_.solving_changed.contains(date) &&
                                     solves_previous(provider_.job(), date));
            if (!is_written) {
                continue;
            }
            const std::string answers = answers_text(provider_.job(), date);
            const auto was = before_.find(date);
            if (was != before_.end() &&
                answers_differ(entries_before_[was->second.entries.front()].answers, answers)) {
                if (was->second.locked) {
                    refuse_change(date, "change the solution that it carries");
                }
                schedule_.changed.insert(date);
            }
            for (const std::size_t index : issue.entries) {
                record_.entries[index].answers = answers;
            }
            const Issue* before = issue_before(schedule_.issues, date, daily_.first);
            if (before != nullptr &&
                leaves_unsolved(record_.entries[before->entries.front()].answers, answers)) {
                unsolved_.push_back(date_text(before->date));
            }
        }
    }

    /// A desk that was told not to run a date must be told when it is back.
    void note_returns() {
        for (const Entry& entry : entries_before_) {
            if (entry.product() == "daily" && entry.has_panel &&
                !before_.contains(parse_date(entry.date))) {
                schedule_.changed.insert(parse_date(entry.date));
            }
        }
    }

    const DailySpec& daily_;
    const Issues& before_;
    const std::vector<Entry>& entries_before_;
    Schedule& schedule_;
    PuzzleProvider& provider_;
    Publication& record_;
    Strings unsolved_;
};

}  // namespace

void find_corrections(const Issues& before, const std::vector<Entry>& entries_before,
                      Schedule& schedule, PuzzleProvider& provider) {
    RecordComparison(before, entries_before, schedule, provider).run();
}

}  // namespace gridpress
