#pragma once

#include <filesystem>
#include <string>

namespace gridpress {

/// Lies beside the folders of the weeks, and holds single pupils' sheets for all of them.
constexpr const char* kWholeTermFolder = "whole-term";

inline bool is_whole_term_folder(const std::filesystem::path& folder) {
    return folder.filename() == kWholeTermFolder;
}

}  // namespace gridpress
