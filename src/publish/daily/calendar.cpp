#include "publish/daily/calendar.hpp"

namespace gridpress {
namespace {

constexpr std::chrono::days kOneDay(1);

/// Null for a date with no paper.
const std::vector<Section>* sections_on(const DailySpec& daily, Date date) {
    if (daily.skipped.contains(date)) {
        return nullptr;
    }
    if (const auto special = daily.specials.find(date); special != daily.specials.end()) {
        return &special->second;
    }
    const std::vector<Section>& usual =
        daily.week.at(std::chrono::weekday(date).iso_encoding() - 1);
    return usual.empty() ? nullptr : &usual;
}

}  // namespace

std::vector<Issue> issues_of(const DailySpec& daily) {
    std::vector<Issue> issues;
    int number = daily.first_number;
    for (Date date = daily.first.value_or(daily.from); date <= daily.to; date += kOneDay) {
        const std::vector<Section>* sections = sections_on(daily, date);
        if (sections == nullptr) {
            continue;
        }
        if (date >= daily.from) {
            issues.push_back({date, number, sections});
        }
        ++number;
    }
    if (issues.empty()) {
        throw Error("no date from `from` to `to` has a paper",
                    "widen the range, or add days to `week`", daily.range_place);
    }
    return issues;
}

std::optional<Issue> issue_before(const DailySpec& daily, const Issue& issue) {
    // The week has a day and the skipped dates are few, so this ends.
    for (Date date = issue.date - kOneDay; !daily.first || date >= *daily.first; date -= kOneDay) {
        if (const std::vector<Section>* sections = sections_on(daily, date)) {
            return Issue{date, issue.number - 1, sections};
        }
    }
    return std::nullopt;
}

}  // namespace gridpress
