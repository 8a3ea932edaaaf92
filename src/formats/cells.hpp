#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/strings.hpp"
#include "model/puzzle.hpp"

/// These functions read grids that are written with one symbol for each cell.
namespace gridpress {

constexpr std::string_view kDecimalDigits = "0123456789";

bool is_blank_mark(char symbol);
/// Whether the symbol is a blank or 1 to 9.
bool is_small_cell(char symbol);
/// Whether the symbol is a blank, 1 to 9 or A to G.
bool is_cell_symbol(char symbol);
bool is_row_length(std::size_t length);
/// The size of a sudoku that has this many cells.
std::optional<int> size_with_cells(std::size_t count);

/// The symbol for a field that is one symbol, or a number up to 16.
std::optional<char> cell_in(std::string_view field);
/// The runs of characters between any of the separators.
std::vector<std::string_view> tokens_of(std::string_view text, std::string_view separators);
/// One symbol a cell, if the text is nothing but a list of cells or of rows, as a program prints
/// one: `[1, 0, 3]`, `[[1 0] [0 2]]`, `1,0,3`.
std::optional<std::string> listed_cells(std::string_view text);

/// What `0` stands for.
enum class Zero { ByContent, Blank, FirstDigit };

/// Reads a classic sudoku. Where digits count from 0, as in 0 to F, each is stored one higher. A
/// space is a blank.
Puzzle classic_from(std::string_view cells, Zero zero = Zero::ByContent);
/// Reads a classic sudoku with its solution, which may show that the digits count from 0.
Puzzle classic_from(std::string_view cells, std::string_view solution, Zero zero);

/// Whether a square table has a label in every cell, in patches, as a map of regions or cages has.
bool is_map_of_areas(std::string_view cells);

}  // namespace gridpress
