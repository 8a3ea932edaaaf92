// Full grids drawn at random. Filling cells one after another favours some grids over others: row
// by row, the top band repeats its three triples twice as often as it should. So such a grid is
// only the start of a walk on which all grids are equally likely.
#include <algorithm>

#include "engine/search.hpp"

namespace gridpress {
namespace {

Digit random_digit(DigitSet digits, Random& random) {
    for (int skip = digits.several() ? random.below(digits.size()) : 0; skip > 0; --skip) {
        digits.erase(digits.first());
    }
    return digits.first();
}

/// Fills a grid row by row, going back from dead ends. It is quickest up to 9x9.
class BacktrackingFiller {
public:
    BacktrackingFiller(const Topology& topology, Random& random)
        : topology_(topology), size_(topology.size()), random_(random) {
        missing_.fill(topology.all_digits());
    }

    Grid fill() {
        grid_.resize(topology_.cell_count());
        fill_from(0, 0);
        return std::move(grid_);
    }

private:
    bool fill_from(int row, int column) {
        if (row == size_) {
            return true;
        }
        const Cell cell = row * size_ + column;
        DigitSet& in_row = missing_[row];
        DigitSet& in_column = missing_[size_ + column];
        DigitSet& in_box = missing_[topology_.box_of(cell)];
        const bool ends_row = column + 1 == size_;
        for (DigitSet untried = in_row & in_column & in_box; !untried.empty();) {
            const Digit digit = random_digit(untried, random_);
            untried.erase(digit);
            grid_[cell] = digit;
            for (DigitSet* house : {&in_row, &in_column, &in_box}) {
                house->erase(digit);
            }
            if (ends_row ? fill_from(row + 1, 0) : fill_from(row, column + 1)) {
                return true;
            }
            for (DigitSet* house : {&in_row, &in_column, &in_box}) {
                house->insert(digit);
            }
        }
        return false;
    }

    const Topology& topology_;
    int size_;
    Random& random_;
    Grid grid_;
    std::array<DigitSet, std::size_t{3} * kMaxSize> missing_;
};

void fill_all_singles(Board& board) {
    while (board.fill_naked_singles() || board.fill_hidden_singles()) {
    }
}

/// On a large grid, singles see a dead end coming long before backtracking would meet it.
Grid filled_with_singles(const Topology& topology, Random& random) {
    const Board empty(topology, Grid(topology.cell_count()));
    while (true) {
        Board board = empty;
        while (!board.broken() && !board.solved()) {
            const Cell cell = board.open_cells().first();
            const Digit digit = random_digit(board.candidates(cell), random);
            Board guess = board;
            guess.place(cell, digit);
            fill_all_singles(guess);
            if (guess.broken()) {
                board.strike(cell, digit);
                fill_all_singles(board);
            } else {
                board = guess;
            }
        }
        if (board.solved()) {
            return board.grid();
        }
    }
}

/// The rows or the columns of a grid.
struct LineFamily {
    /// How many lines pass through one box.
    int in_a_box = 0;
    /// The distance in cells from one line to the next, and from one cell of a line to the next.
    int between = 0;
    int along = 0;
};

/// Two lines of a band fall into cycles: sets of positions at which both hold the same digits.
/// Exchanging the lines along a cycle keeps every row, column and box whole, and doing it again
/// undoes it. A coin is tossed for each cycle, so no grid is favoured.
void exchange_cycles(Grid& grid, int size, Cell one, Cell other, int along, Random& random) {
    std::array<int, kMaxSize + 1> offset_in_one{};
    for (int offset = 0; offset < size * along; offset += along) {
        offset_in_one[grid[one + offset]] = offset;
    }
    const std::uint64_t coins = random.next();
    for (DigitSet left = DigitSet::range(1, size); !left.empty();) {
        Digit digit = left.first();
        const bool exchanges = ((coins >> digit) & 1U) != 0;
        while (left.contains(digit)) {
            left.erase(digit);
            const int offset = offset_in_one[digit];
            const Digit facing = grid[other + offset];
            grid[one + offset] = exchanges ? facing : digit;
            grid[other + offset] = exchanges ? digit : facing;
            digit = facing;
        }
    }
}

void mix(Grid& grid, int size, Random& random) {
    constexpr int kRounds = 8;
    const BoxShape box = required_box_shape(size);
    const std::array<LineFamily, 2> families{{{box.rows, size, 1}, {box.columns, 1, size}}};
    for (int round = 0; round < kRounds; ++round) {
        for (const auto [in_a_box, between, along] : families) {
            for (int one = 0; one < size; ++one) {
                for (int other = one - one % in_a_box; other < one; ++other) {
                    exchange_cycles(grid, size, one * between, other * between, along, random);
                }
            }
        }
    }
}

bool has_only_boxes(const SolverRules& rules) {
    const Topology& topology = *rules.topology;
    return rules.constraints.empty() && topology.is_plain() &&
           topology.cell_count() == topology.size() * topology.size() &&
           topology.house(topology.box_of(0)).name.type == HouseType::Box;
}

}  // namespace

std::optional<Grid> scarce_solution(const SolverRules& rules, Random& random, Budget& budget) {
    const Topology& topology = *rules.topology;
    return random_completion(rules, Board(topology, Grid(topology.cell_count())), random, budget);
}

Grid random_solution(const SolverRules& rules, Random& random) {
    constexpr int kLargestForBacktracking = 9;
    const Topology& topology = *rules.topology;
    if (has_only_boxes(rules)) {
        Grid grid = topology.size() <= kLargestForBacktracking
                        ? BacktrackingFiller(topology, random).fill()
                        : filled_with_singles(topology, random);
        mix(grid, topology.size(), random);
        return grid;
    }
    Budget uncounted(0);
    while (true) {
        if (std::optional<Grid> grid = scarce_solution(rules, random, uncounted)) {
            return std::move(*grid);
        }
    }
}

}  // namespace gridpress
