#include <algorithm>

#include <fmt/core.h>

#include "config/job_keys.hpp"
#include "config/job_parts.hpp"
#include "config/own_pictures.hpp"

namespace gridpress {
namespace {

constexpr int kMostYears = 30;

enum class Day { OfTheWeek, Special };

Date skipped_date(const Yaml& value) {
    constexpr std::ptrdiff_t kDashesInTwoDates = 4;
    if (std::ranges::count(value.text(), '-') >= kDashesInTwoDates) {
        value.fail(fmt::format("expected a date, but `{}` is more than one", excerpt(value.text())),
                   "write a span of dates as `skip: [{from: 2027-04-03, to: 2027-04-16}]`");
    }
    return value.as(parse_date);
}

/// Each item is a date, or a span with `from` and `to`.
std::set<Date> skipped_dates(const Yaml& skip) {
    std::set<Date> dates;
    std::chrono::days total(0);
    for (const Yaml* item : skip.items()) {
        if (!item->is_map()) {
            dates.insert(skipped_date(*item));
            continue;
        }
        item->allow(keys_of("date_span"));
        const Date from = item->at("from").as(parse_date);
        const Date to = item->at("to").as(parse_date);
        if (to < from) {
            item->at("to").fail("`to` is before `from`",
                                "check the year and the order: year-month-day");
        }
        total += to - from;
        if (total > std::chrono::years(kMostYears)) {
            item->at("to").fail(
                fmt::format("more than the limit of {} years is skipped", kMostYears),
                "check the year");
        }
        for (Date date = from; date <= to; date += std::chrono::days(1)) {
            dates.insert(date);
        }
    }
    return dates;
}

/// Reads "10 days" or "2 weeks".
int days_of(const Yaml& value) {
    const Strings words = words_of(lowered(value.text()));
    const std::string unit = words.size() == 2 ? words.back() : "";
    const bool in_weeks = unit == "week" || unit == "weeks";
    const auto count = words.empty() ? std::nullopt : parse_whole(words.front());
    if (!count || (!in_weeks && unit != "day" && unit != "days")) {
        value.fail("`" + excerpt(value.text()) + "` is not a length of time",
                   "write a number and a unit, such as `10 days` or `2 weeks`");
    }
    const std::uint64_t days = std::min<std::uint64_t>(*count, 1000) * (in_weeks ? 7 : 1);
    if (days < 1 || days > kMostPrizeDays) {
        value.fail(fmt::format("`{}` must be 1 to {} days", value.key(), kMostPrizeDays),
                   "count from the date of the puzzle");
    }
    return static_cast<int>(days);
}

PrizeSpec prize_of(const Yaml& map, Job& job) {
    constexpr int kUsualCells = 3;
    constexpr int kMostCells = 9;
    if (map.is_map()) {
        map.allow(keys_of("prize"));
    }
    if (!map.is_map() || map.find("solution") == nullptr) {
        map.fail("a prize must say when its solution is printed",
                 "write `prize: {solution: 2 weeks}`");
    }
    const Yaml* cells = map.find("cells");
    PrizeSpec prize{.shaded_cells = cells != nullptr ? cells->whole(0, kMostCells) : kUsualCells,
                    .solution_days = days_of(map.at("solution")),
                    .entry = own_text(map, "entry", job),
                    .place = map.place()};
    if (const Yaml* closes = map.find("closes")) {
        prize.closing_days = days_of(*closes);
        if (prize.closing_days >= prize.solution_days) {
            closes->fail("entries would still be open when the solution is printed",
                         "make `closes` shorter than `solution`");
        }
    }
    for (const std::string& name : placeholders_in(prize.entry)) {
        if (name != "number") {
            map.at("entry").fail("gridpress does not know what {" + name + "} stands for",
                                 "you can use only {number}, which is the puzzle's number");
        }
    }
    return prize;
}

std::vector<Section> day_of(const Yaml& value, Day day, const Yaml& root, Job& job) {
    std::vector<Section> puzzles;
    const std::vector<const Yaml*> items = value.items();
    auto item = items.begin();
    for (Section& section : read_sections(value, root, keys_of("daily_puzzle"), 1, job)) {
        if (const Yaml* prize = (*item++)->find("prize")) {
            section.prize = prize_of(*prize, job);
        }
        const int count = std::max(1, std::exchange(section.count, 1));
        if (count + std::ssize(puzzles) > kMostPuzzlesADay) {
            value.fail(fmt::format("a panel holds at most {} puzzles", kMostPuzzlesADay),
                       "make a second job for the rest");
        }
        section.takes_next_unused =
            section.reprint || (!section.file.empty() && day == Day::OfTheWeek);
        if (section.takes_next_unused) {
            section.count = 0;
        } else if (!section.file.empty() && count > 1) {
            value.fail("each date takes just one puzzle from a file", "remove `count`");
        }
        puzzles.insert(puzzles.end(), count, section);
    }
    return puzzles;
}

void read_week(const Yaml& week, const Yaml& root, DailySpec& daily, Job& job) {
    const Strings days{"monday", "tuesday",  "wednesday", "thursday",
                       "friday", "saturday", "sunday"};
    for (const Yaml& entry : week.entries()) {
        const std::string name = plain_name(entry.key());
        const auto day = std::find_if(days.begin(), days.end(), [&](const std::string& full) {
            return name.size() >= 3 && full.starts_with(name);
        });
        if (day == days.end()) {
            entry.fail("unknown day `" + excerpt(entry.key()) + "`",
                       "choose from: mon, tue, wed, thu, fri, sat, sun");
        }
        std::vector<Section>& puzzles = daily.week.at(day - days.begin());
        if (!puzzles.empty()) {
            entry.fail(*day + " is there twice", "keep one; a list gives a day several puzzles");
        }
        puzzles = day_of(entry, Day::OfTheWeek, root, job);
    }
    if (week.entries().empty()) {
        week.fail("`week` has no days", "add one such as `mon: {kind: classic, level: easy}`");
    }
}

void read_number(const Yaml& map, DailySpec& daily) {
    const Yaml* number = map.find("number");
    daily.states_number = number != nullptr;
    daily.number_place = number != nullptr ? number->place() : map.place();
    if (number != nullptr) {
        daily.first_number = number->whole(1, 1'000'000);
    }
}

void read_dates(const Yaml& root, bool is_edition, const Overrides& overrides, DailySpec& daily,
                Job& job) {
    daily.from = overrides.from.value_or(root.at("from").as(parse_date));
    daily.to = overrides.to.value_or(root.at("to").as(parse_date));
    daily.range_place = root.at("to").place();
    if (daily.to < daily.from) {
        root.at("to").fail("`to` is before `from`", "check the year and the order: year-month-day");
    }
    if (daily.to - daily.from > std::chrono::years(kMostYears)) {
        root.at("to").fail(fmt::format("the run is longer than the limit of {} years", kMostYears),
                           "check the year");
    }
    if (const Yaml* first = root.find("first")) {
        daily.first = first->as(parse_date);
        if (*daily.first > daily.from && !is_edition) {
            first->fail("the first issue is after `from`",
                        "start the run on the first issue or later");
        }
    }
    read_number(root, daily);
    if (const Yaml* skip = root.find("skip")) {
        daily.skipped = skipped_dates(*skip);
    }
    if (const Yaml* special = root.find("special")) {
        for (const Yaml& entry : special->entries()) {
            const Date date = at_place(entry.place(), [&] { return parse_date(entry.key()); });
            if (daily.skipped.contains(date)) {
                entry.fail(entry.key() + " is also under `skip`", "keep one of the two");
            }
            daily.specials[date] = day_of(entry, Day::Special, root, job);
        }
    }
}

void read_answers(const Yaml& answers, DailySpec& daily) {
    const Strings choices{"previous", "same", "none"};
    if (!answers.is_map()) {
        daily.solution = static_cast<DailySpec::Solution>(answers.choice(choices));
        return;
    }
    answers.allow(keys_of("solutions"));
    if (const Yaml* day = answers.find("day")) {
        daily.solution = static_cast<DailySpec::Solution>(day->choice(choices));
    }
    daily.upside_down = answers.flag_or("upside-down", false);
    daily.separate_solutions = answers.flag_or("separate", false);
}

void read_file_names(const Yaml& value, DailySpec& daily) {
    const Strings known{"date", "day",    "kind",    "level", "month",
                        "name", "number", "weekday", "year"};
    daily.file_names = trimmed(value.text());
    daily.file_names_place = value.place();
    for (const std::string& name : placeholders_in(daily.file_names)) {
        if (std::find(known.begin(), known.end(), name) == known.end()) {
            value.fail("gridpress does not know what {" + name + "} stands for",
                       suggestion(name, known));
        }
    }
    for (const std::string& part : split(daily.file_names, '/')) {
        if (part.empty() || part.starts_with('.') ||
            part.find_first_of("\\\n:") != std::string::npos) {
            value.fail("these file names would be hidden, or leave the output folder",
                       "write a pattern such as \"{year}/sudoku-{date}\"");
        }
    }
}

/// Reads the keys that `changes` may alter.
DailySpec read_panel(const Yaml& root, Job& job) {
    DailySpec daily;
    read_week(root.at("week"), root, daily, job);
    daily.width = root.at("width").as(parse_length);
    daily.size_place = root.at("width").place();
    if (const Yaml* height = root.find("height")) {
        daily.height = height->as(parse_length);
    }
    if (const Yaml* layout = root.find("layout")) {
        daily.form = static_cast<DailySpec::Form>(layout->choice({"tall", "wide", "page"}));
        if (daily.form == DailySpec::Form::Page && !daily.height) {
            layout->fail("a page needs a height as well as a width", "add `height`");
        }
    }
    if (const Yaml* answers = root.find("answers")) {
        read_answers(*answers, daily);
    }
    if (const Yaml* names = root.find("file-names")) {
        read_file_names(*names, daily);
    }
    daily.rules = root.flag_or("rules", true);
    daily.credit = own_text(root, "credit", job);
    daily.sponsor = own_text(root, "sponsor", job);
    // A change ends a sponsorship with `logo: none`.
    if (const Yaml* logo = root.find("logo"); logo != nullptr && logo->name() != "none") {
        daily.logo = own_picture(*logo, job);
    }
    daily.title = own_text(root, "title", job);
    if (daily.title.empty()) {
        daily.title = job.title;
    }
    return daily;
}

void read_changes(const Yaml& root, const Yaml* edition, DailySpec& daily, Job& job) {
    constexpr std::size_t kMostChanges = 500;
    const Yaml& changes = root.at("changes");
    if (changes.entries().size() > kMostChanges) {
        changes.fail(fmt::format("more than the limit of {} changes", kMostChanges),
                     "move those that are long past into the job's own keys");
    }
    std::map<Date, const Yaml*> by_date;
    for (const Yaml& change : changes.entries()) {
        change.allow(keys_of("change"));
        by_date[at_place(change.place(), [&] { return parse_date(change.key()); })] = &change;
    }
    Yaml keys = root.without({"changes", "editions", "skip", "special"});
    std::optional<Seed> seed;
    for (const auto& [date, change] : by_date) {
        keys = keys.overridden_by(*change);
        DailySpec changed = read_panel(edition != nullptr ? keys.merged_with(*edition) : keys, job);
        if (const Yaml* own_seed = change->find("seed")) {
            seed = own_seed->large_whole();
        }
        changed.since = date;
        changed.seed = seed;
        read_number(*change, changed);
        daily.changes.push_back(std::move(changed));
    }
}

}  // namespace

const DailySpec& DailySpec::on(Date date) const {
    const auto later = std::ranges::upper_bound(changes, date, {}, &DailySpec::since);
    return later == changes.begin() ? *this : *std::prev(later);
}

DailySpec read_daily(const Yaml& root, const Yaml* edition, const Overrides& overrides, Job& job) {
    root.allow(keys_of("daily"));
    DailySpec daily = read_panel(root, job);
    read_dates(root, edition != nullptr, overrides, daily, job);
    if (root.find("changes") != nullptr) {
        read_changes(root, edition, daily, job);
    }
    return daily;
}

}  // namespace gridpress
