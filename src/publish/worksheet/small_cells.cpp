#include "publish/worksheet/small_cells.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace gridpress {
namespace {

constexpr Length kLeastComfortableCell = mm(5.5);

/// Returns how many cells wide each puzzle is, by its id.
std::map<std::string, int> widths_of(const ClassSets& sets) {
    std::map<std::string, int> widths;
    for (const std::vector<DealtSheet>& week : sets.weeks) {
        for (const DealtSheet& sheet : week) {
            for (const Puzzle& puzzle : sheet.puzzles) {
                widths[puzzle_id(puzzle)] = puzzle.extent().columns;
            }
        }
    }
    return widths;
}

/// Returns the smallest cell of an edition's puzzles, or a comfortable one if none is smaller.
Length smallest_cell_in(const Edition& edition, const std::map<std::string, int>& widths) {
    Length smallest = kLeastComfortableCell;
    const auto measure_grid = [&](const Item& item, const Placement& /*placement*/) {
        if (const auto* tag = std::get_if<GridTag>(&item)) {
            const ManifestGrid& grid = edition.entry(tag->number).entry;
            if (grid.role == Role::Puzzle) {
                smallest = std::min(smallest, tag->cells.width / widths.at(grid.puzzle));
            }
        }
    };
    for (const Output& output : edition.outputs()) {
        // Nobody writes on the pages for a whiteboard.
        if (output.part != Part::Sheets) {
            continue;
        }
        for (const Page& page : output.document.pages) {
            each_item(page.frame, {}, measure_grid);
        }
    }
    return smallest;
}

}  // namespace

void warn_of_small_cells(const ClassSets& sets, const Destinations& destinations,
                         Reporter& reporter) {
    const std::map<std::string, int> widths = widths_of(sets);
    for (const Destination& destination : destinations) {
        const Edition& edition = *destination.edition;
        if (const Length cell = smallest_cell_in(edition, widths); cell < kLeastComfortableCell) {
            reporter.warn(
                fmt::format("some puzzles have cells of only {}, which are hard to write in",
                            length_text(cell)),
                "put fewer puzzles on a sheet, choose a larger page, or leave out the rules",
                std::get<WorksheetSpec>(edition.job().spec).page_place);
            return;
        }
    }
}

}  // namespace gridpress
