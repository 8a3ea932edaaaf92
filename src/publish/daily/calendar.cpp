#include "publish/daily/calendar.hpp"

namespace gridpress {

const std::vector<Section>* sections_on(const DailySpec& daily, Date date) {
    if (daily.skipped.contains(date) || (daily.first && date < *daily.first)) {
        return nullptr;
    }
    if (const auto special = daily.specials.find(date); special != daily.specials.end()) {
        return &special->second;
    }
    const std::vector<Section>& usual =
        daily.on(date).week.at(std::chrono::weekday(date).iso_encoding() - 1);
    return usual.empty() ? nullptr : &usual;
}

Calendar::Calendar(const DailySpec& daily, const std::string& settled) : daily_(daily) {
    for (const std::string& span : words_of(settled)) {
        const Strings ends = split(span, '/');
        spans_[parse_date(ends.front())] = parse_date(ends.back());
    }
}

bool Calendar::is_settled(Date date) const {
    const auto later = spans_.upper_bound(date);
    return later != spans_.begin() && date <= std::prev(later)->second;
}

void Calendar::settle(Date from, Date to) {
    // The week has a day and the skipped dates are few, so these loops end.
    const auto is_free = [&](Date date) {
        return sections_on(daily_, date) == nullptr && (!daily_.first || date >= *daily_.first);
    };
    while (is_free(from - kOneDay)) {
        from -= kOneDay;
    }
    while (is_free(to + kOneDay)) {
        to += kOneDay;
    }
    for (auto span = spans_.begin(); span != spans_.end();) {
        if (span->first <= to + kOneDay && span->second >= from - kOneDay) {
            from = std::min(from, span->first);
            to = std::max(to, span->second);
            span = spans_.erase(span);
        } else {
            ++span;
        }
    }
    spans_[from] = to;
}

std::string Calendar::settled_text() const {
    Strings spans;
    for (const auto& [from, to] : spans_) {
        spans.push_back(date_text(from) + "/" + date_text(to));
    }
    return joined(spans, " ");
}

bool Calendar::expects_paper(Date date) const {
    return !is_settled(date) && sections_on(daily_, date) != nullptr;
}

int Calendar::expected_papers(Date from, Date end) const {
    int count = 0;
    for (Date date = from; date < end; date += kOneDay) {
        count += expects_paper(date) ? 1 : 0;
    }
    return count;
}

std::optional<Date> Calendar::expected_before(Date date, std::optional<Date> limit) const {
    if (!limit && daily_.first) {
        limit = *daily_.first - kOneDay;
    }
    for (date -= kOneDay; !limit || date > *limit; date -= kOneDay) {
        if (expects_paper(date)) {
            return date;
        }
    }
    return std::nullopt;
}

}  // namespace gridpress
