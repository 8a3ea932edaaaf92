#pragma once

#include <filesystem>
#include <string>

namespace gridpress::workbench {

/// The folder `Gridpress` among the user's documents.
std::filesystem::path documents_folder();
/// Returns false if the desktop has no program that opens links.
bool open_in_browser(const std::string& link);

}  // namespace gridpress::workbench
