#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/cell_set.hpp"

namespace gridpress {

/// From 1 to the grid's size; 0 is an empty cell.
using Digit = int;
/// One digit a cell, row by row.
using Grid = std::vector<std::uint8_t>;

struct BoxShape {
    int rows = 0;
    int columns = 0;
};

/// The boxes of a sudoku of this size, if there is one.
std::optional<BoxShape> box_shape(int size);
/// Throws for a size that has no boxes.
BoxShape required_box_shape(int size);
/// Each cell's box, numbered from 1. Throws for a size that has no boxes.
Grid box_regions(int size);

/// -1 for a byte that is no digit.
inline constexpr auto kSymbolDigits = [] {
    std::array<Digit, 256> digits{};
    digits.fill(-1);
    digits['.'] = 0;
    for (Digit digit = 0; digit <= kMaxSize; ++digit) {
        digits["0123456789ABCDEFG"[digit]] = digits["0123456789abcdefg"[digit]] = digit;
    }
    return digits;
}();

/// `.` for 0, then `1`-`9` and `A`-`G`.
constexpr char digit_symbol(Digit digit) {
    return std::string_view(".123456789ABCDEFG").at(digit);
}

constexpr std::optional<Digit> symbol_digit(char symbol) {
    // A table, as blanks and digits come in no order that a branch could learn.
    return kSymbolDigits[static_cast<unsigned char>(symbol)] < 0
               ? std::nullopt
               : std::optional<Digit>(kSymbolDigits[static_cast<unsigned char>(symbol)]);
}

std::string grid_text(const Grid& grid);
int filled_count(const Grid& grid);

/// "r3c7", as solvers write it.
std::string cell_name(Cell cell, int size);

}  // namespace gridpress
