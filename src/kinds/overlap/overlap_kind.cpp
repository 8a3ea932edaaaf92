#include "kinds/overlap/overlap_kind.hpp"

#include <set>

#include "engine/overlap/overlap_digger.hpp"
#include "engine/overlap/overlap_search.hpp"

namespace gridpress {

Overlap overlap_of(const Kind& kind, const Puzzle& puzzle) {
    return {kind.solver_rules(puzzle), puzzle.grids};
}

std::optional<Puzzle> attempt_overlapping(const Kind& kind, const Recipe& recipe, Random& random,
                                          Budget& budget) {
    Puzzle puzzle{
        .kind = std::string(kind.traits().name), .size = recipe.size, .grids = recipe.grids};
    puzzle.techniques = recipe.techniques;
    const Overlap overlap = overlap_of(kind, puzzle);
    const std::optional<Grid> solution = random_solution(overlap, random, budget);
    if (!solution) {
        return std::nullopt;
    }
    const std::optional<Grid> givens = dig(overlap, *solution, recipe, random, budget);
    if (!givens) {
        return std::nullopt;
    }
    puzzle.solution = *solution;
    puzzle.givens = *givens;
    return puzzle;
}

std::vector<PencilMarks> pencil_marks_across(const Overlap& overlap, const Grid& givens) {
    const OverlapBoard boards(overlap, givens);
    std::vector<PencilMarks> marks;
    for (Cell cell = 0; cell < std::ssize(givens); ++cell) {
        if (givens[cell] == 0 && !overlap.grids_at(cell).empty()) {
            const GridCell place = overlap.grids_at(cell).front();
            marks.push_back({cell, boards.board(place.grid).candidates(place.cell)});
        }
    }
    return marks;
}

Grid boxes_across_extent(const Puzzle& puzzle) {
    const BoxShape box = required_box_shape(puzzle.size);
    const int columns = puzzle.extent().columns;
    const std::vector<int> grids_there = grids_over_cells(puzzle.grids, puzzle.size);
    Grid boxes(grids_there.size());
    std::uint8_t count = 0;
    for (Cell cell = 0; cell < std::ssize(boxes); ++cell) {
        const Cell first =
            cell - cell / columns % box.rows * columns - cell % columns % box.columns;
        if (grids_there[cell] > 0) {
            boxes[cell] = cell == first ? ++count : boxes[first];
        }
    }
    return boxes;
}

Cells in_every_grid(const CellSet& cells, const Puzzle& puzzle) {
    if (puzzle.grids.empty()) {
        return cells.list();
    }
    std::set<Cell> all;
    for (const GridCorner corner : puzzle.grids) {
        const Cells own = cells_of_grid(corner, puzzle.size, puzzle.extent());
        for (const Cell cell : cells) {
            all.insert(own[cell]);
        }
    }
    return {all.begin(), all.end()};
}

}  // namespace gridpress
