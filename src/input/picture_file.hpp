#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "scene/picture.hpp"

namespace gridpress {

/// Reads a PNG, a JPEG, an SVG or a PDF of one page, whatever its name ends in. A photograph is
/// turned upright as its camera recorded. Throws an Error that names a file which is damaged or
/// past a limit (docs/pictures.md).
std::shared_ptr<const Picture> read_picture(const std::filesystem::path& path);

/// Reads each page of a PDF as a picture.
std::vector<std::shared_ptr<const Picture>> read_pdf_pages(const std::filesystem::path& path);

/// Whether a text ends as the name of a PNG, a JPEG or an SVG does.
bool names_picture(std::string_view text);

}  // namespace gridpress
