#include "publish/worksheet/worksheet.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include <fmt/core.h>

#include "input/letters.hpp"
#include "layout/booklet.hpp"
#include "publish/worksheet/key_pages.hpp"
#include "publish/worksheet/sheet_page.hpp"
#include "publish/worksheet/small_cells.hpp"
#include "publish/worksheet/whiteboard.hpp"
#include "publish/worksheet/whole_term.hpp"

namespace gridpress {
namespace {

Sheet sheet_of(const WorksheetSpec& worksheet, std::size_t pupil, const DealtSheet& dealt,
               int week) {
    Sheet sheet{worksheet.pupils[pupil].name, dealt.code, {}};
    if (worksheet.date) {
        sheet.date = *worksheet.date + std::chrono::weeks(week);
    }
    for (const Section& section : worksheet.groups[worksheet.pupils[pupil].group]) {
        for (int count = 0; count < section.count; ++count) {
            sheet.puzzles.push_back(styled_as(dealt.puzzles.at(sheet.puzzles.size()), section));
        }
    }
    return sheet;
}

std::vector<Sheet> sheets_of(const WorksheetSpec& worksheet, const std::vector<DealtSheet>& dealt,
                             int week) {
    std::vector<Sheet> sheets;
    sheets.reserve(dealt.size());
    for (std::size_t pupil = 0; pupil < dealt.size(); ++pupil) {
        sheets.push_back(sheet_of(worksheet, pupil, dealt[pupil], week));
    }
    return sheets;
}

/// By name, by the code on the sheet, or by number in the list.
std::size_t pupil_called(const std::string& text, const WorksheetSpec& worksheet,
                         const ClassSets& sets) {
    const std::string wanted = caseless(joined(words_of(text), " "));
    const bool has_own_numbers = !worksheet.pupils.front().number.empty();
    std::vector<std::size_t> found;
    Strings names;
    Strings codes;
    for (std::size_t i = 0; i < worksheet.pupils.size(); ++i) {
        const Pupil& pupil = worksheet.pupils[i];
        const auto has_code = [&](const auto& week) { return caseless(week[i].code) == wanted; };
        names.push_back(pupil.name.empty() ? std::to_string(i + 1) : pupil.name);
        if (caseless(pupil.name) == wanted || std::ranges::any_of(sets.weeks, has_code) ||
            wanted == (has_own_numbers ? caseless(pupil.number) : std::to_string(i + 1))) {
            found.push_back(i);
            codes.push_back(has_own_numbers ? pupil.number : std::to_string(i + 1));
        }
    }
    if (found.empty()) {
        throw Error("`" + excerpt(text) + "` is not in the class list", suggestion(text, names));
    }
    if (found.size() > 1) {
        throw Error(fmt::format("`{}` could mean any of {} pupils", excerpt(text), found.size()),
                    "give the pupil's number in the list: " + joined(codes, " or "));
    }
    return found.front();
}

std::string names_of(const std::set<std::size_t>& pupils, const WorksheetSpec& worksheet,
                     const ClassSets& sets) {
    Strings names;
    for (const std::size_t pupil : pupils) {
        const std::string& name = worksheet.pupils[pupil].name;
        names.push_back(name.empty() ? sets.weeks.front()[pupil].code : name);
    }
    return summary_of(names);
}

/// Whether the key that is in the folder answers a sheet that the new key will not.
bool loses_answers(const Manifest& before, const std::vector<Sheet>& sheets) {
    std::set<std::tuple<std::string, std::string, Strings>> answered;
    for (const Sheet& sheet : sheets) {
        for (const StyledPuzzle& styled : sheet.puzzles) {
            answered.emplace(sheet.pupil, puzzle_id(styled.puzzle), styled.symbols.names);
        }
    }
    return before.product == "worksheet" &&
           std::ranges::any_of(before.grids, [&](const ManifestGrid& grid) {
               return grid.role == Role::Puzzle &&
                      !answered.contains({grid.pupil, grid.puzzle, grid.symbols});
           });
}

std::vector<Page> pupils_pages(const WorksheetSpec& worksheet, Edition& edition,
                               const std::vector<Sheet>& sheets) {
    const std::size_t each = worksheet.two_to_a_page ? 2 : 1;
    std::vector<Page> pages;
    for (std::size_t first = 0; first < sheets.size(); first += each) {
        std::vector<Frame> frames;
        Strings names;
        for (std::size_t i = first; i < std::min(first + each, sheets.size()); ++i) {
            std::ranges::move(draw_sheet(worksheet, edition, sheets[i]),
                              std::back_inserter(frames));
            names.push_back(sheets[i].pupil.empty() ? sheets[i].code : sheets[i].pupil);
        }
        if (worksheet.two_to_a_page) {
            frames = {side_by_side(frames, edition.job().printer)};
        }
        std::vector<Page> own =
            worksheet.booklet ? imposed(frames) : std::vector{Page::plain(frames.front())};
        own.front().bookmark = joined(names, ", ");
        std::ranges::move(own, std::back_inserter(pages));
    }
    return pages;
}

/// `suffix` sets one pupil's files apart from the class's. PDFs are written whatever the `formats`.
void draw_set(const std::vector<Sheet>& sheets, const std::string& suffix,
              std::set<FileFormat> formats, Edition& edition) {
    const auto& worksheet = std::get<WorksheetSpec>(edition.job().spec);
    formats.insert(FileFormat::Pdf);
    std::set<std::string> codes;
    for (const Sheet& sheet : sheets) {
        const bool is_new = codes.insert(sheet.code).second;
        for (std::size_t i = 0; is_new && i < sheet.puzzles.size(); ++i) {
            edition.add_puzzle(sheet.puzzles[i].puzzle);
            edition.add_web_page(edition.labelled(sheet.label_of(i), sheet.puzzles[i]));
        }
    }
    at_place(worksheet.page_place, [&] {
        // A screen has no margin that a printer cannot reach, just as a panel has none.
        const Part part = worksheet.whiteboard ? Part::Panel : Part::Sheets;
        std::vector<Page> pages = worksheet.whiteboard
                                      ? draw_screens(worksheet, edition, sheets, Role::Puzzle)
                                      : pupils_pages(worksheet, edition, sheets);
        edition.add_output({suffix.empty() ? "sheets" : "sheet" + suffix, part,
                            edition.document(std::move(pages)), formats, "pages/sheet" + suffix});
        if (worksheet.answers) {
            pages = worksheet.whiteboard ? draw_screens(worksheet, edition, sheets, Role::Answer)
                                         : draw_key(worksheet, edition, sheets);
            edition.add_output({"key" + suffix, part, edition.document(std::move(pages)), formats,
                                "pages/key" + suffix});
        }
    });
}

/// One pupil's sheets of every week in one file, and their answers in another.
void draw_whole_term(const ClassSets& sets, std::size_t pupil, Edition& edition) {
    const auto& worksheet = std::get<WorksheetSpec>(edition.job().spec);
    std::vector<Sheet> sheets;
    sheets.reserve(sets.weeks.size());
    for (int week = 0; week < std::ssize(sets.weeks); ++week) {
        sheets.push_back(sheet_of(worksheet, pupil, sets.weeks[week][pupil], week));
    }
    draw_set(sheets, fmt::format("-{}-to-{}", sheets.front().code, sheets.back().code), {},
             edition);
}

void report_changes(const WorksheetSpec& worksheet, const ClassSets& sets, Reporter& reporter) {
    if (!sets.joined.empty()) {
        reporter.note("these pupils have a sheet for the first time: " +
                      names_of(sets.joined, worksheet, sets));
    }
    if (!sets.changed.empty()) {
        reporter.note("print again, as their sheets have changed: " +
                      names_of(sets.changed, worksheet, sets));
    }
}

}  // namespace

void compose_worksheet(const Job& job, const ClassSets& sets, Destinations& destinations,
                       const std::string& only, Reporter& reporter) {
    const auto& shared = std::get<WorksheetSpec>(job.spec);
    std::optional<std::size_t> pupil;
    if (!only.empty()) {
        pupil = pupil_called(only, shared, sets);
    }
    if (pupil && !sets.changed.empty()) {
        throw Error(
            "the class's key would no longer fit, as the job has changed or a puzzle is to be "
            "replaced for: " +
                names_of(sets.changed, shared, sets),
            "build once without --only, or put the job back as it was");
    }
    for (Destination& destination : destinations) {
        Edition& edition = *destination.edition;
        if (pupil) {
            destination.keeps = [](const ManifestFile& /*file*/) { return true; };
        }
        if (pupil && shared.weeks && is_whole_term_folder(destination.subfolder)) {
            draw_whole_term(sets, *pupil, edition);
            continue;
        }
        const std::set<FileFormat>& formats = edition.job().formats;
        const std::vector<Sheet> sheets =
            sheets_of(std::get<WorksheetSpec>(edition.job().spec), sets.weeks.at(destination.week),
                      destination.week);
        if (pupil) {
            draw_set({sheets[*pupil]}, "-" + sheets[*pupil].code, formats, edition);
        } else {
            destination.sets_earlier_aside = loses_answers(destination.before, sheets);
            draw_set(sheets, "", formats, edition);
        }
    }
    report_changes(shared, sets, reporter);
    warn_of_small_cells(sets, destinations, reporter);
}

}  // namespace gridpress
