#include "publish/daily/daily.hpp"

#include <fmt/core.h>

#include "input/csv.hpp"
#include "publish/daily/daily_panel.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

using Sources = std::map<const Section*, Source>;

Sources sources_of(const DailySpec& daily, const Job& job, Supply& supply) {
    Sources sources;
    const auto add = [&](const std::vector<Section>& sections) {
        for (const Section& section : sections) {
            sources.try_emplace(&section, section, job, supply);
        }
    };
    for (const auto& day : daily.week) {
        add(day);
    }
    for (const auto& special : daily.specials) {
        add(special.second);
    }
    return sources;
}

/// Draws each sort of day with stand-ins, so that a size that cannot work fails before the dealing.
void try_sizes(const DailySpec& daily, const std::vector<Issue>& issues, const Sources& sources,
               Edition& edition) {
    const auto stand_in = [&](const Issue& issue) {
        Paper paper{issue, {}};
        for (const Section& section : *issue.sections) {
            paper.puzzles.push_back(shown_as(sources.at(&section).sample(0), section));
        }
        return paper;
    };
    std::set<const std::vector<Section>*> tried;
    std::optional<Error> worst;
    for (const Issue& issue : issues) {
        if (!tried.insert(issue.sections).second) {
            continue;
        }
        const Paper solved = stand_in(daily.solution == DailySpec::Solution::Same
                                          ? issue
                                          : issue_before(daily, issue).value_or(issue));
        const bool carries =
            daily.solution != DailySpec::Solution::None && !daily.separate_solutions;
        try {
            draw_daily_panel(daily, edition, stand_in(issue), carries ? &solved : nullptr);
        } catch (const Error& error) {
            // The hint names a size; the largest of them suits every day.
            const auto order = [](const Error& one) {
                return std::pair(one.hint().size(), one.hint());
            };
            if (!worst || order(error) > order(*worst)) {
                worst = error;
            }
        }
    }
    if (worst) {
        throw Error(*worst);
    }
}

std::vector<Paper> deal_papers(const std::vector<Issue>& issues, const Sources& sources,
                               Edition& edition, Supply& supply) {
    std::vector<Order> orders;
    for (const Issue& issue : issues) {
        // Starters take turns by the week, whatever range is built.
        const int week =
            static_cast<int>((issue.date - Date(std::chrono::year(1000) / 1 / 1)).count() / 7);
        for (std::size_t i = 0; i < issue.sections->size(); ++i) {
            Order& order = orders.emplace_back(sources.at(&(*issue.sections)[i]).order(week));
            order.date = issue.date;
            order.slot = date_text(issue.date) + (i == 0 ? "" : fmt::format(" #{}", i + 1));
            order.name = order.slot;
        }
    }
    const std::vector<Puzzle> puzzles = supply.fill(orders);

    std::vector<Paper> papers;
    std::size_t next = 0;
    for (const Issue& issue : issues) {
        Paper& paper = papers.emplace_back(Paper{issue, {}});
        const std::size_t first = next;
        for (const Section& section : *issue.sections) {
            paper.puzzles.push_back(shown_as(puzzles[next++], section));
        }
        for (std::size_t i = first; i < next; ++i) {
            supply.record(orders[i], puzzles[i], running_number(paper, i - first));
            edition.add_puzzle(puzzles[i]);
        }
    }
    return papers;
}

std::string file_stem(const DailySpec& daily, const Job& job, const Paper& paper) {
    const auto safe = [](std::string text) {
        for (char& letter : text) {
            if (std::string_view("/\\:.\n").find(letter) != std::string_view::npos) {
                letter = '-';
            }
        }
        return text;
    };
    constexpr std::array kDays{"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    const std::string date = date_text(paper.issue.date);
    const Puzzle& puzzle = paper.puzzles.front().puzzle;
    std::string stem =
        filled_in(daily.file_names,
                  {{"date", date},
                   {"year", date.substr(0, 4)},
                   {"month", date.substr(5, 2)},
                   {"day", date.substr(8)},
                   {"weekday", kDays.at(std::chrono::weekday(paper.issue.date).iso_encoding() - 1)},
                   {"number", std::to_string(paper.issue.number)},
                   {"kind", puzzle.kind},
                   {"level", safe(puzzle.level)},
                   {"name", safe(job.name)}});
    for (const FileFormat format : job.formats) {
        if (stem.ends_with(extension_of(format))) {
            stem.resize(stem.size() - extension_of(format).size());
        }
    }
    return stem;
}

/// The panels at true size, as many to an A4 sheet as will go, each under its file's name.
std::vector<Page> proof_pages(const std::vector<std::pair<std::string, Frame>>& panels,
                              Studio& studio) {
    const Length margin = mm(14);
    const Length gap = mm(9);
    const TextStyle style = studio.style(Face::Text, pt(7));
    Size largest;
    for (const auto& panel : panels) {
        largest = {std::max(largest.width, panel.second.size.width),
                   std::max(largest.height, panel.second.size.height)};
    }
    std::vector<Frame> names;
    Length heading;
    for (const auto& panel : panels) {
        names.push_back(paragraph(studio.type(), panel.first, style, largest.width));
        heading = std::max(heading, names.back().size.height + style.size);
    }
    largest.height += heading;
    const Size sheet{std::max(mm(210), largest.width + margin * 2),
                     std::max(mm(297), largest.height + margin * 2)};
    const auto how_many = [&](Length room, Length each) {
        return std::max<std::size_t>(
            1, static_cast<std::size_t>((room - margin * 2 + gap) / (each + gap)));
    };
    const std::size_t columns = how_many(sheet.width, largest.width);
    const std::size_t on_a_sheet = columns * how_many(sheet.height, largest.height);
    const Length left =
        (sheet.width + gap - (largest.width + gap) * static_cast<double>(columns)) / 2;

    std::vector<Page> pages;
    for (std::size_t i = 0; i < panels.size(); ++i) {
        if (i % on_a_sheet == 0) {
            pages.push_back(Page::plain({.size = sheet}));
        }
        const std::size_t row = i % on_a_sheet / columns;
        const Point corner{left + (largest.width + gap) * static_cast<double>(i % columns),
                           margin + (largest.height + gap) * static_cast<double>(row)};
        pages.back().frame.place(std::move(names[i]), corner);
        pages.back().frame.place(panels[i].second, corner + Point{{}, heading});
    }
    return pages;
}

std::string schedule_rows(const Paper& paper, const std::string& file) {
    std::string rows;
    for (std::size_t i = 0; i < paper.puzzles.size(); ++i) {
        const Puzzle& puzzle = paper.puzzles[i].puzzle;
        const std::string rating = fmt::format("{:.1f}", puzzle.grade.value_or(Grade()).rating);
        rows += csv_line({date_text(paper.issue.date), running_number(paper, i), puzzle.kind,
                          puzzle.level, rating, file}) +
                "\n";
    }
    return rows;
}

}  // namespace

void make_daily(const DailySpec& daily, Edition& edition, Supply& supply) {
    const Job& job = edition.job();
    const Sources sources = sources_of(daily, job, supply);
    std::vector<Issue> issues = issues_of(daily);
    try_sizes(daily, issues, sources, edition);
    const auto earlier = daily.solution == DailySpec::Solution::Previous
                             ? issue_before(daily, issues.front())
                             : std::nullopt;
    if (earlier) {
        issues.insert(issues.begin(), *earlier);
    }
    const std::vector<Paper> papers = deal_papers(issues, sources, edition, supply);

    std::vector<std::pair<std::string, Frame>> proofs;
    std::set<std::string> stems{"proof"};
    const auto add = [&](const std::string& stem, Frame frame) {
        if (!stems.insert(lowered(stem)).second) {
            throw Error("two files would both be called `" + stem + "`",
                        "put {date} or {number} in `file_names`", daily.file_names_place);
        }
        edition.add_output(
            {stem, Part::Panel, edition.document({Page::plain(frame)}), job.formats, ""});
        proofs.emplace_back(stem, std::move(frame));
    };
    std::string schedule = "date,number,kind,level,rating,file\n";
    for (std::size_t i = earlier ? 1 : 0; i < papers.size(); ++i) {
        const Paper* solved = daily.solution == DailySpec::Solution::Same ? &papers[i] : nullptr;
        if (daily.solution == DailySpec::Solution::Previous && i > 0) {
            solved = &papers[i - 1];
        }
        for (std::size_t n = 0; n < papers[i].puzzles.size(); ++n) {
            edition.put_online(edition.dated(papers[i].issue.date, running_number(papers[i], n),
                                             papers[i].puzzles[n]));
        }
        const std::string stem = file_stem(daily, job, papers[i]);
        add(stem, draw_daily_panel(daily, edition, papers[i],
                                   daily.separate_solutions ? nullptr : solved));
        if (daily.separate_solutions && solved != nullptr) {
            add(stem + "-solution",
                draw_solutions_panel(daily, edition, papers[i].issue.date, *solved));
        }
        schedule += schedule_rows(papers[i], stem + extension_of(*job.formats.begin()));
        supply.reporter().progress("drawing", i + 1, papers.size());
    }
    edition.add_output({"proof",
                        Part::Panel,
                        edition.document(proof_pages(proofs, edition.studio())),
                        {FileFormat::Pdf},
                        "",
                        true});
    edition.add_text_file("schedule.csv", schedule);
}

}  // namespace gridpress
