#include "engine/overlap/overlap_search.hpp"

#include <limits>

#include "engine/sum_arguments.hpp"

namespace gridpress {
namespace {

/// Undoes a guess. Most guesses change one grid, so it copies a board only when that is about to
/// change.
class GuessUndo {
public:
    explicit GuessUndo(OverlapBoard& boards) : boards_(boards) {}
    GuessUndo(const GuessUndo&) = delete;
    GuessUndo& operator=(const GuessUndo&) = delete;

    ~GuessUndo() {
        for (int left = saved_.size(); left > 0; --left) {
            boards_.board(stack().back().grid) = stack().back().board;
            stack().pop_back();
        }
    }

    void save(SmallSet grids) {
        for (const int grid : grids - saved_) {
            stack().emplace_back(grid, boards_.board(grid));
            saved_.insert(grid);
        }
    }

private:
    struct SavedBoard {
        SavedBoard(int its_grid, const Board& its_board) : grid(its_grid), board(its_board) {}
        int grid;
        Board board;
    };

    /// Digging runs thousands of short searches, so they share one stack that keeps its memory.
    static std::vector<SavedBoard>& stack() {
        thread_local std::vector<SavedBoard> saved_boards;
        return saved_boards;
    }

    OverlapBoard& boards_;
    SmallSet saved_;
};

/// Fills singles, starting in some grids that `undo` has saved. Returns false at a contradiction.
bool fill_all_singles(OverlapBoard& boards, SmallSet pending, GuessUndo& undo) {
    while (!pending.empty()) {
        const int grid = pending.first();
        pending.erase(grid);
        Board& board = boards.board(grid);
        while (board.fill_naked_singles() || board.fill_hidden_singles()) {
        }
        if (board.broken()) {
            return false;
        }
        if (const SmallSet others = boards.grids_to_tell(grid); !others.empty()) {
            undo.save(others);
            pending |= boards.pass_on(grid);
        }
    }
    return true;
}

class OverlapSearch {
public:
    /// With `random`, it guesses in a random order.
    OverlapSearch(const Overlap& overlap, int cap, Budget& budget, Random* random)
        : overlap_(overlap),
          cap_(cap),
          budget_(budget),
          random_(random),
          fills_grid_by_grid_(random != nullptr && overlap.topology().is_plain()),
          failures_(overlap.extent().cell_count(), 1) {
        if (random != nullptr && !fills_grid_by_grid_) {
            favour_shared_cells();
        }
    }

    Verdict run(OverlapBoard& boards) {
        GuessUndo undo(boards);
        undo.save(boards.all_grids());
        if (fill_all_singles(boards, boards.all_grids(), undo)) {
            descend(boards);
        }
        return verdict_;
    }

private:
    /// With further houses, one full grid seldom leaves the next a solution. So the cells that most
    /// grids share are guessed first, with ties broken at random.
    void favour_shared_cells() {
        constexpr int kShades = 1000;
        for (Cell cell = 0; cell < std::ssize(failures_); ++cell) {
            const auto grids = static_cast<double>(overlap_.grids_at(cell).size());
            failures_[cell] = grids * (1 + 0.1 * random_->below(kShades) / kShades);
        }
    }

    /// Leaves the boards as it found them.
    void descend(OverlapBoard& boards) {
        if (boards.solved()) {
            verdict_.add({boards.digits(), {}});
            return;
        }
        const GridCell chosen = fills_grid_by_grid_ ? random_cell(boards) : tightest_cell(boards);
        std::vector<Digit> digits = digit_list(boards.board(chosen.grid).candidates(chosen.cell));
        if (random_ != nullptr) {
            random_->shuffle(digits);
        }
        for (const Digit digit : digits) {
            verdict_.cut_short = verdict_.cut_short || !budget_.spend(overlap_.grid_count());
            if (verdict_.cut_short) {
                return;
            }
            GuessUndo undo(boards);
            undo.save(SmallSet::of(chosen.grid));
            boards.board(chosen.grid).place(chosen.cell, digit);
            if (fill_all_singles(boards, SmallSet::of(chosen.grid), undo)) {
                descend(boards);
            } else {
                ++failures_[overlap_.cells_of(chosen.grid)[chosen.cell]];
            }
            if (verdict_.count >= cap_) {
                return;
            }
        }
    }

    /// The fewest candidates, favouring cells where guesses have failed. That keeps the search in
    /// the grid that has the contradiction, rather than filling the others again and again.
    [[nodiscard]] GridCell tightest_cell(const OverlapBoard& boards) const {
        GridCell tightest;
        double least = std::numeric_limits<double>::max();
        for (const int grid : boards.all_grids()) {
            const Board& board = boards.board(grid);
            for (const Cell cell : board.open_cells()) {
                const double freedom =
                    board.candidates(cell).size() / failures_[overlap_.cells_of(grid)[cell]];
                if (freedom < least) {
                    least = freedom;
                    tightest = {grid, cell};
                }
            }
        }
        return tightest;
    }

    /// The unfinished grid that shares most goes first, as it is the hardest to fit to the others.
    [[nodiscard]] int next_grid(const OverlapBoard& boards) const {
        int next = 0;
        std::size_t most = 0;
        for (const int grid : boards.all_grids()) {
            if (!boards.board(grid).solved() && overlap_.shared_cells(grid).size() > most) {
                most = overlap_.shared_cells(grid).size();
                next = grid;
            }
        }
        return next;
    }

    /// Any of the cells with the fewest candidates, so that no part of a grid is filled first.
    GridCell random_cell(const OverlapBoard& boards) {
        const int grid = next_grid(boards);
        Cells tightest;
        int least = kMaxSize;
        for (const Cell cell : boards.board(grid).open_cells()) {
            const int count = boards.board(grid).candidates(cell).size();
            if (count < least) {
                least = count;
                tightest.clear();
            }
            if (count == least) {
                tightest.push_back(cell);
            }
        }
        return {grid, random_->pick(tightest)};
    }

    const Overlap& overlap_;
    int cap_;
    Budget& budget_;
    Random* random_;
    bool fills_grid_by_grid_;
    std::vector<double> failures_;
    Verdict verdict_;
};

}  // namespace

Verdict search(OverlapBoard boards, int cap, Budget& budget) {
    return OverlapSearch(boards.overlap(), cap, budget, nullptr).run(boards);
}

std::optional<Grid> random_solution(const Overlap& overlap, Random& random, Budget& budget) {
    constexpr std::int64_t kGuessesAGrid = 150;
    const std::int64_t most_work = kGuessesAGrid * overlap.grid_count() * overlap.grid_count();
    Budget allowance(most_work);
    OverlapBoard empty(overlap, Grid(overlap.extent().cell_count()));
    const Verdict verdict = OverlapSearch(overlap, 1, allowance, &random).run(empty);
    budget.spend(most_work - allowance.left());
    if (verdict.count == 0) {
        return std::nullopt;
    }
    return verdict.solutions.front().digits;
}

}  // namespace gridpress
