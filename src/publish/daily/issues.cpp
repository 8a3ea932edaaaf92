#include "publish/daily/issues.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "publish/daily/calendar.hpp"

namespace gridpress {
namespace {

/// The first release never withdrew a date or a day's further puzzles, though it stopped printing
/// them. It did give their number to the next paper, and take the letter off the first puzzle.
void retire_leftovers(Publication& record, const DailySpec& daily) {
    const Issues issues = issues_in(record);
    for (auto item = issues.begin(); item != issues.end(); ++item) {
        const Issue& issue = item->second;
        const bool has_lost_number =
            std::next(item) != issues.end() && std::next(item)->second.number <= issue.number;
        const bool is_dropped = daily.skipped.contains(issue.date) ||
                                (has_lost_number && sections_on(daily, issue.date) == nullptr);
        const bool has_letters = record.entries[issue.entries.front()].label.ends_with('A');
        for (const std::size_t index : issue.entries) {
            Entry& entry = record.entries[index];
            const bool is_extra =
                index != issue.entries.front() && (!has_letters || entry.number() != issue.number);
            entry.current = !is_dropped && !is_extra;
        }
    }
}

/// Without `first`, it labelled the paper before each range 0, even one that had been printed.
void restore_numbers(Publication& record) {
    int before = 0;
    for (auto& [date, issue] : issues_in(record)) {
        const bool is_unnumbered = issue.number == 0;
        before = is_unnumbered && before > 0 ? before + 1 : issue.number;
        for (std::size_t i = 0; is_unnumbered && i < issue.entries.size(); ++i) {
            Entry& entry = record.entries[issue.entries[i]];
            entry.has_panel = before > 0;
            entry.label = running_number(before, i, issue.entries.size());
        }
    }
}

/// The days between papers are settled, and so are those after a paper on which none ever came.
std::string settled_by(const Issues& issues) {
    constexpr std::chrono::days kWeek(7);
    std::set<unsigned> weekdays;
    for (const auto& item : issues) {
        weekdays.insert(std::chrono::weekday(item.first).c_encoding());
    }
    const bool shows_week = issues.rbegin()->first - issues.begin()->first >= std::chrono::days(4);
    Strings spans;
    Date start = issues.begin()->first;
    for (auto item = issues.begin(); item != issues.end(); ++item) {
        const auto next = std::next(item);
        if (next != issues.end() && next->first - item->first <= kWeek) {
            continue;
        }
        Date end = item->first;
        while (shows_week && !weekdays.contains(std::chrono::weekday(end + kOneDay).c_encoding())) {
            end += kOneDay;
        }
        spans.push_back(date_text(start) + "/" + date_text(end));
        start = next == issues.end() ? start : next->first;
    }
    return joined(spans, " ");
}

}  // namespace

Issues issues_in(const Publication& record) {
    Issues issues;
    for (const std::size_t index : record.in_print_order()) {
        const Entry& entry = record.entries[index];
        if (entry.current && entry.product() == "daily") {
            const Date date = parse_date(entry.date);
            const Issue issue{date, entry.number(), entry.has_panel, entry.locked};
            issues.try_emplace(date, issue).first->second.entries.push_back(index);
        }
    }
    int before = 0;
    for (auto& [date, issue] : issues) {
        issue.restarts_numbers = issue.number > 0 && issue.number <= before;
        before = issue.number;
    }
    return issues;
}

Date last_locked_date(const Issues& issues) {
    Date last = Date::min();
    for (const auto& [date, issue] : issues) {
        last = issue.locked ? date : last;
    }
    return last;
}

const Issue* issue_before(const Issues& issues, Date date, std::optional<Date> first) {
    const auto own = issues.lower_bound(date);
    if (own == issues.begin()) {
        return nullptr;
    }
    const Issue& before = std::prev(own)->second;
    return first && before.date < *first && date >= *first ? nullptr : &before;
}

std::string daily_slot(Date date, std::size_t index) {
    return date_text(date) + (index == 0 ? "" : fmt::format(" #{}", index + 1));
}

std::string running_number(int number, std::size_t index, std::size_t count) {
    const std::string digits = std::to_string(number);
    return count == 1 ? digits : digits + static_cast<char>('A' + index);
}

void upgrade_daily(Publication& record, const DailySpec& daily) {
    retire_leftovers(record, daily);
    restore_numbers(record);
    if (const Issues issues = issues_in(record); !issues.empty()) {
        record.settled = settled_by(issues);
    }
}

}  // namespace gridpress
