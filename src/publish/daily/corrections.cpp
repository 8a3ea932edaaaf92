#include "publish/daily/corrections.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "publish/daily/calendar.hpp"
#include "publish/daily/prizes.hpp"
#include "publish/daily/solutions.hpp"

namespace gridpress {
namespace {

/// Whether a reader would take two entries for the same puzzle, on the same terms.
bool is_same_puzzle(const Entry& one, const Entry& other) {
    const Prize& own = one.appearance.prize;
    const Prize& others = other.appearance.prize;
    return one.date == other.date && one.id == other.id &&
           one.appearance.symbols == other.appearance.symbols && own.cells == others.cells &&
           own.solution_days == others.solution_days && own.closing_days == others.closing_days;
}

using EntryList = std::vector<const Entry*>;

EntryList entries_of(const Issue* issue, const std::vector<Entry>& entries) {
    EntryList list;
    for (std::size_t i = 0; issue != nullptr && i < issue->entries.size(); ++i) {
        list.push_back(&entries[issue->entries[i]]);
    }
    return list;
}

/// A solution is headed by its puzzle's number, unless that had none yet.
bool are_same_solutions(const EntryList& before, const EntryList& now) {
    return std::ranges::equal(before, now, [](const Entry* was, const Entry* entry) {
        return is_same_puzzle(*was, *entry) && (was->number() == 0 || was->label == entry->label);
    });
}

/// What the paper before leaves for that of `date` to solve.
EntryList left_to_solve(Date date, const Issues& issues, const std::vector<Entry>& entries,
                        std::optional<Date> first) {
    EntryList list = entries_of(issue_before(issues, date, first), entries);
    std::erase_if(list, [](const Entry* entry) { return entry->appearance.prize.is_offered(); });
    return list;
}

EntryList prizes_to_solve(Date date, const Issues& issues, const std::vector<Entry>& entries,
                          std::optional<Date> first) {
    EntryList list;
    for (const IssuePuzzle prize : prizes_solved_on(date, issues, entries, first)) {
        list.push_back(&entries[prize.entry()]);
    }
    return list;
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
            fmt::format(
                "to change that paper, run `gridpress unlock JOB --from {0}` first; to leave it as "
                "it is, put the change under `changes` from {1}, or build with --from {1}",
                date_text(date), next),
            daily_.range_place);
    }

    [[nodiscard]] bool has_same_puzzles(const Issue& was, const Issue& now) const {
        return std::ranges::equal(
            was.entries, now.entries, [&](std::size_t one, std::size_t other) {
                return is_same_puzzle(entries_before_[one], record_.entries[other]);
            });
    }

    /// Whether the solutions that `solved` lists for a date are other than they were.
    template <typename Solved>
    [[nodiscard]] bool differs_in(Solved solved, Date date) const {
        return !are_same_solutions(solved(date, before_, entries_before_, daily_.first),
                                   solved(date, schedule_.issues, record_.entries, daily_.first));
    }

    void compare() {
        for (const auto& [date, was] : before_) {
            const auto now = schedule_.issues.find(date);
            std::string change;
            if (now == schedule_.issues.end()) {
                change = "take it out";
            } else if (!has_same_puzzles(was, now->second)) {
                change = "change its puzzle";
            } else if (was.has_panel && was.number != now->second.number) {
                change = fmt::format("make it No. {}", now->second.number);
            } else if (was.has_panel && differs_in(prizes_to_solve, date)) {
                change = "change the prize solution that it carries";
            }
            const bool solves_other = was.has_panel && differs_in(left_to_solve, date);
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
