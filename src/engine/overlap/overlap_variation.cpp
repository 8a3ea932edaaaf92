#include "engine/overlap/overlap_variation.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace gridpress {
namespace {

/// One of the eight ways to turn or mirror a rectangle.
struct Reorientation {
    bool flips_rows = false;
    bool flips_columns = false;
    bool transposes = false;

    /// Where a cell, or a grid's corner, goes in a rectangle whose last place is `last`.
    [[nodiscard]] GridCorner moved(GridCorner place, GridCorner last) const {
        const int row = flips_rows ? last.row - place.row : place.row;
        const int column = flips_columns ? last.column - place.column : place.column;
        return transposes ? GridCorner{column, row} : GridCorner{row, column};
    }
};

std::vector<Reorientation> reorientations_that_keep(const Arrangement& grids, int size) {
    const Extent extent = extent_of(grids, size);
    const GridCorner last{extent.rows - size, extent.columns - size};
    const std::set<GridCorner> corners(grids.begin(), grids.end());
    std::vector<Reorientation> kept;
    for (unsigned choice = 0; choice < 8; ++choice) {
        const Reorientation change{(choice & 1U) != 0, (choice & 2U) != 0, (choice & 4U) != 0};
        const auto stays = [&](GridCorner corner) {
            return corners.contains(change.moved(corner, last));
        };
        if (std::ranges::all_of(grids, stays)) {
            kept.push_back(change);
        }
    }
    return kept;
}

using CellColours = std::vector<std::uint64_t>;

/// Each cell's new colour sums up the colours that it meets in its houses and with its digit.
CellColours refined_colours(const CellColours& old, const Grid& solution, const Overlap& overlap) {
    std::array<std::uint64_t, kMaxSize + 1> digit_colours{};
    for (std::size_t cell = 0; cell < old.size(); ++cell) {
        digit_colours[solution[cell]] += scrambled(old[cell]);
    }
    CellColours next(old.size());
    for (std::size_t cell = 0; cell < old.size(); ++cell) {
        next[cell] = derived(old[cell], digit_colours[solution[cell]]);
    }
    const Topology& topology = overlap.topology();
    for (int grid = 0; grid < overlap.grid_count(); ++grid) {
        const Cells& cells = overlap.cells_of(grid);
        for (int number = 0; number < topology.house_count(); ++number) {
            const House& house = topology.house(number);
            // Rows and columns start alike, since a turn swaps them.
            std::uint64_t colour = house.name.is_box() ? 1 : 0;
            for (const Cell cell : house.cells) {
                colour += scrambled(old[cells[cell]]);
            }
            for (const Cell cell : house.cells) {
                next[cells[cell]] += scrambled(colour);
            }
        }
    }
    return next;
}

}  // namespace

Puzzle random_overlap_variation(const Puzzle& puzzle, Random& random) {
    const Reorientation change = random.pick(reorientations_that_keep(puzzle.grids, puzzle.size));
    std::vector<Digit> digits(puzzle.size);
    std::iota(digits.begin(), digits.end(), 1);
    random.shuffle(digits);
    const auto renamed = [&](Digit digit) { return digit == 0 ? 0 : digits[digit - 1]; };

    const Extent extent = puzzle.extent();
    Puzzle result = puzzle;
    result.grade.reset();
    for (Cell cell = 0; cell < extent.cell_count(); ++cell) {
        const GridCorner place = change.moved({cell / extent.columns, cell % extent.columns},
                                              {extent.rows - 1, extent.columns - 1});
        const Cell target = place.row * extent.columns + place.column;
        result.givens[target] = renamed(puzzle.givens[cell]);
        result.solution[target] = renamed(puzzle.solution[cell]);
    }
    return result;
}

// No colour depends on where a cell lies or what its digit is called, so variations get the same
// colours. A few rounds give every cell a colour of its own, and then other puzzles get others.
std::string family_of(const Puzzle& puzzle, const Overlap& overlap) {
    constexpr int kRounds = 12;
    CellColours colours(puzzle.givens.size());
    std::ranges::transform(puzzle.givens, colours.begin(),
                           [](Digit given) { return given == 0 ? 1 : 2; });
    for (int round = 0; round < kRounds; ++round) {
        colours = refined_colours(colours, puzzle.solution, overlap);
    }
    std::ranges::sort(colours);
    std::string text = puzzle.kind;
    for (const std::uint64_t colour : colours) {
        text += ' ';
        text += std::to_string(colour);
    }
    return fingerprint(text);
}

}  // namespace gridpress
