#include <algorithm>
#include <tuple>

#include "engine/variation.hpp"

namespace gridpress {
namespace {

/// Renames the digits in the order that the solution first shows them.
void name_digits_in_order(Variation& variation, const Grid& solution) {
    for (int column = 0; column < static_cast<int>(variation.rows.size()); ++column) {
        variation.digits[solution[variation.source(column)]] = column + 1;
    }
}

/// The same for the odd digits and the even digits, each among themselves.
void name_digits_by_parity(Variation& variation, const Grid& solution) {
    std::array<Digit, 2> next{2, 1};
    for (int column = 0; column < static_cast<int>(variation.rows.size()); ++column) {
        const Digit digit = solution[variation.source(column)];
        variation.digits[digit] = next[digit % 2];
        next[digit % 2] += 2;
    }
}

/// Finds a standard order for the lines of a classic puzzle without trying the millions there are.
/// Each row, column and digit gets a colour that sums up what it meets, round after round, and so
/// does not depend on the order that they came in. Lines are then sorted by colour. Where colours
/// tie, each of the tied lines is tried as the first, and the least result is kept.
/// Any clues must be of single cells, and say only whether those are odd or even.
class LineOrder {
public:
    LineOrder(const Puzzle& puzzle, bool transposed, std::string& least)
        : puzzle_(puzzle), size_(puzzle.size), transposed_(transposed), least_(least) {
        const BoxShape box = box_shape(size_).value_or(BoxShape{1, 1});
        band_heights_ = {box.rows, box.columns};
        for (const Clue& clue : puzzle.clues) {
            marked_.insert(clue.cells.front());
        }
    }

    void run() {
        Colours colours{};
        for (int digit = 0; digit < size_ && !marked_.empty(); ++digit) {
            colours[2][digit] = digit % 2;
        }
        settle(colours);
    }

private:
    using Colour = std::uint64_t;
    /// Rows, columns, digits.
    using Colours = std::array<std::array<Colour, kMaxSize>, 3>;

    [[nodiscard]] Colour band_colour(const Colours& colours, int axis, int line) const {
        const int first = line - line % band_heights_[axis];
        Colour sum = 0;
        for (int i = first; i < first + band_heights_[axis]; ++i) {
            sum += scrambled(colours[axis][i] + 1);
        }
        return sum;
    }

    [[nodiscard]] Colours refined(const Colours& old) const {
        Colours seen = old;
        for (int axis = 0; axis < 2; ++axis) {
            for (int i = 0; i < size_; ++i) {
                seen[axis][i] = derived(old[axis][i], band_colour(old, axis, i) + axis);
            }
        }
        Colours next = seen;
        for (int row = 0; row < size_; ++row) {
            for (int column = 0; column < size_; ++column) {
                const Cell cell = transposed_ ? column * size_ + row : row * size_ + column;
                const int digit = puzzle_.solution[cell] - 1;
                const Colour shown =
                    (puzzle_.givens[cell] == 0 ? 0 : 1) + (marked_.contains(cell) ? 2 : 0);
                const Colour met =
                    scrambled(seen[0][row] + 3 * seen[1][column] + 5 * seen[2][digit] + shown);
                next[0][row] += met;
                next[1][column] += met;
                next[2][digit] += met;
            }
        }
        return next;
    }

    [[nodiscard]] int distinct(const Colours& colours) const {
        int count = 0;
        for (const auto& axis : colours) {
            for (int i = 0; i < size_; ++i) {
                count += std::count(axis.begin(), axis.begin() + i, axis[i]) == 0 ? 1 : 0;
            }
        }
        return count;
    }

    void settle(Colours colours) {
        for (int before = 0, now = distinct(colours); now > before && now < 3 * size_;) {
            colours = refined(colours);
            before = std::exchange(now, distinct(colours));
        }
        if (!break_tie(colours, 0) && !break_tie(colours, 1)) {
            offer(colours);
        }
    }

    bool break_tie(const Colours& colours, int axis) {
        std::array<Colour, kMaxSize> sorted = colours[axis];
        std::sort(sorted.begin(), sorted.begin() + size_);
        const auto* tie = std::adjacent_find(sorted.begin(), sorted.begin() + size_);
        if (tie == sorted.begin() + size_) {
            return false;
        }
        for (int line = 0; line < size_; ++line) {
            if (colours[axis][line] != *tie) {
                continue;
            }
            Colours singled = colours;
            singled[axis][line] = derived(*tie, 1);
            settle(singled);
        }
        return true;
    }

    void offer(const Colours& colours) {
        Variation variation = Variation::identity(size_);
        variation.transposed = transposed_;
        for (int axis = 0; axis < 2; ++axis) {
            std::array<std::tuple<Colour, int, Colour>, kMaxSize> keys;
            for (int line = 0; line < size_; ++line) {
                keys[line] = {band_colour(colours, axis, line), line / band_heights_[axis],
                              colours[axis][line]};
            }
            std::vector<int>& order = axis == 0 ? variation.rows : variation.columns;
            std::sort(order.begin(), order.end(),
                      [&](int one, int other) { return keys[one] < keys[other]; });
        }
        (marked_.empty() ? name_digits_in_order : name_digits_by_parity)(variation,
                                                                         puzzle_.solution);
        std::string text(puzzle_.givens.size(), '.');
        for (Cell cell = 0; cell < size_ * size_; ++cell) {
            text[cell] = digit_symbol(variation.digits[puzzle_.givens[variation.source(cell)]]);
        }
        for (Cell cell = 0; cell < size_ * size_ && !marked_.empty(); ++cell) {
            text += marked_.contains(variation.source(cell)) ? '#' : '.';
        }
        if (least_.empty() || text < least_) {
            least_ = text;
        }
    }

    const Puzzle& puzzle_;
    int size_;
    bool transposed_;
    std::array<int, 2> band_heights_{};
    CellSet marked_;
    std::string& least_;
};

/// The variations that make the givens least. The text of a puzzle starts with its givens, so no
/// other variation can make the whole text least, and its clues need not be moved to find out.
std::vector<Variation> least_by_givens(const Puzzle& puzzle, SymmetryGroup symmetries) {
    std::vector<Variation> best;
    Grid least;
    const auto offer = [&](const Variation& variation) {
        const Grid givens = varied_grid(puzzle.givens, variation);
        if (best.empty() || givens < least) {
            best.clear();
            least = givens;
        }
        if (givens == least) {
            best.push_back(variation);
        }
    };
    for (Variation& variation : arrangements(puzzle.size, symmetries.lines)) {
        if (symmetries.digits == SymmetryGroup::Digits::Any) {
            name_digits_in_order(variation, puzzle.solution);
        } else if (symmetries.digits == SymmetryGroup::Digits::KeepParity) {
            name_digits_by_parity(variation, puzzle.solution);
        }
        offer(variation);
        if (flip_digits(variation, symmetries.digits)) {
            offer(variation);
        }
    }
    return best;
}

std::string family_within(const Puzzle& puzzle, SymmetryGroup symmetries,
                          const ClueAdjuster& adjust) {
    std::string least;
    if (symmetries.lines == SymmetryGroup::Lines::Reorder) {
        LineOrder(puzzle, false, least).run();
        const auto box = box_shape(puzzle.size);
        if (box && box->rows == box->columns) {
            LineOrder(puzzle, true, least).run();
        }
        return fingerprint(puzzle.kind + " " + least);
    }
    for (const Variation& variation : least_by_givens(puzzle, symmetries)) {
        const std::string text = clue_text(varied(puzzle, variation, adjust));
        if (least.empty() || text < least) {
            least = text;
        }
    }
    return fingerprint(least);
}

}  // namespace

std::string family_of(const Puzzle& puzzle, SymmetryGroup symmetries, const ClueAdjuster& adjust) {
    std::string family = family_within(puzzle, symmetries, adjust);
    // Where there are as many even digits as odd ones, the two sorts can also change places.
    if (symmetries.digits == SymmetryGroup::Digits::KeepParity && puzzle.size % 2 == 0) {
        Variation reversal = Variation::identity(puzzle.size);
        flip_digits(reversal, SymmetryGroup::Digits::Reverse);
        return std::min(family,
                        family_within(varied(puzzle, reversal, adjust), symmetries, adjust));
    }
    return family;
}

}  // namespace gridpress
