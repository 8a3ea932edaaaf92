#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/reader.hpp"

/// The readers and writers of single formats, for this folder's use.
namespace gridpress {

/// The limit for formats that must be read whole.
constexpr std::size_t kMostDocumentBytes = 4U << 20U;

/// A puzzle a line, grids over several lines, CSV, Solo ids and f-puzzles links.
void read_text_puzzles(TextFile& file, const PuzzleSink& sink);
void read_opensudoku(TextFile& file, const PuzzleSink& sink);
void read_solo_save(TextFile& file, const PuzzleSink& sink);
void read_setter_yaml(TextFile& file, const PuzzleSink& sink);

/// Nothing if the line is not of that form at all.
std::optional<Puzzle> parse_solo_id(std::string_view line);
std::optional<Puzzle> parse_fpuzzles_link(std::string_view line);

std::string fpuzzles_link(const Puzzle& puzzle);
std::string ipuz_text(const Puzzle& puzzle);

/// A classic sudoku from one symbol a cell, in any of the usual notations for a blank.
Puzzle classic_from(std::string_view cells);
/// The size of a sudoku that has this many cells.
std::optional<int> size_with_cells(std::size_t count);

}  // namespace gridpress
