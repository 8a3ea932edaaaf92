#include "kinds/audit.hpp"

#include "engine/ladder.hpp"
#include "kinds/registry.hpp"
#include "model/clue_fields.hpp"

namespace gridpress {
namespace {

int candidate_count(const Board& board) {
    int count = 0;
    for (const Cell cell : board.open_cells()) {
        count += board.candidates(cell).size();
    }
    return count;
}

void measure_clues(const SolverRules& rules, const Board& start, Measurements& result) {
    Board board = start;
    while (!board.take_changes().empty()) {
        for (const auto& constraint : rules.constraints) {
            if (constraint->technique().rung == Rung::HiddenSingles) {
                enforce(board, *constraint);
            }
        }
    }
    result.marks_struck = candidate_count(start) - candidate_count(board);
    result.cells_fixed = (board.naked_singles() - start.naked_singles()).size();
}

bool common_solver_finishes(const SolverRules& rules, Board board) {
    using namespace techniques;
    Budget uncounted(0);
    while (true) {
        solve_fast(rules, board, Rung::NakedSingles, uncounted);
        if (board.solved()) {
            return true;
        }
        Found step = pointing(board);
        if (!step) {
            step = claiming(board);
        }
        if (!step) {
            step = naked_subset(board, 2);
        }
        if (!step) {
            step = naked_subset(board, 3);
        }
        if (!step) {
            step = fish(board, 2);
        }
        if (!step) {
            return false;
        }
        board.apply(*step);
    }
}

void measure_fleet(const Kind& kind, const Puzzle& puzzle, int reveals, Measurements& result) {
    result.reveals = reveals;
    for (const FleetRung rung : {FleetRung::Counts, FleetRung::Lines, FleetRung::Fleet}) {
        const Path path = kind.path(puzzle, {Rung::Chains, rung});
        result.finished_by_fleet_rung[static_cast<int>(rung) - 1] =
            path.needs.fleet != FleetRung::Beyond;
        if (rung == FleetRung::Fleet) {
            continue;
        }
        std::size_t fixed = reveals;
        for (const Step& step : path.steps) {
            fixed += step.ships.size() + step.water.size();
        }
        (rung == FleetRung::Counts ? result.fixed_by_counts : result.fixed_by_lines) =
            static_cast<int>(fixed);
    }
}

}  // namespace

Measurements measure(const Puzzle& puzzle) {
    const Kind& kind = kind_named(puzzle.kind);
    Measurements result{.has_digits = puzzle.has_digits(), .givens = filled_count(puzzle.givens)};
    if (puzzle.fleet) {
        measure_fleet(kind, puzzle, puzzle.fleet->reveal_count(), result);
    }
    if (!puzzle.has_digits()) {
        return result;
    }
    for (std::size_t i = 0; i < result.finished_by_rung.size(); ++i) {
        const Path path = kind.path(puzzle, {static_cast<Rung>(i + 1), FleetRung::Fleet});
        result.finished_by_rung[i] = path.needs.digits != Rung::Beyond;
    }
    // The other measures are those of a single grid.
    if (!puzzle.grids.empty()) {
        return result;
    }
    const SolverRules rules = kind.full_reading_rules(puzzle);
    const Board start(*rules.topology, puzzle.givens);
    if (kind.traits().clues_matter) {
        Budget budget(1'000'000);
        result.bare_solutions = kind.solve_with_only({}, puzzle, kBareSolutionCap, budget).count;
    }
    if (const int count = puzzle.clue_count() + puzzle.values_shown(clue_fields::kCages.clue);
        count > 0 && kind.traits().clues_matter) {
        result.clues = count;
    }
    if (puzzle.has_clue(clue_fields::kSums.clue)) {
        result.sums = puzzle.values_shown(clue_fields::kSums.clue);
    }
    if (!rules.constraints.empty()) {
        measure_clues(rules, start, result);
    }
    result.finished_by_common_solver = common_solver_finishes(rules, start);
    return result;
}

}  // namespace gridpress
