#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace gridpress {

/// Works out the hash of a file that comes in pieces.
class Sha256 {
public:
    Sha256();
    void add(std::string_view bytes);
    /// Nothing may be added after this.
    std::string digits();

private:
    std::shared_ptr<void> state_;
};

/// In lower-case hexadecimal, as `sha256sum` prints it.
std::string sha256_of(std::string_view bytes);
/// Empty if the file cannot be read.
std::string sha256_of_file(const std::filesystem::path& file);

}  // namespace gridpress
