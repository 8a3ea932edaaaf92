#pragma once

#include <filesystem>

#include "core/strings.hpp"

namespace gridpress::workbench {

/// The bytes of a zip archive of some of a folder's files.
std::string zip_of(const std::filesystem::path& folder, const Strings& names);

}  // namespace gridpress::workbench
