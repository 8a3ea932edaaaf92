#include "publish/daily/schedule.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "publish/daily/numbering.hpp"
#include "publish/daily/solutions.hpp"
#include "publish/edition.hpp"

namespace gridpress {
namespace {

/// One puzzle that is dealt or checked against the job.
struct Wanted {
    Date date;
    std::size_t index = 0;
    /// Null if the job no longer has the section, so that the recorded appearance stays.
    const Section* section = nullptr;
    Order order;
};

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

class RangeDealer {
public:
    RangeDealer(DaySources& sources, Supply& supply)
        : daily_(std::get<DailySpec>(supply.job().spec)),
          sources_(sources),
          supply_(supply),
          record_(supply.record()),

          calendar_(daily_, record_.settled),
          before_(issues_in(record_)),
          issues_(before_) {
        for (const auto& [date, issue] : before_) {
            last_locked_ = issue.locked ? date : last_locked_;
        }
    }

    Schedule run() {
        learn_version_1_appearances();
        const std::vector<Entry> entries_before = record_.entries;
        for (Date date = daily_.from; date <= daily_.to; date += kOneDay) {
            plan_date(date);
        }
        const auto first = issues_.lower_bound(daily_.from);
        if ((first == issues_.end() || first->first > daily_.to) && withdrawn_.empty()) {
            throw Error("no date from `from` to `to` has a paper",
                        "widen the range, or add days to `week`", daily_.range_place);
        }
        calendar_.settle(daily_.from, daily_.to);
        plan_lead_ins();
        plan_replacements();
        number_issues(issues_, before_, calendar_, supply_);
        deal();
        write_record();

        Schedule schedule{issues_in(record_)};
        compare(entries_before, schedule);
        note_answers(entries_before, schedule);
        note_returns(entries_before, schedule);
        schedule.withdrawn = {withdrawn_.begin(), withdrawn_.end()};
        report();
        return schedule;
    }

private:
    [[nodiscard]] bool is_past(Date date) const {
        return date <= supply_.options().today && !supply_.options().redeal_past;
    }

    /// The first release did not record symbols, so the job's are taken for those that ran.
    void learn_version_1_appearances() {
        for (const auto& [date, issue] : before_) {
            const std::vector<Section>* sections = sections_on(daily_, date);
            for (std::size_t i = 0;
                 sections != nullptr && i < std::min(sections->size(), issue.entries.size()); ++i) {
                Entry& entry = record_.entries[issue.entries[i]];
                const Section& section = (*sections)[i];
                const bool is_plain =
                    section.symbols.type == SymbolChoice::Type::Digits && !section.pencil_marks;
                if (record_.numbering.empty() && !is_plain &&
                    Supply::fits(entry, sources_.order(section, date, i))) {
                    entry.appearance = shown_as(supply_.puzzle_of(entry), section).appearance();
                }
            }
        }
    }

    std::vector<Wanted> wanted_on(Date date, const std::vector<Section>& sections) {
        std::vector<Wanted> wanted;
        for (std::size_t i = 0; i < sections.size(); ++i) {
            wanted.push_back({date, i, &sections[i], sources_.order(sections[i], date, i)});
        }
        return wanted;
    }

    [[nodiscard]] bool is_as_recorded(const std::vector<Wanted>& wanted, const Issue& issue) const {
        return std::ranges::equal(wanted, issue.entries, [&](const Wanted& one, std::size_t index) {
            const Entry& entry = record_.entries[index];
            return one.order.entry == index &&
                   shown_as(supply_.puzzle_of(entry), *one.section).symbols.names ==
                       entry.appearance.symbols;
        });
    }

    /// A day that went by without a paper cannot have had one after all.
    [[nodiscard]] bool went_by_without_paper(Date date) const {
        const auto next = before_.upper_bound(date);
        return calendar_.is_settled(date) && next != before_.end() && is_past(next->first);
    }

    void plan_date(Date date) {
        const std::vector<Section>* sections = sections_on(daily_, date);
        std::vector<Wanted> wanted;
        if (sections != nullptr) {
            wanted = wanted_on(date, *sections);
        }
        const auto recorded = before_.find(date);
        if (recorded == before_.end()) {
            if (sections != nullptr && went_by_without_paper(date)) {
                frozen_.push_back(date_text(date));
            } else if (sections != nullptr) {
                add_issue(date, true, std::move(wanted));
            }
            return;
        }
        if (is_past(date) && !is_as_recorded(wanted, recorded->second)) {
            frozen_.push_back(date_text(date));
            supply_.count_as_kept(recorded->second.entries.size());
            issues_.at(date).has_panel = true;
        } else if (sections == nullptr) {
            withdrawn_.push_back(date_text(date));
            issues_.erase(date);
        } else {
            add_issue(date, true, std::move(wanted));
        }
    }

    void add_issue(Date date, bool has_panel, std::vector<Wanted> wanted) {
        Issue& issue = issues_[date];
        issue.date = date;
        issue.has_panel = has_panel;
        issue.entries.assign(wanted.size(), 0);
        planned_.insert(date);
        std::ranges::move(wanted, std::back_inserter(wanted_));
    }

    /// A range may be built before the one that leads up to it. The paper before it is then dealt
    /// now and recorded, so that its own panel will match the solution.
    void plan_lead_ins() {
        std::erase_if(issues_, [&](const auto& item) {
            return !item.second.has_panel && daily_.skipped.contains(item.first) &&
                   !is_past(item.first);
        });
        for (const Date start : {daily_.from, daily_.to + kOneDay}) {
            const auto next = issues_.lower_bound(start);
            if (next == issues_.end() || !next->second.has_panel ||
                !solves_previous(supply_.job(), next->first)) {
                continue;
            }
            const Issue* before = issue_before(issues_, next->first, daily_.first);
            const std::optional<Date> date = calendar_.expected_before(
                next->first, before != nullptr ? std::optional(before->date) : std::nullopt);
            if (date) {
                add_issue(*date, false, wanted_on(*date, *sections_on(daily_, *date)));
            }
        }
    }

    void plan_replacements() {
        for (const auto& [date, issue] : issues_) {
            for (std::size_t i = 0; !planned_.contains(date) && i < issue.entries.size(); ++i) {
                if (!record_.entries[issue.entries[i]].awaits_replacement()) {
                    continue;
                }
                const std::vector<Section>* sections = sections_on(daily_, date);
                if (sections != nullptr && i < sections->size()) {
                    Order order = sources_.order((*sections)[i], date, i);
                    if (order.entry == issue.entries[i]) {
                        wanted_.push_back({date, i, &(*sections)[i], std::move(order)});
                        continue;
                    }
                }
                wanted_.push_back({date, i, nullptr, sources_.order_like(issue.entries[i])});
            }
        }
    }

    void hand_out_setters_puzzles() {
        for (const Entry& entry : record_.entries) {
            const bool stays = entry.current && entry.product() == "daily" &&
                               issues_.contains(parse_date(entry.date)) &&
                               !planned_.contains(parse_date(entry.date));
            if (stays || entry.standing != Standing::Accepted) {
                sources_.mark_used(entry.id);
            }
        }
        for (const Wanted& wanted : wanted_) {
            if (supply_.keeps(wanted.order)) {
                sources_.mark_used(record_.entries[wanted.order.entry.value()].id);
            } else if (wanted.order.is_fixed() && wanted.order.make) {
                sources_.mark_used(puzzle_id(wanted.order.make(0)));
            }
        }
        for (Wanted& wanted : wanted_) {
            if (!wanted.order.make && !supply_.keeps(wanted.order)) {
                sources_.hand_out(*wanted.section, wanted.date, wanted.order);
            }
        }
    }

    void deal() {
        std::ranges::stable_sort(wanted_, {}, &Wanted::date);
        hand_out_setters_puzzles();
        std::vector<Order> orders;
        orders.reserve(wanted_.size());
        for (const Wanted& wanted : wanted_) {
            orders.push_back(wanted.order);
        }
        const std::vector<Puzzle> puzzles = supply_.fill(orders);
        for (std::size_t i = 0; i < wanted_.size(); ++i) {
            const Wanted& wanted = wanted_[i];
            const Appearance appearance =
                wanted.section != nullptr ? shown_as(puzzles[i], *wanted.section).appearance()
                                          : record_.entries[wanted.order.entry.value()].appearance;
            const std::size_t index = supply_.enter(wanted.order, puzzles[i]);
            record_.entries[index].date = date_text(wanted.date);
            record_.entries[index].appearance = appearance;
            issues_.at(wanted.date).entries[wanted.index] = index;
        }
    }

    void write_record() {
        for (Entry& entry : record_.entries) {
            entry.current = entry.current && entry.product() != "daily";
        }
        for (const auto& [date, issue] : issues_) {
            for (std::size_t i = 0; i < issue.entries.size(); ++i) {
                Entry& entry = record_.entries[issue.entries[i]];
                entry.current = true;
                entry.label = running_number(issue.number, i, issue.entries.size());
                entry.has_panel = issue.has_panel;
                entry.locked = date <= last_locked_;
            }
        }
        record_.settled = calendar_.settled_text();
    }

    [[noreturn]] void refuse_change(Date date, const std::string& what) const {
        const std::string next = date_text(last_locked_ + kOneDay);
        throw Error(
            fmt::format("the paper of {} is locked, and this build would {}", date_text(date),
                        what),
            fmt::format("put the change under `changes` from {0}, or build with --from {0}; "
                        "`gridpress unlock` lifts the lock",
                        next),
            daily_.range_place);
    }

    void compare(const std::vector<Entry>& entries_before, Schedule& schedule) {
        for (const auto& [date, was] : before_) {
            const auto now = schedule.issues.find(date);
            std::string change;
            if (now == schedule.issues.end()) {
                change = "take it out";
            } else if (puzzles_text(&was, entries_before) !=
                       puzzles_text(&now->second, record_.entries)) {
                change = "change its puzzle";
            } else if (was.has_panel && was.number != now->second.number) {
                change = fmt::format("make it No. {}", now->second.number);
            }
            const bool solves_other =
                was.has_panel &&
                puzzles_text(issue_before(before_, date, daily_.first), entries_before) !=
                    puzzles_text(issue_before(schedule.issues, date, daily_.first),
                                 record_.entries);
            if (was.locked &&
                (!change.empty() || (solves_other && solves_previous(supply_.job(), date)))) {
                refuse_change(date,
                              change.empty() ? "change the solution that it carries" : change);
            }
            if (!change.empty() && was.has_panel) {
                schedule.changed.insert(date);
            }
            if (solves_other) {
                schedule.solving_changed.insert(date);
            }
        }
    }

    /// Records whose solution each panel that is written carries. A panel that carried another is a
    /// changed one.
    void note_answers(const std::vector<Entry>& entries_before, Schedule& schedule) {
        for (const auto& [date, issue] : schedule.issues) {
            const bool is_written =
                (date >= daily_.from && date <= daily_.to) || schedule.changed.contains(date) ||
                (schedule.solving_changed.contains(date) && solves_previous(supply_.job(), date));
            if (!is_written) {
                continue;
            }
            const std::string answers = answers_text(supply_.job(), date);
            const auto was = before_.find(date);
            if (was != before_.end() &&
                answers_differ(entries_before[was->second.entries.front()].answers, answers)) {
                if (was->second.locked) {
                    refuse_change(date, "change the solution that it carries");
                }
                schedule.changed.insert(date);
            }
            for (const std::size_t index : issue.entries) {
                record_.entries[index].answers = answers;
            }
            const Issue* before = issue_before(schedule.issues, date, daily_.first);
            if (before != nullptr &&
                leaves_unsolved(record_.entries[before->entries.front()].answers, answers)) {
                unsolved_.push_back(date_text(before->date));
            }
        }
    }

    /// A desk that was told not to run a date must be told when it is back.
    void note_returns(const std::vector<Entry>& entries_before, Schedule& schedule) const {
        for (const Entry& entry : entries_before) {
            if (entry.product() == "daily" && entry.has_panel &&
                !before_.contains(parse_date(entry.date))) {
                schedule.changed.insert(parse_date(entry.date));
            }
        }
    }

    void note_dates(const Strings& dates, const std::string& text) {
        if (!dates.empty()) {
            supply_.reporter().note(text + ": " + summary_of(dates));
        }
    }

    void warn_of_dates(const Strings& dates, const std::string& cause, const std::string& hint) {
        if (!dates.empty()) {
            supply_.reporter().warn(cause + ": " + summary_of(dates), hint);
        }
    }

    /// The dates between the range and the paper before it that were settled without a paper.
    [[nodiscard]] Strings passed_over() const {
        Strings dates;
        if (const Issue* before = issue_before(issues_, daily_.from, daily_.first)) {
            for (Date date = before->date + kOneDay; date < daily_.from; date += kOneDay) {
                if (calendar_.is_settled(date) && sections_on(daily_, date) != nullptr) {
                    dates.push_back(date_text(date));
                }
            }
        }
        return dates;
    }

    void report() {
        note_dates(frozen_,
                   "these dates are past, so they stay as they were though the job has changed "
                   "(--redeal-past changes them)");
        note_dates(withdrawn_, "these dates no longer have a paper, so do not run their panels");
        Strings ignored;
        for (const Date date : daily_.skipped) {
            if (issues_.contains(date) && !is_past(date)) {
                ignored.push_back(date_text(date));
            }
        }
        warn_of_dates(
            ignored,
            "these dates are under `skip` but keep their paper, as they lie outside this range",
            "build those dates to take their papers out");
        warn_of_dates(passed_over(),
                      "the job has a paper on these dates but the record has none, so numbers and "
                      "solutions pass over them",
                      "build those dates to put their papers in");
        warn_of_dates(
            unsolved_,
            "no panel carries the solution for these dates, as `answers` changes after them",
            "`gridpress show JOB DATE | gridpress render - --answer` draws one");
        Strings unbuilt;
        for (auto item = issues_.begin(); item != issues_.end(); ++item) {
            const auto next = std::next(item);
            if (!item->second.has_panel && next != issues_.end() && next->first >= daily_.from &&
                next->first <= daily_.to) {
                unbuilt.push_back(date_text(item->first));
            }
        }
        warn_of_dates(
            unbuilt, "the first panel solves a paper that no build has made a panel for",
            before_.empty() && daily_.first
                ? "the catalogue has no earlier paper of this series. If the job was moved or its "
                  "catalogue lost, put that back and build again, as this solution may not be that "
                  "of the puzzle that ran; otherwise build that date too"
                : "build that date too, or set `first` if the series starts here");
        if (!issues_.empty()) {
            sources_.report_stock(issues_.rbegin()->first);
        }
    }

    const DailySpec& daily_;
    DaySources& sources_;
    Supply& supply_;
    Publication& record_;

    Calendar calendar_;
    Issues before_;
    Issues issues_;
    std::vector<Wanted> wanted_;
    /// The dates all of whose puzzles are in `wanted_`.
    std::set<Date> planned_;
    Date last_locked_ = Date::min();
    Strings frozen_;
    Strings withdrawn_;
    Strings unsolved_;
};

}  // namespace

Schedule deal_range(DaySources& sources, Supply& supply) {
    return RangeDealer(sources, supply).run();
}

void check_range_size(const DailySpec& daily) {
    std::size_t count = 0;
    for (Date date = daily.from; date <= daily.to; date += kOneDay) {
        const std::vector<Section>* sections = sections_on(daily, date);
        count += sections == nullptr ? 0 : sections->size();
    }
    if (count > kMostPuzzles) {
        throw Error(fmt::format("these dates need {} puzzles, more than the limit of {} a build",
                                count, kMostPuzzles),
                    "build a shorter range; the next one carries on from it", daily.range_place);
    }
}

}  // namespace gridpress
