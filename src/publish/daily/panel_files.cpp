#include "publish/daily/panel_files.hpp"

#include <algorithm>

#include "output/checksum.hpp"
#include "publish/daily/prizes.hpp"

namespace gridpress {
namespace {

using Grids = std::vector<const ManifestGrid*>;

bool is_of(const ManifestGrid& grid, const StyledPuzzle& styled, Date date, int number) {
    const Prize& prize = styled.prize;
    const std::string due =
        prize.is_offered() ? date_text(solution_due(date, prize.solution_days)) : "";
    return (grid.number == 0 || grid.number == number) && grid.puzzle == puzzle_id(styled.puzzle) &&
           grid.symbols == styled.symbols.names && grid.prize_cells == prize.cells &&
           grid.solution_due == due;
}

bool shows_puzzles(const Grids& grids, const Paper& paper) {
    return std::ranges::equal(grids, paper.puzzles,
                              [&](const ManifestGrid* grid, const StyledPuzzle& styled) {
                                  return is_of(*grid, styled, paper.date, paper.number);
                              });
}

bool shows_solutions(const Grids& grids, const Solutions& solutions) {
    return std::ranges::equal(grids, solutions,
                              [](const ManifestGrid* grid, const SolvedPuzzle& one) {
                                  return grid->solves == date_text(one.date) &&
                                         is_of(*grid, one.styled, one.date, one.number);
                              });
}

/// Whose solutions some grids were when they were drawn, whatever the job says now.
DailySpec::Solution answers_shown(const Grids& grids) {
    for (const ManifestGrid* grid : grids) {
        if (grid->solution_due.empty()) {
            return grid->solves == grid->date ? DailySpec::Solution::Same
                                              : DailySpec::Solution::Previous;
        }
    }
    return DailySpec::Solution::None;
}

}  // namespace

std::string file_stem(const Job& job, const std::string& name, const Paper& paper) {
    const auto safe = [](std::string text) {
        for (char& letter : text) {
            if (std::string_view("/\\:.\n").find(letter) != std::string_view::npos) {
                letter = '-';
            }
        }
        return text;
    };
    constexpr std::array kDays{"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    const std::string date = date_text(paper.date);
    const Puzzle& puzzle = paper.puzzles.front().puzzle;
    std::string stem =
        filled_in(std::get<DailySpec>(job.spec).on(paper.date).file_names,
                  {{"date", date},
                   {"year", date.substr(0, 4)},
                   {"month", date.substr(5, 2)},
                   {"day", date.substr(8)},
                   {"weekday", kDays.at(std::chrono::weekday(paper.date).iso_encoding() - 1)},
                   {"number", std::to_string(paper.number)},
                   {"kind", puzzle.kind},
                   {"level", safe(puzzle.level)},
                   {"name", safe(name)}});
    for (const FileFormat format : job.formats) {
        if (stem.ends_with(extension_of(format))) {
            stem.resize(stem.size() - extension_of(format).size());
        }
    }
    return stem;
}

std::set<Date> untrue_dates(const Manifest& folder, const std::string& key, const PaperOn& paper_on,
                            const SolutionsOn& solutions_on) {
    std::map<std::pair<std::string, Role>, Grids> grids;
    for (const ManifestGrid& grid : folder.grids) {
        grids[{grid.file, grid.role}].push_back(&grid);
    }
    std::set<Date> dates;
    for (const ManifestFile& file : folder.files) {
        if (file.date.empty() || file.publication != key) {
            continue;
        }
        const Date date = parse_date(file.date);
        const Grids& puzzles = grids[{file.name, Role::Puzzle}];
        const Grids& answers = grids[{file.name, Role::Answer}];
        const std::optional<Paper> paper = puzzles.empty() ? std::nullopt : paper_on(date);
        if (!puzzles.empty() && (!paper || !shows_puzzles(puzzles, *paper))) {
            dates.insert(date);
        }
        if (!answers.empty() &&
            !shows_solutions(answers, solutions_on(date, answers_shown(answers)))) {
            dates.insert(date);
        }
    }
    return dates;
}

void adopt_version_1_files(Destination& destination, const std::filesystem::path& folder,
                           const Publication& record, const std::vector<Paper>& papers) {
    Manifest& before = destination.before;
    const Edition& edition = *destination.edition;
    std::map<std::string, std::size_t> listed;
    for (std::size_t i = 0; i < before.files.size(); ++i) {
        before.files[i].publication = record.key;
        listed[before.files[i].name] = i;
    }
    const auto adopt = [&](const std::string& file, const char* part, Date date, bool is_sure) {
        if (const auto known = listed.find(file); known != listed.end()) {
            std::string& own_date = before.files[known->second].date;
            own_date = own_date.empty() ? date_text(date) : own_date;
        } else if (std::filesystem::is_regular_file(folder / file)) {
            listed[file] = before.files.size();
            before.files.push_back({file, part, is_sure ? sha256_of_file(folder / file) : "",
                                    date_text(date), record.key});
        }
    };
    for (const Paper& paper : papers) {
        const std::string stem = file_stem(edition.job(), record.name, paper);
        for (const FileFormat format : {FileFormat::Pdf, FileFormat::Png, FileFormat::Svg,
                                        FileFormat::Eps, FileFormat::Tif}) {
            // A file in a format that the job does not write may be the user's own.
            const bool is_sure = edition.job().formats.contains(format);
            adopt(stem + extension_of(format), "panel", paper.date, is_sure);
            adopt(stem + "-solution" + extension_of(format), "panel", paper.date, is_sure);
        }
        for (std::size_t i = 0; i < paper.puzzles.size(); ++i) {
            adopt("web/" + edition.dated(paper.date, paper.label_of(i), {}).page, "other",
                  paper.date, true);
        }
    }
}

}  // namespace gridpress
