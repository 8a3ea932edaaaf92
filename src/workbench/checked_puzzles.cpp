#include "workbench/checked_puzzles.hpp"

#include <algorithm>
#include <climits>

#include "formats/reader.hpp"

namespace gridpress::workbench {
namespace {

TextFile file_in(const Call& call) {
    return {call.text("name"), std::string(call.body), Legacy::Windows1252};
}

bool continues(const Puzzle& grid, const Puzzle& puzzle) {
    const auto keeps = [](Digit given, Digit digit) { return given == 0 || given == digit; };
    return grid.is_classic() && puzzle.is_classic() && grid.givens != puzzle.givens &&
           std::ranges::equal(puzzle.givens, grid.givens, keeps);
}

/// Reads the first grid of a text, whatever follows it.
std::optional<Puzzle> first_grid_in(std::string text, const ReadOptions& options) {
    std::optional<Puzzle> first;
    const auto keep = [&](const Puzzle& grid, const SourceLocation& /*place*/) {
        first = first.value_or(grid);
    };
    TextFile file("game.txt", std::move(text), Legacy::Refuse);
    try {
        read_puzzles(file, keep, options);
    } catch (const Error&) {
        // The whole file has been read without a fault, so this one comes only from cutting it.
        return first;
    }
    return first;
}

/// The reader leaves out a grid that is labelled as progress, so its lines are read again alone.
void add_labelled_games(const Call& call, const std::vector<LeftOutGrid>& left_out,
                        const ReadOptions& options, std::vector<CheckedPuzzle>& puzzles) {
    TextFile file = file_in(call);
    const auto line_of = [](const CheckedPuzzle& one) { return one.place.line; };
    for (const LeftOutGrid& grid : left_out) {
        const auto next = std::ranges::upper_bound(puzzles, grid.place.line, {}, line_of);
        const int end = next == puzzles.end() ? INT_MAX : next->place.line;
        std::string text;
        while (!file.peek(1).empty() && file.peek(1).front().number < end) {
            const Line line = file.next().value_or(Line());
            text += line.number < grid.place.line ? "" : line.text + "\n";
        }
        const std::optional<Puzzle> game = first_grid_in(std::move(text), options);
        if (game && next != puzzles.begin() && continues(*game, std::prev(next)->puzzle)) {
            std::prev(next)->game = {*game, grid.place};
        }
    }
}

}  // namespace

std::vector<CheckedPuzzle> puzzles_to_check(const Call& call) {
    constexpr std::size_t kMostChecked = 2000;
    const std::string continued = call.text("continued");
    std::vector<CheckedPuzzle> puzzles;
    const auto keep = [&](const Puzzle& puzzle, const SourceLocation& place) {
        if (continued == "game" && !puzzles.empty() && continues(puzzle, puzzles.back().puzzle)) {
            puzzles.back().game = {puzzle, place};
            return;
        }
        if (puzzles.size() == kMostChecked) {
            throw Error("more than the workbench's limit of 2000 puzzles at once",
                        "split the file, or use `gridpress check`", place);
        }
        puzzles.push_back({puzzle, place});
    };
    const ReadOptions options{.format = continued.empty() ? "" : "grids",
                              .as_classic = call.flag("asClassic"),
                              .ignore_remarks = call.flag("ignoreRemarks")};
    TextFile file = file_in(call);
    const ReadSummary summary = read_puzzles(file, keep, options);
    add_labelled_games(call, summary.left_out, options, puzzles);
    return puzzles;
}

}  // namespace gridpress::workbench
