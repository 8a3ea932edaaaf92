#include "formats/extent_text.hpp"

#include <fmt/core.h>

#include "formats/record.hpp"

namespace gridpress {

std::string extent_text(const Grid& digits, const Puzzle& puzzle) {
    std::string text = grid_text(digits);
    if (!puzzle.grids.empty()) {
        const std::vector<int> grids_there = grids_over_cells(puzzle.grids, puzzle.size);
        for (std::size_t cell = 0; cell < text.size(); ++cell) {
            text[cell] = grids_there[cell] == 0 ? kNoCell : text[cell];
        }
    }
    return text;
}

Grid parse_extent(std::string_view text, const Puzzle& puzzle, std::string_view name) {
    if (puzzle.grids.empty()) {
        return parse_grid(text, puzzle.size, name);
    }
    const Extent extent = puzzle.extent();
    const Strings symbols = characters_of(text);
    if (std::ssize(symbols) != extent.cell_count()) {
        throw Error(fmt::format("`{}` has {}, but its {} rows of {} need {}", name,
                                counted(std::ssize(symbols), "character"), extent.rows,
                                extent.columns, extent.cell_count()),
                    "write `.` for an empty cell, and `#` where there is no cell");
    }
    const std::vector<int> grids_there = grids_over_cells(puzzle.grids, puzzle.size);
    Grid digits(symbols.size());
    for (Cell cell = 0; cell < extent.cell_count(); ++cell) {
        const char symbol = symbols[cell].front();
        const Digit digit = symbol_digit(symbol).value_or(-1);
        const bool is_cell = grids_there[cell] > 0;
        if (is_cell ? digit < 0 || digit > puzzle.size : symbol != kNoCell && digit != 0) {
            throw Error(fmt::format("`{}` has `{}` in {}, {}", name, symbols[cell],
                                    cell_name(cell, extent.columns),
                                    is_cell ? "which is no digit" : "where there is no cell"),
                        "write `.` for an empty cell, and `#` only where there is no cell");
        }
        digits[cell] = is_cell ? digit : 0;
    }
    return digits;
}

}  // namespace gridpress
