#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

#include <dirent.h>

#include "core/owned.hpp"
#include "core/strings.hpp"

namespace gridpress {

/// A file that takes its name only once it is whole. Until `keep`, any older one stays as it was.
class WholeFile {
public:
    explicit WholeFile(std::filesystem::path path);
    ~WholeFile();
    WholeFile(const WholeFile&) = delete;
    WholeFile& operator=(const WholeFile&) = delete;

    void write(std::string_view bytes);
    void keep();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    /// Empty when the target is a device or a pipe, which is written to directly.
    std::filesystem::path partial_;
    Owned<std::FILE, std::fclose> file_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A hidden folder inside an output folder, where a build's files wait until all of them are good.
/// One build at a time holds an output folder; another waits.
class Staging {
public:
    explicit Staging(const std::filesystem::path& folder);
    ~Staging();
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return staging_; }
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    /// May be called from several threads.
    void write(const std::string& name, std::string_view bytes) const;
    /// Moves the files into place in the order given, and removes the `stale` ones.
    void publish(const Strings& names, const Strings& stale);

private:
    std::filesystem::path folder_;
    std::filesystem::path staging_;
    bool made_folder_ = false;
    Owned<DIR, closedir> lock_;
};

/// Whether a name is that of a file inside a folder, however it is resolved.
bool stays_inside(const std::string& name);

}  // namespace gridpress
