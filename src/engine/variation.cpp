#include "engine/variation.hpp"

#include <algorithm>
#include <numeric>

namespace gridpress {
namespace {

bool can_transpose(int size) {
    const auto box = box_shape(size);
    return !box || box->rows == box->columns;
}

std::vector<int> counting(int count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

/// A shuffle; when `tidy`, one that keeps opposite places opposite.
std::vector<int> random_order(int count, bool tidy, Random& random) {
    std::vector<int> order = counting(count);
    if (!tidy) {
        random.shuffle(order);
        return order;
    }
    std::vector<int> half = counting(count / 2);
    random.shuffle(half);
    for (int i = 0; i < count / 2; ++i) {
        order[i] = random.below(2) == 0 ? half[i] : count - 1 - half[i];
        order[count - 1 - i] = count - 1 - order[i];
    }
    return order;
}

std::vector<int> random_lines(int size, int band_height, bool tidy, Random& random) {
    const int bands = size / band_height;
    const std::vector<int> band_order = random_order(bands, tidy, random);
    std::vector<int> lines;
    for (int band = 0; band < bands; ++band) {
        const bool is_middle = 2 * band + 1 == bands;
        for (const int line : random_order(band_height, tidy && is_middle, random)) {
            lines.push_back(band_order[band] * band_height + line);
        }
    }
    for (int i = 0; tidy && i < size / 2; ++i) {
        lines[size - 1 - i] = size - 1 - lines[i];
    }
    return lines;
}

LineClues varied_counts(const LineClues& clues, const Variation& variation) {
    const auto& rows = variation.transposed ? clues.columns : clues.rows;
    const auto& columns = variation.transposed ? clues.rows : clues.columns;
    LineClues result;
    for (const int row : variation.rows) {
        result.rows.push_back(rows[row]);
    }
    for (const int column : variation.columns) {
        result.columns.push_back(columns[column]);
    }
    return result;
}

Reveal varied_reveal(Reveal reveal, const Variation& variation) {
    // Left and right, then top and bottom: transposing swaps the pairs, mirroring swaps within one.
    constexpr std::array kEnds{Reveal::LeftEnd, Reveal::RightEnd, Reveal::TopEnd,
                               Reveal::BottomEnd};
    auto index = std::find(kEnds.begin(), kEnds.end(), reveal) - kEnds.begin();
    if (index == std::ssize(kEnds)) {
        return reveal;
    }
    if (variation.transposed) {
        index ^= 2;
    }
    const std::vector<int>& order = index < 2 ? variation.columns : variation.rows;
    return kEnds[order.front() == 0 ? index : index ^ 1];
}

Fleet varied_fleet(const Fleet& fleet, const Variation& variation) {
    Fleet result = fleet;
    result.counts = varied_counts(fleet.counts, variation);
    for (std::vector<Digit>& ship : result.digits) {
        for (Digit& digit : ship) {
            digit = variation.digits[digit];
        }
        ship = from_lower_end(ship);
    }
    CellSet ships;
    for (Cell cell = 0; cell < static_cast<int>(fleet.revealed.size()); ++cell) {
        const Cell source = variation.source(cell);
        result.revealed[cell] = varied_reveal(fleet.revealed[source], variation);
        if (fleet.solution && fleet.solution->contains(source)) {
            ships.insert(cell);
        }
    }
    if (fleet.solution) {
        result.solution = ships;
    }
    return result;
}

void vary_clues(Puzzle& puzzle, const Variation& variation, const ClueAdjuster& adjust) {
    std::array<Cell, kMaxCells> target{};
    for (Cell cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
        target[variation.source(cell)] = cell;
    }
    for (Clue& clue : puzzle.clues) {
        for (Cell& cell : clue.cells) {
            cell = target[cell];
        }
        if (adjust) {
            adjust(clue, variation);
        }
    }
}

/// Completes `order` in every way that keeps bands and stacks whole, and opposite lines opposite.
void add_diagonal_orders(std::vector<int>& order, int next, std::vector<std::vector<int>>& all) {
    const int size = static_cast<int>(order.size());
    if (next == size / 2) {
        all.push_back(order);
        return;
    }
    const BoxShape box = box_shape(size).value_or(BoxShape{1, 1});
    const auto suits = [&](int at, int line) {
        const auto keeps = [&](int band) {
            return (at / band == next / band) == (order[at] / band == line / band);
        };
        const bool is_placed = at < next || at >= size - next || 2 * at + 1 == size;
        return !is_placed || (order[at] != line && keeps(box.rows) && keeps(box.columns));
    };
    const std::vector<int> lines = counting(size);
    for (const int line : lines) {
        const int opposite = size - 1 - next;
        const auto pairs_alike = [&](int band) {
            return (next / band == opposite / band) == (line / band == (size - 1 - line) / band);
        };
        if (pairs_alike(box.rows) && pairs_alike(box.columns) &&
            std::all_of(lines.begin(), lines.end(), [&](int at) { return suits(at, line); })) {
            order[next] = line;
            order[opposite] = size - 1 - line;
            add_diagonal_orders(order, next + 1, all);
        }
    }
}

/// Adds to each arrangement all those that swap the second and third lines from some sides.
void add_window_swaps(std::vector<Variation>& all, int size) {
    for (const auto axis : {&Variation::rows, &Variation::columns}) {
        for (const int line : {1, size - 3}) {
            std::vector<Variation> swapped = all;
            for (Variation& variation : swapped) {
                std::swap((variation.*axis)[line], (variation.*axis)[line + 1]);
            }
            all.insert(all.end(), swapped.begin(), swapped.end());
        }
    }
}

void mix_within_parity(Variation& variation, Random& random) {
    const int size = static_cast<int>(variation.rows.size());
    for (Digit digit = size; digit > 2; --digit) {
        const Digit other = digit - 2 * random.below((digit + 1) / 2);
        std::swap(variation.digits[digit], variation.digits[other]);
    }
}

}  // namespace

SymmetryGroup SymmetryGroup::shared_with(SymmetryGroup other) const {
    SymmetryGroup shared;
    // A rule that does away with the boxes lets the other turn the grid in all eight ways too.
    const bool has_no_boxes = lines == Lines::Square || other.lines == Lines::Square;
    shared.lines = has_no_boxes ? Lines::Square : std::min(lines, other.lines);
    if (shared.lines == Lines::KeepDiagonals &&
        std::max(lines, other.lines) == Lines::KeepWindows) {
        shared.lines = Lines::TurnAndMirror;
    }
    const auto [narrower, wider] = std::minmax(digits, other.digits);
    if (narrower == wider || wider == Digits::Any ||
        (narrower == Digits::Reverse && wider == Digits::KeepParity)) {
        shared.digits = narrower;
    }
    return shared;
}

Variation Variation::identity(int size) {
    Variation same{counting(size), counting(size)};
    std::iota(same.digits.begin(), same.digits.end(), 0);
    return same;
}

Cell Variation::source(Cell cell) const {
    const int size = static_cast<int>(rows.size());
    const int row = rows[cell / size];
    const int column = columns[cell % size];
    return transposed ? column * size + row : row * size + column;
}

std::vector<Variation> arrangements(int size, SymmetryGroup::Lines lines) {
    std::vector<int> order = counting(size);
    std::vector<std::vector<int>> orders;
    if (lines == SymmetryGroup::Lines::KeepDiagonals) {
        add_diagonal_orders(order, 0, orders);
    } else {
        orders = {order, {order.rbegin(), order.rend()}};
    }
    const int choices = lines == SymmetryGroup::Lines::Square || can_transpose(size) ? 4 : 2;
    std::vector<Variation> all;
    for (int choice = 0; choice < choices; ++choice) {
        for (const std::vector<int>& rows : orders) {
            Variation& variation = all.emplace_back(Variation::identity(size));
            variation.rows = variation.columns = rows;
            if ((choice & 1) != 0) {
                std::reverse(variation.columns.begin(), variation.columns.end());
            }
            variation.transposed = (choice & 2) != 0;
        }
    }
    if (lines == SymmetryGroup::Lines::KeepWindows) {
        add_window_swaps(all, size);
    }
    return all;
}

bool flip_digits(Variation& variation, SymmetryGroup::Digits digits) {
    const int size = static_cast<int>(variation.rows.size());
    if (digits == SymmetryGroup::Digits::SwapEnds) {
        std::swap(variation.digits[1], variation.digits[size]);
    } else if (digits == SymmetryGroup::Digits::Reverse) {
        std::reverse(variation.digits.begin() + 1, variation.digits.begin() + 1 + size);
    }
    return digits == SymmetryGroup::Digits::SwapEnds || digits == SymmetryGroup::Digits::Reverse;
}

Variation random_variation(int size, SymmetryGroup symmetries, bool tidy, Random& random) {
    Variation variation = random.pick(arrangements(size, symmetries.lines));
    const auto box = box_shape(size);
    if (symmetries.lines == SymmetryGroup::Lines::Reorder && box) {
        variation.rows = random_lines(size, box->rows, tidy, random);
        variation.columns = random_lines(size, box->columns, tidy, random);
    }
    if (symmetries.digits == SymmetryGroup::Digits::Any) {
        const std::vector<int> order = random_order(size, false, random);
        for (int i = 0; i < size; ++i) {
            variation.digits[i + 1] = order[i] + 1;
        }
    } else if (symmetries.digits == SymmetryGroup::Digits::KeepParity) {
        mix_within_parity(variation, random);
    } else if (random.below(2) == 0) {
        flip_digits(variation, symmetries.digits);
    }
    return variation;
}

Grid varied_grid(const Grid& grid, const Variation& variation) {
    Grid result(grid.size());
    for (Cell cell = 0; cell < static_cast<int>(grid.size()); ++cell) {
        result[cell] = variation.digits[grid[variation.source(cell)]];
    }
    return result;
}

Puzzle varied(const Puzzle& puzzle, const Variation& variation, const ClueAdjuster& adjust) {
    Puzzle result = puzzle;
    result.grade.reset();
    result.givens = varied_grid(puzzle.givens, variation);
    result.solution = varied_grid(puzzle.solution, variation);
    if (puzzle.fleet) {
        result.fleet = varied_fleet(*puzzle.fleet, variation);
    }
    for (Cell cell = 0; cell < std::ssize(puzzle.regions); ++cell) {
        result.regions[cell] = puzzle.regions[variation.source(cell)];
    }
    result.regions = renumbered(result.regions);
    vary_clues(result, variation, adjust);
    return result;
}

}  // namespace gridpress
