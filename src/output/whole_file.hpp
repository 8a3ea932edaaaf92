#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

#include "core/interrupt.hpp"
#include "core/owned.hpp"

namespace gridpress {

/// A file that takes its name only once it is whole and on the disk. Until `keep`, any older one
/// stays as it was; afterwards the new one has the older one's permissions.
class WholeFile {
public:
    explicit WholeFile(std::filesystem::path path);
    ~WholeFile();
    WholeFile(const WholeFile&) = delete;
    WholeFile& operator=(const WholeFile&) = delete;

    void write(std::string_view bytes);
    void keep();

private:
    std::filesystem::path path_;
    /// Empty when the target is a device or a pipe, which is written to directly.
    std::filesystem::path partial_;
    std::optional<RemovedOnInterrupt> cleanup_;
    Owned<std::FILE, std::fclose> file_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);
/// Gives `file` the permissions of `model`, if that exists.
void copy_permissions(const std::filesystem::path& model, const std::filesystem::path& file);
/// Waits until the names in a folder are on the disk.
void sync_folder(const std::filesystem::path& folder);

/// With no `cause`, it is that of the last system call.
[[noreturn]] void cannot_write(const std::filesystem::path& path, std::error_code cause = {});

}  // namespace gridpress
