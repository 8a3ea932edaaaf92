#pragma once

#include "input/text_file.hpp"

/// These functions look at a line together with those after it, to find a layout that gridpress
/// does not read. Each throws an Error that names the layout.
namespace gridpress {

/// For a row that is `width` cells wide. Finds grids side by side, a samurai and a 25x25.
void expect_no_wide_grid(std::size_t width, TextFile& file);
void expect_no_wrapped_puzzle(std::string_view line, TextFile& file);
void expect_no_grid_of_letters(std::string_view line, bool is_in_grid, TextFile& file);

}  // namespace gridpress
