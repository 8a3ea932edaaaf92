#pragma once

#include <filesystem>

#include "input/text_file.hpp"
#include "model/recipe.hpp"

namespace gridpress {

/// Reads a picture of marked and empty cells, as typed, pasted or saved from a spreadsheet. `size`
/// is the grid's, and matters only if the picture does not show its empty cells.
Pattern read_pattern_text(TextFile& file, int size);
/// The same for a file, which may be a workbook. The pattern takes the file's name.
Pattern read_pattern_file(const std::filesystem::path& path, int size);

/// Whether a text is nothing but the marks that a pattern is drawn with, one of them `#` or `.`.
bool is_pattern_drawing(std::string_view text);

}  // namespace gridpress
