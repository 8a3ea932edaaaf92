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
/// Each cell's box, numbered from 1. Throws for a size that has no boxes.
Grid box_regions(int size);

/// `.` for 0, then `1`-`9` and `A`-`G`.
char digit_symbol(Digit digit);
std::optional<Digit> symbol_digit(char symbol);
std::string grid_text(const Grid& grid);
int filled_count(const Grid& grid);

/// "r3c7", as solvers write it.
std::string cell_name(Cell cell, int size);

}  // namespace gridpress
