#pragma once

#include <filesystem>
#include <string>

#include "input/yaml.hpp"
#include "scene/printer.hpp"
#include "scene/theme.hpp"

/// Each of these functions takes a shipped name, or the path of the user's own file from the folder
/// `base`.
namespace gridpress {

Theme load_theme(const std::string& name, const std::filesystem::path& base = {});
Layout load_layout(const std::string& name, const std::filesystem::path& base = {});
Printer load_printer(const std::string& name, const std::filesystem::path& base = {});
Printer read_printer(TextFile& file);

/// Reads `fonts`, which is a set's name, a list of fallback files, or a map from each use to a
/// face.
void read_fonts(const Yaml& value, FontSet& fonts);

/// Reads a colour that is written as "#1f3a5f".
Ink parse_colour(std::string_view text);

}  // namespace gridpress
