#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/picture.hpp"

namespace gridpress {

bool is_pdf(std::string_view bytes);

/// Returns each page as it would be printed: upright, at its real size, and with its annotations.
/// There is at least one. Refuses a file that is encrypted or damaged.
std::vector<Picture> pdf_pictures(const std::string& bytes);

}  // namespace gridpress
