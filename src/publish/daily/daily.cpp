#include "publish/daily/daily.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "input/csv.hpp"
#include "publish/daily/numbering.hpp"
#include "publish/daily/panel_files.hpp"
#include "publish/daily/prizes.hpp"
#include "publish/daily/proof_sheets.hpp"
#include "publish/daily/size_trial.hpp"

namespace gridpress {
namespace {

using Answers = DailySpec::Solution;

const DailySpec& daily_of(const Destination& destination) {
    return std::get<DailySpec>(destination.edition->job().spec);
}

/// Each date that a version 1 catalogue had, whether or not it is still in use.
std::vector<Paper> version_1_papers(PuzzleProvider& provider) {
    std::vector<Paper> papers;
    for (const Entry& entry : provider.record().entries) {
        if (entry.product() != "daily" || entry.version_1_recipe.empty() ||
            entry.slot != entry.date) {
            continue;
        }
        Paper& paper =
            papers.emplace_back(Paper{.date = parse_date(entry.date), .number = entry.number()});
        // Only the first puzzle is in a file's name; the others stand for the day's web pages.
        paper.puzzles.assign(entry.label.ends_with('A') ? kMostPuzzlesADay : 1,
                             {provider.puzzle_of(entry), {}});
    }
    return papers;
}

/// Makes one edition's panels from the record.
class PanelMaker {
public:
    PanelMaker(const Job& job, const Publication& record, const Schedule& schedule,
               Destination& destination, Reporter& reporter)
        : destination_(destination),
          edition_(*destination.edition),
          daily_(daily_of(destination)),
          series_(std::get<DailySpec>(job.spec)),
          schedule_(schedule),
          record_(record),
          reporter_(reporter),
          offset_(schedule.number_offsets.at(edition_.job().edition)) {}

    void run() {
        const std::set<Date> dates = dates_to_write();
        std::string table = "date,number,kind,level,rating,file\n";
        std::size_t done = 0;
        for (const Date date : dates) {
            table += add_panel(paper_on(date).value());
            reporter_.progress("drawing", ++done, dates.size());
        }
        if (!proofs_.empty()) {
            edition_.add_output({"proof",
                                 Part::Panel,
                                 edition_.document(proof_pages(proofs_, edition_.context())),
                                 {FileFormat::Pdf},
                                 "",
                                 true});
        }
        edition_.add_text_file("schedule.csv", table);
        list_prizes();
        keep_other_dates(dates);
    }

private:
    /// An edition that joins the series late has none of its earlier papers.
    [[nodiscard]] const Issue* issue_on(Date date) const {
        const auto issue = schedule_.issues.find(date);
        const bool is_too_early =
            daily_.first != series_.first && daily_.first && date < *daily_.first;
        return issue == schedule_.issues.end() || !issue->second.has_panel || is_too_early
                   ? nullptr
                   : &issue->second;
    }

    [[nodiscard]] Paper paper_of(const Issue& issue) const {
        // A paper that was dealt only for its solution may stand before the first number.
        const int number = issue.number + offset_;
        Paper paper{
            issue.date, issue.has_panel ? number : std::max(0, number), issue.restarts_numbers, {}};
        for (const std::size_t index : issue.entries) {
            const Entry& entry = record_.entries[index];
            paper.puzzles.push_back(
                styled_as(stored_puzzle(entry, edition_.job()), entry.appearance, edition_.job()));
        }
        return paper;
    }

    std::optional<Paper> paper_on(Date date) {
        const Issue* issue = issue_on(date);
        return issue == nullptr ? std::nullopt : std::optional(paper_of(*issue));
    }

    [[nodiscard]] std::vector<IssuePuzzle> prizes_on(Date date) const {
        return prizes_solved_on(date, schedule_.issues, record_.entries, daily_.first);
    }

    [[nodiscard]] Solutions solutions_on(Date date, Answers answers) const {
        const Issue* solved = answers == Answers::Same
                                  ? issue_on(date)
                                  : issue_before(schedule_.issues, date, daily_.first);
        Solutions solutions;
        if (solved != nullptr && answers != Answers::None) {
            solutions = paper_of(*solved).ordinary_solutions();
        }
        for (const IssuePuzzle prize : prizes_on(date)) {
            solutions.push_back(paper_of(*prize.issue).solution_of(prize.index));
        }
        return solutions;
    }

    /// A web page holds its solution, so that of a prize puzzle goes online with the paper that
    /// prints the solution. Only `until` keeps a page from being uploaded before its date.
    [[nodiscard]] std::vector<WebPage> web_pages_of(const Paper& paper) const {
        std::vector<WebPage> pages;
        for (const SolvedPuzzle& own : paper.ordinary_solutions()) {
            pages.push_back(edition_.dated(own.date, own.label, own.styled));
        }
        const std::optional<WebSpec>& web = edition_.job().web;
        for (const IssuePuzzle prize : prizes_on(paper.date)) {
            if (web && web->until && prize.issue->has_panel) {
                const SolvedPuzzle solved = paper_of(*prize.issue).solution_of(prize.index);
                pages.push_back(edition_.dated(solved.date, solved.label, solved.styled));
                pages.back().date = date_text(paper.date);
            }
        }
        return pages;
    }

    std::set<Date> dates_to_write() {
        std::set<Date> dates = untrue_dates(
            destination_.before, record_.key, [&](Date date) { return paper_on(date); },
            [&](Date date, Answers answers) { return solutions_on(date, answers); });
        dates.insert(schedule_.changed.begin(), schedule_.changed.end());
        for (const Date date : schedule_.solving_changed) {
            if (daily_.on(date).solution == Answers::Previous) {
                dates.insert(date);
            }
        }
        for (const Date date : dates) {
            if (issue_on(date) != nullptr) {
                destination_.corrected_dates.insert(date_text(date));
            }
        }
        for (Date date = daily_.from; date <= daily_.to; date += kOneDay) {
            dates.insert(date);
        }
        std::erase_if(dates, [&](Date date) { return issue_on(date) == nullptr; });
        return dates;
    }

    void add_file(const std::string& stem, Date date, Frame frame) {
        if (!stems_.insert(lowered(stem)).second) {
            throw Error("two files would both be called `" + stem + "`",
                        "put {date} or {number} in `file_names`", daily_.on(date).file_names_place);
        }
        Document document = edition_.document({Page::plain(frame)});
        document.title = daily_.on(date).title;
        edition_.add_output({stem, Part::Panel, std::move(document), edition_.job().formats, "",
                             false, date_text(date)});
        proofs_.emplace_back(stem, std::move(frame));
    }

    /// Returns the paper's rows of the schedule.
    std::string add_panel(const Paper& paper) {
        const DailySpec& daily = daily_.on(paper.date);
        if (paper.number < 1) {
            throw Error(
                fmt::format("the paper of {} would be No. {}", date_text(paper.date), paper.number),
                "raise this edition's `number`, or give it a `first`", daily_.number_place);
        }
        const Solutions solutions = solutions_on(paper.date, daily.solution);
        const std::string stem = file_stem(edition_.job(), record_.name, paper);
        add_file(stem, paper.date,
                 draw_daily_panel(daily, edition_, paper,
                                  daily.separate_solutions ? Solutions() : solutions));
        if (!solutions.empty() && daily.separate_solutions) {
            add_file(stem + "-solution", paper.date,
                     draw_solutions_panel(daily, edition_, paper.date, solutions));
        }
        for (const SolvedPuzzle& solution : solutions) {
            edition_.add_puzzle(solution.styled.puzzle);
        }
        for (WebPage& web_page : web_pages_of(paper)) {
            edition_.add_web_page(std::move(web_page));
        }
        std::string rows;
        for (std::size_t i = 0; i < paper.puzzles.size(); ++i) {
            const Puzzle& puzzle = paper.puzzles[i].puzzle;
            edition_.add_puzzle(puzzle);
            const std::string rating = fmt::format("{:.1f}", puzzle.grade.value_or(Grade()).rating);
            rows += csv_line({date_text(paper.date), paper.label_of(i), puzzle.kind, puzzle.level,
                              rating, stem + extension_of(*edition_.job().formats.begin())}) +
                    "\n";
        }
        return rows;
    }

    /// Entries are judged after later papers have been built, so the list has every prize on
    /// record.
    void list_prizes() {
        const auto has_prize = [&](std::size_t entry) {
            return record_.entries[entry].appearance.prize.is_offered();
        };
        std::string rows;
        for (const auto& [date, issue] : schedule_.issues) {
            for (std::size_t i = 0; i < issue.entries.size(); ++i) {
                if (has_prize(issue.entries[i]) && issue_on(date) != nullptr) {
                    const Entry& entry = record_.entries[issue.entries[i]];
                    rows += winning_entry_row(
                        stored_puzzle(entry, edition_.job()), entry.appearance, date,
                        running_number(issue.number + offset_, i, issue.entries.size()));
                }
            }
        }
        if (rows.empty()) {
            return;
        }
        edition_.add_text_file("prizes.csv", winning_entries_head() + rows);
        if (const std::optional<WebSpec>& web = edition_.job().web; web && !web->until) {
            reporter_.note(
                "prize puzzles are left out of the web edition, as a page holds its solution; with "
                "`until`, each goes online on the day that its solution is printed");
        }
    }

    /// A date that `until` once held back gets its page now, so that the archive has no gap. With
    /// `until`, that is so even if the date was built into another folder.
    void add_other_dates_web_pages(const std::set<Date>& written,
                                   const std::set<std::string>& kept) {
        std::set<Date> dates = written;
        for (const ManifestFile& file : destination_.before.files) {
            if (kept.contains(file.name)) {
                dates.insert(parse_date(file.date));
            }
        }
        const std::optional<WebSpec>& web = edition_.job().web;
        for (const auto& [date, issue] : schedule_.issues) {
            const bool is_among_files =
                !dates.empty() && date >= *dates.begin() && date <= *dates.rbegin();
            const bool is_online = web && web->until ? date <= *web->until : is_among_files;
            if (!is_online || written.contains(date) || issue_on(date) == nullptr) {
                continue;
            }
            for (WebPage& web_page : web_pages_of(paper_of(issue))) {
                if (kept.contains("web/" + web_page.page)) {
                    destination_.already_online.push_back(std::move(web_page));
                } else {
                    edition_.add_web_page(std::move(web_page));
                }
            }
        }
    }

    void keep_other_dates(const std::set<Date>& written) {
        const std::optional<WebSpec>& web = edition_.job().web;
        std::set<std::string> kept;
        for (ManifestFile& file : destination_.before.files) {
            const bool is_web = file.part == "other" && file.name.starts_with("web/");
            if (is_web && !web) {
                // No build of this job would make these pages again, so they are set aside.
                file.sha256.clear();
            } else if (!file.date.empty() && file.publication == record_.key) {
                const Date date = parse_date(file.date);
                const bool is_held_back = is_web && web->until && date > *web->until;
                if (issue_on(date) != nullptr && !written.contains(date) && !is_held_back) {
                    kept.insert(file.name);
                }
            }
        }
        if (web) {
            add_other_dates_web_pages(written, kept);
        }
        destination_.keeps = [kept](const ManifestFile& file) { return kept.contains(file.name); };
    }

    Destination& destination_;
    Edition& edition_;
    const DailySpec& daily_;
    const DailySpec& series_;
    const Schedule& schedule_;
    const Publication& record_;
    Reporter& reporter_;
    int offset_;
    std::vector<std::pair<std::string, Frame>> proofs_;
    std::set<std::string> stems_{"proof"};
};

/// Whether a manifest of the first release is that of this publication.
bool is_own_version_1(const Manifest& manifest, const Publication& record) {
    if (!manifest.publication.empty() || manifest.product != "daily" || manifest.grids.empty()) {
        return false;
    }
    return std::ranges::count(record.entries, manifest.grids.front().puzzle, &Entry::id) > 0;
}

}  // namespace

Schedule generate_daily(Destinations& destinations, PuzzleProvider& provider,
                        const std::filesystem::path& folder) {
    const auto& series = std::get<DailySpec>(provider.job().spec);
    check_range_size(series);
    DaySources sources(series, provider);
    for (Destination& destination : destinations) {
        try_sizes(series, sources, *destination.edition);
        if (is_own_version_1(destination.before, provider.record())) {
            adopt_version_1_files(destination, folder, provider.record(),
                                  version_1_papers(provider));
        }
    }
    Schedule schedule = deal_range(sources, provider);
    for (const Destination& destination : destinations) {
        const Job& edition = destination.edition->job();
        schedule.number_offsets[edition.edition] =
            number_offset(edition, schedule.issues, provider);
    }
    return schedule;
}

void compose_daily(const Job& job, const Publication& record, const Schedule& schedule,
                   Destination& destination, Reporter& reporter) {
    PanelMaker(job, record, schedule, destination, reporter).run();
}

}  // namespace gridpress
