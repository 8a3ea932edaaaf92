#include "publish/teaching/worked_step.hpp"

#include <algorithm>

#include "engine/ladder.hpp"
#include "kinds/overlap/one_grid.hpp"
#include "kinds/registry.hpp"

namespace gridpress {
namespace {

std::optional<Step> any_single(const Board& board) {
    const std::optional<Step> naked = techniques::naked_single(board);
    return naked ? naked : techniques::hidden_single(board);
}

void take_position(WorkedStep& worked, const Board& board) {
    worked.digits = board.grid();
    worked.candidates.resize(worked.digits.size());
    const Board plain(board.topology(), worked.digits);
    for (const Cell cell : board.open_cells()) {
        worked.candidates[cell] = board.candidates(cell);
        worked.has_earlier_strikes |= board.candidates(cell) != plain.candidates(cell);
    }
    if (worked.step.placed.empty() && !any_single(board)) {
        Board after = board;
        after.apply(worked.step);
        worked.opens = any_single(after);
    }
}

}  // namespace

WorkedStep worked_step(const Puzzle& puzzle, const Path& path, std::size_t index) {
    const Step& step = path.steps.at(index);
    const std::span<const Step> before(path.steps.data(), index);
    WorkedStep worked{.whole = puzzle, .grid = puzzle, .step = step, .index = index};
    for (const Step& earlier : before) {
        worked.filled += static_cast<int>(earlier.placed.size());
        worked.ships |= CellSet::of(earlier.ships);
        worked.water |= CellSet::of(earlier.water);
    }
    if (step.grid > 0) {
        worked.grid = one_grid(puzzle, step.grid);
        worked.step = in_own_grid(step, puzzle);
        worked.step.grid = step.grid;
        take_position(worked, board_after(puzzle, before, step.grid));
    } else if (puzzle.has_digits()) {
        const auto topology = kind_named(puzzle.kind).topology(puzzle);
        Board board(*topology, puzzle.givens);
        for (const Step& earlier : before) {
            board.apply(earlier);
        }
        take_position(worked, board);
    }
    return worked;
}

WorkedStep worked_step(const Puzzle& puzzle, const Grid& position, const Path& path,
                       std::size_t index) {
    Puzzle begun = puzzle;
    begun.givens = position;
    WorkedStep worked = worked_step(begun, path, index);
    worked.whole = puzzle;
    worked.grid = worked.step.grid > 0 ? one_grid(puzzle, worked.step.grid) : puzzle;
    return worked;
}

WorkedStep worked_step(const Puzzle& puzzle, const Board& board, Step step) {
    WorkedStep worked{.whole = puzzle, .grid = puzzle, .step = std::move(step)};
    take_position(worked, board);
    worked.filled = filled_count(worked.digits) - filled_count(puzzle.givens);
    return worked;
}

bool is_fleet_step(const Step& step) {
    return step.technique.fleet_rung != FleetRung::None;
}

bool is_single(const Step& step) {
    return step.technique.name == techniques::kHiddenSingle.name ||
           step.technique.name == techniques::kNakedSingle.name;
}

bool is_standard(const Technique& technique) {
    return std::ranges::any_of(
        ladder(), [&](const LadderEntry& entry) { return entry.technique.name == technique.name; });
}

}  // namespace gridpress
