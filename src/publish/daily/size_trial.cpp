#include "publish/daily/size_trial.hpp"

#include <algorithm>

#include "publish/daily/calendar.hpp"
#include "publish/daily/daily_panel.hpp"
#include "publish/daily/prizes.hpp"

namespace gridpress {
namespace {

/// A section, with a date on which it runs and its place among that date's.
struct DatedSection {
    Date date;
    std::size_t index = 0;
    const Section* section = nullptr;
};

class SizeTrial {
public:
    SizeTrial(const DailySpec& series, DaySources& sources, Edition& edition)
        : series_(series),
          own_(std::get<DailySpec>(edition.job().spec)),
          sources_(sources),
          edition_(edition),
          has_prizes_(offers_prizes(series)) {}

    void run() {
        const auto need = [](const PanelTooSmall& error) {
            return std::pair(error.needed().width, error.needed().height);
        };
        std::optional<PanelTooSmall> worst;
        for (Date date = series_.from; date <= series_.to; date += kOneDay) {
            try {
                try_date(date);
            } catch (const PanelTooSmall& error) {
                if (!worst || need(error) > need(*worst)) {
                    worst = error;
                }
            }
        }
        if (worst) {
            throw PanelTooSmall(*worst);
        }
    }

private:
    [[nodiscard]] std::vector<DatedSection> sections_of(Date date) const {
        std::vector<DatedSection> all;
        const std::vector<Section>* sections = sections_on(series_, date);
        for (std::size_t i = 0; sections != nullptr && i < sections->size(); ++i) {
            all.push_back({date, i, &(*sections)[i]});
        }
        return all;
    }

    /// Goes by the job alone, as if no date had been built.
    [[nodiscard]] std::vector<DatedSection> solved_on(Date date) const {
        const DailySpec& daily = own_.on(date);
        std::optional<Date> before;
        if (!own_.first || date > *own_.first) {
            before = Calendar(series_, {}).expected_before(date, std::nullopt);
        }
        std::vector<DatedSection> solved;
        if (daily.solution == DailySpec::Solution::Same) {
            solved = sections_of(date);
        } else if (daily.solution == DailySpec::Solution::Previous && before) {
            solved = sections_of(*before);
        }
        std::erase_if(solved,
                      [](const DatedSection& one) { return one.section->prize.has_value(); });
        for (int back = 0; has_prizes_ && before && back < kMostPrizeDays; ++back) {
            for (const DatedSection& one : sections_of(*before - std::chrono::days(back))) {
                const int days = one.section->prize.value_or(PrizeSpec()).solution_days;
                if (solution_due(one.date, days) > *before &&
                    solution_due(one.date, days) <= date) {
                    solved.push_back(one);
                }
            }
        }
        // A file that only an earlier week names may be gone.
        std::erase_if(solved, [&](const DatedSection& one) {
            const Section& section = *one.section;
            const bool is_read =
                !section.file.empty() || !section.starters.empty() || section.reprint;
            return daily.separate_solutions || (is_read && one.date < series_.from);
        });
        return solved;
    }

    [[nodiscard]] StyledPuzzle stand_in(const Section& section) const {
        return styled_for_daily(sources_.of(section).sample(0), section);
    }

    void try_date(Date date) {
        const std::vector<Section>* sections = sections_on(series_, date);
        if (sections == nullptr) {
            return;
        }
        const std::vector<DatedSection> solved = solved_on(date);
        std::vector<const void*> sort{sections};
        for (const DatedSection& one : solved) {
            sort.push_back(one.section);
        }
        if (!tried_.insert(sort).second) {
            return;
        }
        Paper paper{.date = date, .number = std::max(1, own_.first_number)};
        for (const Section& section : *sections) {
            paper.puzzles.push_back(stand_in(section));
        }
        Solutions solutions;
        for (const DatedSection& one : solved) {
            const std::size_t count = sections_on(series_, one.date)->size();
            solutions.push_back({one.date, paper.number,
                                 running_number(paper.number, one.index, count),
                                 stand_in(*one.section)});
        }
        check_daily_panel(own_.on(date), edition_, paper, solutions);
    }

    const DailySpec& series_;
    const DailySpec& own_;
    DaySources& sources_;
    Edition& edition_;
    bool has_prizes_;
    /// Each is a day's list of sections, followed by the sections that it solves.
    std::set<std::vector<const void*>> tried_;
};

}  // namespace

void try_sizes(const DailySpec& series, DaySources& sources, Edition& edition) {
    SizeTrial(series, sources, edition).run();
}

}  // namespace gridpress
