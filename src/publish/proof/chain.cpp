#include "publish/proof/chain.hpp"

#include <map>

#include <fmt/core.h>

namespace gridpress {
namespace {

using Grids = std::vector<const ManifestGrid*>;

/// One date's grids, file by file.
struct DateFiles {
    std::map<std::string, Grids> puzzles;
    std::map<std::string, Grids> answers;
};
using Series = std::map<std::string, DateFiles>;

Strings ids_shown(const Grids& grids) {
    Strings ids;
    for (const ManifestGrid* grid : grids) {
        ids.push_back(grid->puzzle);
    }
    return ids;
}

/// By publication, as two dailies may share a folder.
std::map<std::string, Series> series_in(const Manifest& manifest) {
    std::map<std::string, const ManifestFile*> files;
    for (const auto* list : {&manifest.files, &manifest.earlier_files}) {
        for (const ManifestFile& file : *list) {
            files[file.name] = &file;
        }
    }
    std::map<std::string, Series> all;
    for (const auto* list : {&manifest.grids, &manifest.earlier_grids}) {
        for (const ManifestGrid& grid : *list) {
            const auto file = files.find(grid.file);
            if (file != files.end() && !file->second->date.empty()) {
                DateFiles& day = all[file->second->publication][file->second->date];
                (grid.role == Role::Puzzle ? day.puzzles : day.answers)[grid.file].push_back(&grid);
            }
        }
    }
    return all;
}

/// What is wrong with the solutions in one file of `date`, if anything. `previous` is the date of
/// the folder's panel before it.
std::string solution_fault(const Grids& answers, const std::string& date,
                           const std::string& previous, const Series& series) {
    const std::string& solves = answers.front()->solves;
    if (solves != date && solves < previous) {
        return fmt::format("it solves {}, but the panel before it is that of {}", solves, previous);
    }
    const auto solved = series.find(solves);
    if (solved != series.end() && !solved->second.puzzles.empty() &&
        ids_shown(answers) != ids_shown(solved->second.puzzles.begin()->second)) {
        return "its solutions are not those of the puzzles in " +
               solved->second.puzzles.begin()->first;
    }
    return {};
}

void check_series(const Series& series, std::vector<ChainFault>& faults) {
    const ManifestGrid* previous = nullptr;
    for (const auto& [date, day] : series) {
        for (const auto& [file, answers] : day.answers) {
            const std::string cause =
                solution_fault(answers, date, previous != nullptr ? previous->date : "", series);
            if (!cause.empty()) {
                faults.push_back({file, cause});
            }
        }
        if (day.puzzles.empty()) {
            continue;
        }
        const auto& [first_file, first_grids] = *day.puzzles.begin();
        for (const auto& [file, puzzles] : day.puzzles) {
            if (ids_shown(puzzles) != ids_shown(first_grids)) {
                faults.push_back({file, "its puzzles are not those of " + first_file});
            }
        }
        const ManifestGrid& own = *first_grids.front();
        if (previous != nullptr && own.number > 0 && own.number <= previous->number &&
            !own.restarts_numbers) {
            faults.push_back(
                {first_file, fmt::format("it is No. {}, but {} before it is No. {}", own.number,
                                         previous->file, previous->number)});
        }
        previous = &own;
    }
}

}  // namespace

std::vector<ChainFault> chain_faults(const Manifest& manifest) {
    std::vector<ChainFault> faults;
    for (const auto& series : series_in(manifest)) {
        check_series(series.second, faults);
    }
    return faults;
}

}  // namespace gridpress
