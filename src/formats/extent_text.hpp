#pragma once

#include "model/puzzle.hpp"

/// The digits of a whole puzzle as one string, row by row, with `#` where there is no cell.
namespace gridpress {

constexpr char kNoCell = '#';

std::string extent_text(const Grid& digits, const Puzzle& puzzle);
/// The puzzle gives the size and the grids. `name` names the field in messages.
Grid parse_extent(std::string_view text, const Puzzle& puzzle, std::string_view name);

}  // namespace gridpress
