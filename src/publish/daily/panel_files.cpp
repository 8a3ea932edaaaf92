#include "publish/daily/panel_files.hpp"

#include <algorithm>

#include "output/checksum.hpp"

namespace gridpress {
namespace {

/// Whether some grids show just a paper's puzzles, in order.
bool shows(const std::vector<const ManifestGrid*>& grids, const Paper& paper) {
    const auto is_same = [&](const ManifestGrid* grid, const StyledPuzzle& styled) {
        const bool has_right_place = grid->role == Role::Puzzle
                                         ? grid->number == 0 || grid->number == paper.number
                                         : grid->solves == date_text(paper.date);
        return has_right_place && grid->puzzle == puzzle_id(styled.puzzle) &&
               grid->symbols == styled.symbols.names;
    };
    return std::ranges::equal(grids, paper.puzzles, is_same);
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
                            const PaperOn& paper_before) {
    std::map<std::pair<std::string, Role>, std::vector<const ManifestGrid*>> grids;
    for (const ManifestGrid& grid : folder.grids) {
        grids[{grid.file, grid.role}].push_back(&grid);
    }
    std::set<Date> dates;
    for (const ManifestFile& file : folder.files) {
        if (file.date.empty() || file.publication != key) {
            continue;
        }
        const Date date = parse_date(file.date);
        for (const Role role : {Role::Puzzle, Role::Answer}) {
            const auto found = grids.find({file.name, role});
            if (found == grids.end()) {
                continue;
            }
            const bool is_own = role == Role::Puzzle || found->second.front()->solves == file.date;
            const std::optional<Paper> paper = is_own ? paper_on(date) : paper_before(date);
            if (!paper || !shows(found->second, *paper)) {
                dates.insert(date);
            }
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
