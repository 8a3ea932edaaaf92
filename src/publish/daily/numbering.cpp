#include "publish/daily/numbering.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace gridpress {
namespace {

std::string numbering_of(const DailySpec& daily) {
    return fmt::format("{} {}", daily.first ? date_text(*daily.first) : "-", daily.first_number);
}

class Numberer {
public:
    Numberer(const Issues& before, const Calendar& calendar, PuzzleProvider& provider)
        : daily_(std::get<DailySpec>(provider.job().spec)),
          before_(before),
          calendar_(calendar),
          provider_(provider),
          is_restated_(!provider.record().numbering.empty() &&
                       provider.record().numbering != numbering_of(daily_)) {}

    void run(Issues& issues) {
        auto item = daily_.first ? issues.lower_bound(*daily_.first) : issues.begin();
        const auto start = item;
        while (item != issues.end() && !item->second.has_panel && std::next(item) != issues.end()) {
            ++item;
        }
        const auto first_panel = item;
        const Issue* previous = nullptr;
        for (; item != issues.end(); ++item) {
            Issue& issue = item->second;
            issue.number = number_for(issue, previous, issues.rbegin()->first);
            previous = &issue;
        }
        // Papers that were dealt only for their solutions take their numbers from the one after.
        for (item = first_panel; item != start; --item) {
            const Issue& after = item->second;
            Issue& lead_in = std::prev(item)->second;
            const int between = calendar_.expected_papers(lead_in.date + kOneDay, after.date);
            lead_in.number = std::max(0, after.number - 1 - between);
        }
        report_restatement();
    }

private:
    [[nodiscard]] bool is_in_range(Date date) const {
        return date >= daily_.from && date <= daily_.to;
    }

    /// The number that the last of the job's `changes` since the paper before gives this one.
    [[nodiscard]] std::optional<int> changed_number(const Issue& issue,
                                                    const Issue* previous) const {
        const Date start =
            previous != nullptr ? previous->date + kOneDay : daily_.first.value_or(Date::min());
        for (auto change = daily_.changes.rbegin(); change != daily_.changes.rend(); ++change) {
            if (!change->states_number || change->since < start || change->since > issue.date) {
                continue;
            }
            if (previous != nullptr && change->first_number <= previous->number) {
                throw Error(fmt::format("numbers must rise, and the paper of {} is No. {}",
                                        date_text(previous->date), previous->number),
                            "give a higher `number`; an edition may start again from 1",
                            change->number_place);
            }
            return change->first_number + calendar_.expected_papers(change->since, issue.date);
        }
        return std::nullopt;
    }

    /// The number that the job's own `first` and `number` give this paper, if they have a say.
    std::optional<int> job_number(const Issue& issue, const Issue* previous, bool is_fresh) {
        if (!is_fresh && !is_restated_) {
            return std::nullopt;
        }
        if (previous == nullptr) {
            is_applied_ = true;
            return daily_.first_number +
                   (daily_.first ? calendar_.expected_papers(*daily_.first, issue.date) : 0);
        }
        // With no `first`, `number` is that of the range's first paper.
        if (!daily_.first && daily_.states_number && previous->date < daily_.from &&
            daily_.first_number > previous->number) {
            is_applied_ = true;
            return daily_.first_number;
        }
        return std::nullopt;
    }

    int number_for(const Issue& issue, const Issue* previous, Date last) {
        const auto found = before_.find(issue.date);
        const int recorded = found == before_.end() ? 0 : found->second.number;
        const ProviderOptions& options = provider_.options();
        const bool may_renumber = options.renumber && issue.date >= daily_.from;
        const bool has_gone_out = issue.locked || options.has_gone_out(issue.date);
        const bool is_fresh = recorded == 0 || (may_renumber && !has_gone_out);
        const bool may_move = recorded == 0 || is_in_range(issue.date) || may_renumber;

        if (may_move) {
            std::optional<int> stated = changed_number(issue, previous);
            stated = stated ? stated : job_number(issue, previous, is_fresh);
            if (stated) {
                is_following_job_ = is_following_job_ || (recorded > 0 && *stated != recorded);
                return *stated;
            }
        }
        if (previous == nullptr) {
            return recorded;
        }
        if (is_fresh || (may_move && is_following_job_)) {
            return previous->number + 1 +
                   calendar_.expected_papers(previous->date + kOneDay, issue.date);
        }
        if (recorded > previous->number || found->second.restarts_numbers) {
            return recorded;
        }
        if (!may_move) {
            throw Error(
                fmt::format("the paper of {} would be No. {}, but that of {} is No. {} and lies "
                            "outside this range",
                            date_text(previous->date), previous->number, date_text(issue.date),
                            recorded),
                issue.locked
                    ? "that paper is locked, so no other can be put in before it"
                    : fmt::format("build with --renumber, which moves up the numbers as far "
                                  "as {} and lists those panels to send again",
                                  date_text(last)),
                daily_.range_place);
        }
        return previous->number + 1;
    }

    void report_restatement() {
        if (is_restated_ && !is_applied_ && (daily_.first || daily_.states_number)) {
            provider_.reporter().warn(
                "`first` or `number` has changed, but numbers go on from the papers on record",
                "build from the first of them to number all afresh, or give a `number` under "
                "`changes`",
                daily_.number_place);
            return;
        }
        provider_.record().numbering = numbering_of(daily_);
    }

    const DailySpec& daily_;
    const Issues& before_;
    const Calendar& calendar_;
    PuzzleProvider& provider_;
    /// The job's `first` or `number` differs from that of the last build.
    bool is_restated_;
    bool is_applied_ = false;
    /// A stated number has replaced a recorded one, so the later ones follow it.
    bool is_following_job_ = false;
};

std::optional<int> stated_offset(const DailySpec& own, const DailySpec& series,
                                 const Issues& issues) {
    if (!own.first || own.first == series.first) {
        return own.first_number - series.first_number;
    }
    const auto start = issues.lower_bound(*own.first);
    if (start == issues.end()) {
        return std::nullopt;
    }
    DailySpec from_own_first = series;
    from_own_first.first = own.first;
    const bool is_on_record = start != issues.begin() && start->second.has_panel;
    const int unbuilt =
        is_on_record ? 0 : Calendar(from_own_first, {}).expected_papers(*own.first, start->first);
    return own.first_number + unbuilt - start->second.number;
}

}  // namespace

void number_issues(Issues& issues, const Issues& before, const Calendar& calendar,
                   PuzzleProvider& provider) {
    Numberer(before, calendar, provider).run(issues);
}

int number_offset(const Job& edition, const Issues& issues, PuzzleProvider& provider) {
    const auto& series = std::get<DailySpec>(provider.job().spec);
    const auto& own = std::get<DailySpec>(edition.spec);
    if (edition.edition.empty()) {
        return 0;
    }
    Publication& record = provider.record();
    const std::string stated = numbering_of(own) == numbering_of(series) ? "" : numbering_of(own);
    const auto known =
        std::ranges::find(record.editions, edition.edition, &EditionNumbering::edition);
    if (known != record.editions.end() && known->stated == stated) {
        return known->offset;
    }
    const std::optional<int> offset = stated_offset(own, series, issues);
    if (!offset) {
        return 0;
    }
    if (known == record.editions.end()) {
        record.editions.push_back({edition.edition, stated, *offset});
        return *offset;
    }
    if (known->offset != *offset && record.is_locked("daily")) {
        throw Error("this would change the numbers of locked papers in the edition `" +
                        edition.edition + "`",
                    "put its `first` and `number` back, or run `gridpress unlock` first",
                    own.number_place);
    }
    const bool has_past = std::ranges::any_of(issues, [&](const auto& item) {
        return item.second.has_panel && provider.options().has_gone_out(item.first);
    });
    if (known->offset != *offset && has_past) {
        throw Error(
            "this would change the numbers of past papers in the edition `" + edition.edition + "`",
            "put its `first` and `number` back, or add a new edition that starts with the next "
            "paper; --redeal-past changes them all the same",
            own.number_place);
    }
    *known = {edition.edition, stated, *offset};
    return *offset;
}

}  // namespace gridpress
