#pragma once

#include <array>
#include <functional>
#include <string>

#include "core/random.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// The ways in which a puzzle can be rearranged and relabelled without breaking its rules.
struct SymmetryGroup {
    enum class Lines {
        /// It can be turned and mirrored as far as the shape of the boxes allows.
        TurnAndMirror,
        /// It can be turned and mirrored in all eight ways, as there are no boxes.
        Square,
        KeepDiagonals,
        /// Besides, the second and third lines from each side can change places.
        KeepWindows,
        Reorder,
    };
    /// `Reverse` swaps 1 and 9, 2 and 8 and so on, and changes sums and directions to suit.
    /// `KeepParity` mixes the odd digits and the even ones, each among themselves.
    enum class Digits { Fixed, SwapEnds, Reverse, KeepParity, Any };
    Lines lines = Lines::TurnAndMirror;
    Digits digits = Digits::Fixed;

    /// The changes that both groups allow.
    [[nodiscard]] SymmetryGroup shared_with(SymmetryGroup other) const;
};

/// One such change.
struct Variation {
    /// Row `i` of the result is row `rows[i]` of the (transposed) original; columns likewise.
    std::vector<int> rows;
    std::vector<int> columns;
    bool transposed = false;
    /// The new name of each digit.
    std::array<Digit, kMaxSize + 1> digits{};

    static Variation identity(int size);
    /// The original cell that a cell of the result shows.
    [[nodiscard]] Cell source(Cell cell) const;
    /// Whether the lowest digit becomes the highest.
    [[nodiscard]] bool reverses_digits() const { return digits[1] == std::ssize(rows); }
};

/// Keeps the symmetry of the givens when `tidy`, at the price of fewer arrangements.
Variation random_variation(int size, SymmetryGroup symmetries, bool tidy, Random& random);
/// Every arrangement of the lines. For `Reorder`, which has millions, just the turns and mirrors.
std::vector<Variation> arrangements(int size, SymmetryGroup::Lines lines);
/// Applies the one relabelling that `SwapEnds` or `Reverse` allows. False for any other freedom.
bool flip_digits(Variation& variation, SymmetryGroup::Digits digits);

Grid varied_grid(const Grid& grid, const Variation& variation);

/// Corrects a clue whose cells have just been moved, as its rule requires.
using ClueAdjuster = std::function<void(Clue&, const Variation&)>;

/// Applies a variation to the clues and the solution. It drops the grade, as the path may differ.
Puzzle varied(const Puzzle& puzzle, const Variation& variation, const ClueAdjuster& adjust = {});

/// Equal for two solved puzzles exactly when one is a variation of the other.
/// Catalogues store it, so its value for a puzzle may never change.
std::string family_of(const Puzzle& puzzle, SymmetryGroup symmetries,
                      const ClueAdjuster& adjust = {});

}  // namespace gridpress
