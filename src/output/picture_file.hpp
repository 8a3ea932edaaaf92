#pragma once

#include <filesystem>

#include "scene/document.hpp"

namespace gridpress {

/// Reads a PNG or a JPEG. Anything transparent is laid on white.
Picture read_picture(const std::filesystem::path& path);

}  // namespace gridpress
