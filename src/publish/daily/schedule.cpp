#include "publish/daily/schedule.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "publish/daily/corrections.hpp"
#include "publish/daily/gaps.hpp"
#include "publish/daily/numbering.hpp"
#include "publish/daily/prizes.hpp"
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
    PuzzleRequest request;
};

class RangeDealer {
public:
    RangeDealer(DaySources& sources, PuzzleProvider& provider)
        : daily_(std::get<DailySpec>(provider.job().spec)),
          sources_(sources),
          provider_(provider),
          record_(provider.record()),
          calendar_(daily_, record_.settled),
          before_(issues_in(record_)),
          issues_(before_) {}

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
        plan_earlier_prizes();
        plan_replacements();
        number_issues(issues_, before_, calendar_, provider_);
        deal();
        write_record();

        Schedule schedule{issues_in(record_)};
        find_corrections(before_, entries_before, schedule, provider_);
        schedule.withdrawn = {withdrawn_.begin(), withdrawn_.end()};
        warn_of_gaps(schedule.issues, before_.empty(), calendar_, provider_);
        report();
        return schedule;
    }

private:
    [[nodiscard]] bool is_past(Date date) const { return provider_.options().has_gone_out(date); }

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
                    PuzzleProvider::fits(entry, sources_.request(section, date, i))) {
                    entry.appearance = styled_as(provider_.puzzle_of(entry), section).appearance();
                }
            }
        }
    }

    std::vector<Wanted> wanted_on(Date date, const std::vector<Section>& sections) {
        std::vector<Wanted> wanted;
        for (std::size_t i = 0; i < sections.size(); ++i) {
            wanted.push_back({date, i, &sections[i], sources_.request(sections[i], date, i)});
        }
        return wanted;
    }

    [[nodiscard]] bool is_as_recorded(const std::vector<Wanted>& wanted, const Issue& issue) const {
        return std::ranges::equal(wanted, issue.entries, [&](const Wanted& one, std::size_t index) {
            const Entry& entry = record_.entries[index];
            if (one.request.entry != index) {
                return false;
            }
            const Prize& recorded = entry.appearance.prize;
            const PrizeSpec prize = one.section->prize.value_or(PrizeSpec());
            return prize.solution_days == recorded.solution_days &&
                   prize.closing_days == recorded.closing_days &&
                   prize.shaded_cells == std::ssize(recorded.cells) &&
                   styled_as(provider_.puzzle_of(entry), *one.section).symbols.names ==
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
            provider_.count_as_kept(recorded->second.entries.size());
            issues_.at(date).has_panel = recorded->second.has_panel || sections != nullptr;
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
            // The paper before also decides which prizes are left for this one to solve.
            if (next == issues_.end() || !next->second.has_panel ||
                (!solves_previous(provider_.job(), next->first) && !offers_prizes(daily_))) {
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

    /// Whether this build may put one more solution into the panel of a date.
    [[nodiscard]] bool may_add_solution(const Issue& issue) const {
        const auto built = before_.find(issue.date);
        const bool has_gone_out = built != before_.end() && built->second.has_panel &&
                                  (built->second.locked || is_past(issue.date));
        return issue.has_panel && planned_.contains(issue.date) && !has_gone_out;
    }

    /// A paper that is not built yet is also dealt now if the range must solve its prize puzzle.
    void plan_earlier_prizes() {
        const Date earliest = daily_.from - std::chrono::days(2 * kMostPrizeDays);
        for (Date date = daily_.from - kOneDay; date >= earliest; date -= kOneDay) {
            if (issues_.contains(date) || !calendar_.expects_paper(date)) {
                continue;
            }
            const auto is_solved_in_range = [&](const Section& section) {
                if (!section.prize) {
                    return false;
                }
                const auto solver =
                    issues_.lower_bound(solution_due(date, section.prize->solution_days));
                return solver != issues_.end() && may_add_solution(solver->second);
            };
            const std::vector<Section>& sections = *sections_on(daily_, date);
            if (std::ranges::any_of(sections, is_solved_in_range)) {
                add_issue(date, false, wanted_on(date, sections));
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
                    PuzzleRequest request = sources_.request((*sections)[i], date, i);
                    if (request.entry == issue.entries[i]) {
                        wanted_.push_back({date, i, &(*sections)[i], std::move(request)});
                        continue;
                    }
                }
                wanted_.push_back({date, i, nullptr, sources_.request_like(issue.entries[i])});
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
            if (provider_.keeps(wanted.request)) {
                sources_.mark_used(record_.entries[wanted.request.entry.value()].id);
            } else if (wanted.request.is_fixed() && wanted.request.make) {
                sources_.mark_used(puzzle_id(wanted.request.make(0)));
            }
        }
        for (Wanted& wanted : wanted_) {
            if (!wanted.request.make && !provider_.keeps(wanted.request)) {
                sources_.hand_out(*wanted.section, wanted.date, wanted.request);
            }
        }
    }

    [[nodiscard]] Appearance appearance_of(const Wanted& wanted, const Puzzle& puzzle) const {
        const Entry none;
        const Entry& entry = wanted.request.entry ? record_.entries[*wanted.request.entry] : none;
        const Prize& prize = entry.appearance.prize;
        const Cells kept = entry.id == puzzle_id(puzzle) ? prize.cells : Cells();
        if (wanted.section != nullptr) {
            return styled_for_daily(puzzle, *wanted.section, kept).appearance();
        }
        // A replacement looks like the puzzle that it replaces, but needs shaded cells of its own.
        Appearance appearance = entry.appearance;
        const Section like{.prize =
                               PrizeSpec{.shaded_cells = static_cast<int>(prize.cells.size())}};
        appearance.prize.cells = styled_for_daily(puzzle, like, kept).prize.cells;
        return appearance;
    }

    void deal() {
        std::ranges::stable_sort(wanted_, {}, &Wanted::date);
        hand_out_setters_puzzles();
        std::vector<PuzzleRequest> requests;
        requests.reserve(wanted_.size());
        for (const Wanted& wanted : wanted_) {
            requests.push_back(wanted.request);
        }
        const std::vector<Puzzle> puzzles = provider_.fill(requests);
        for (std::size_t i = 0; i < wanted_.size(); ++i) {
            const Wanted& wanted = wanted_[i];
            const Appearance appearance = appearance_of(wanted, puzzles[i]);
            const std::size_t index = provider_.enter(wanted.request, puzzles[i]);
            record_.entries[index].date = date_text(wanted.date);
            record_.entries[index].appearance = appearance;
            issues_.at(wanted.date).entries[wanted.index] = index;
        }
    }

    void write_record() {
        const Date locked_until = last_locked_date(before_);
        for (Entry& entry : record_.entries) {
            entry.current = entry.current && entry.product() != "daily";
        }
        for (const auto& [date, issue] : issues_) {
            for (std::size_t i = 0; i < issue.entries.size(); ++i) {
                Entry& entry = record_.entries[issue.entries[i]];
                entry.current = true;
                entry.label = running_number(issue.number, i, issue.entries.size());
                entry.has_panel = issue.has_panel;
                entry.locked = date <= locked_until;
            }
        }
        record_.settled = calendar_.settled_text();
    }

    void report() {
        const auto note_dates = [&](const Strings& dates, const std::string& text) {
            if (!dates.empty()) {
                provider_.reporter().note(text + ": " + summary_of(dates));
            }
        };
        note_dates(frozen_,
                   "these dates are past, so they stay as they were though the job has changed "
                   "(--redeal-past changes them)");
        note_dates(withdrawn_, "these dates no longer have a paper, so do not run their panels");
        if (!issues_.empty()) {
            sources_.report_stock(issues_.rbegin()->first);
        }
    }

    const DailySpec& daily_;
    DaySources& sources_;
    PuzzleProvider& provider_;
    Publication& record_;
    Calendar calendar_;
    Issues before_;
    Issues issues_;
    std::vector<Wanted> wanted_;
    /// The dates all of whose puzzles are in `wanted_`.
    std::set<Date> planned_;
    Strings frozen_;
    Strings withdrawn_;
};

}  // namespace

Schedule deal_range(DaySources& sources, PuzzleProvider& provider) {
    return RangeDealer(sources, provider).run();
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
