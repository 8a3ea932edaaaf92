#pragma once

#include <filesystem>
#include <memory>

#include "scene/picture.hpp"

namespace gridpress {

/// Reads a PNG or a JPEG. Anything transparent is laid on white, and a photograph is turned
/// upright as its camera recorded.
std::shared_ptr<const Picture> read_picture(const std::filesystem::path& path);

}  // namespace gridpress
