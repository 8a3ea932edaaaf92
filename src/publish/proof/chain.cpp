#include "publish/proof/chain.hpp"

#include <algorithm>
#include <iterator>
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

bool is_prize(const ManifestGrid* grid) {
    return !grid->solution_due.empty();
}

Grids without_prizes(Grids grids) {
    std::erase_if(grids, is_prize);
    return grids;
}

/// The puzzles of a date, or none if the folder has no panel for it.
Grids puzzles_on(const std::string& date, const Series& series) {
    const auto day = series.find(date);
    return day == series.end() || day->second.puzzles.empty() ? Grids()
                                                              : day->second.puzzles.begin()->second;
}

/// What is wrong with the solutions in one file, apart from those of prize puzzles. `previous` is
/// the date of the folder's panel before it.
std::string solution_fault(const Grids& answers, const std::string& previous,
                           const Series& series) {
    if (answers.empty()) {
        return {};
    }
    const std::string& solves = answers.front()->solves;
    if (solves != answers.front()->date && solves < previous) {
        return fmt::format("it solves {}, but the panel before it is that of {}", solves, previous);
    }
    const Grids puzzles = puzzles_on(solves, series);
    if (!puzzles.empty() && ids_shown(answers) != ids_shown(without_prizes(puzzles))) {
        return "its solutions are not those of the puzzles in " + puzzles.front()->file;
    }
    return {};
}

/// The solution of a prize puzzle belongs in the first paper on or after its due date.
std::string prize_fault(const ManifestGrid& answer, const std::string& previous,
                        const Series& series) {
    const Grids puzzles = puzzles_on(answer.solves, series);
    const auto solved = std::ranges::find(puzzles, answer.puzzle, &ManifestGrid::puzzle);
    const std::string& due = (solved == puzzles.end() ? answer : **solved).solution_due;
    if (answer.date < due) {
        return fmt::format(
            "it gives away the prize puzzle of {}, whose solution is not due until {}",
            answer.solves, due);
    }
    if (!is_prize(&answer)) {
        return {};
    }
    if (!puzzles.empty() && (solved == puzzles.end() || !is_prize(*solved) ||
                             (*solved)->prize_cells != answer.prize_cells)) {
        return "its prize solution is not that of the prize puzzle in " + puzzles.front()->file;
    }
    if (previous >= due) {
        return fmt::format("it solves the prize puzzle of {}, which was due in the panel of {}",
                           answer.solves, previous);
    }
    return {};
}

/// A prize's solution is missed only in a file that is sure to be the first since its due date,
/// as earlier files may have been taken away.
std::string missing_prize_fault(const Grids& answers, const Grids& prizes) {
    const std::string& date = answers.front()->date;
    const Grids ordinary = without_prizes(answers);
    for (const ManifestGrid* prize : prizes) {
        const std::string& due = prize->solution_due;
        const bool is_first =
            due == date || (due < date && !ordinary.empty() && ordinary.front()->solves < due);
        if (is_first && std::ranges::count(answers, prize->puzzle, &ManifestGrid::puzzle) == 0) {
            return "it lacks the solution of the prize puzzle in " + prize->file;
        }
    }
    return {};
}

/// `prizes` are the prize puzzles of earlier dates.
std::string first_fault(const Grids& answers, const std::string& previous, const Grids& prizes,
                        const Series& series) {
    for (const ManifestGrid* answer : answers) {
        if (std::string cause = prize_fault(*answer, previous, series); !cause.empty()) {
            return cause;
        }
    }
    const std::string cause = solution_fault(without_prizes(answers), previous, series);
    return cause.empty() ? missing_prize_fault(answers, prizes) : cause;
}

void check_series(const Series& series, std::vector<ChainFault>& faults) {
    const ManifestGrid* previous = nullptr;
    Grids prizes;
    for (const auto& [date, day] : series) {
        for (const auto& [file, answers] : day.answers) {
            const std::string cause =
                first_fault(answers, previous != nullptr ? previous->date : "", prizes, series);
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
        std::ranges::copy_if(first_grids, std::back_inserter(prizes), is_prize);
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
