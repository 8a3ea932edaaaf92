#include "kinds/overlap/one_grid.hpp"

#include "engine/overlap/overlap_ladder.hpp"
#include "kinds/overlap/overlap_kind.hpp"
#include "kinds/registry.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {

Puzzle one_grid(const Puzzle& puzzle, int grid) {
    Strings rules = rule_names(puzzle.kind);
    std::erase(rules, arrangement_of(puzzle.kind)->name);
    const Overlap overlap = overlap_of(kind_named(puzzle.kind), puzzle);
    Puzzle alone{.kind = rules.empty() ? std::string(kClassic) : joined(rules, "+"),
                 .size = puzzle.size,
                 .givens = overlap.part_of(puzzle.givens, grid - 1)};
    if (puzzle.has_solution()) {
        alone.solution = overlap.part_of(puzzle.solution, grid - 1);
    }
    return alone;
}

Step in_own_grid(const Step& step, const Puzzle& puzzle) {
    return in_own_grid(step, overlap_of(kind_named(puzzle.kind), puzzle));
}

Board board_after(const Puzzle& puzzle, std::span<const Step> steps, int grid) {
    const Overlap overlap = overlap_of(kind_named(puzzle.kind), puzzle);
    OverlapBoard boards(overlap, puzzle.givens);
    for (const Step& step : steps) {
        boards.apply(in_own_grid(step, overlap), step.grid - 1);
    }
    // The kind keeps the topology that the board refers to.
    return boards.board(grid - 1);
}

}  // namespace gridpress
