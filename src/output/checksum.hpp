#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gridpress {

/// In lower-case hexadecimal, as `sha256sum` prints it.
std::string sha256_of(std::string_view bytes);
/// Empty if the file cannot be read.
std::string sha256_of_file(const std::filesystem::path& file);

}  // namespace gridpress
