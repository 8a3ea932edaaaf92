#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace gridpress {

/// A file's bytes, which stay valid while `owner` lives.
struct FileBytes {
    std::shared_ptr<const void> owner;
    std::string_view bytes;
    /// Where it lies, if it is on a disk. A large file takes less memory when read from there.
    std::filesystem::path path;
};

/// Takes the next piece of a file.
using ByteSink = std::function<void(std::string_view)>;
/// Gives all of a file to a sink.
using FileMaker = std::function<void(const ByteSink&)>;

/// Empty unless the path is that of a regular file which can be read.
std::optional<FileBytes> bytes_of_file(const std::filesystem::path& file);

/// Finished files by name, such as `web/index.html`. It may be used from several threads.
class FileSource {
public:
    virtual ~FileSource() = default;
    /// Empty if there is no such file.
    [[nodiscard]] virtual std::optional<FileBytes> read(const std::string& name) const = 0;
};

/// Where a build puts its files, and reads them back for preflight.
class FileStore : public FileSource {
public:
    virtual void write_in_pieces(const std::string& name, const FileMaker& make) = 0;
    void write(const std::string& name, std::string_view bytes) {
        write_in_pieces(name, [&](const ByteSink& sink) { sink(bytes); });
    }
};

class FilesInFolder : public FileSource {
public:
    explicit FilesInFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}
    [[nodiscard]] std::optional<FileBytes> read(const std::string& name) const override;

private:
    std::filesystem::path folder_;
};

class FilesInMemory : public FileStore {
public:
    [[nodiscard]] std::optional<FileBytes> read(const std::string& name) const override;
    void write_in_pieces(const std::string& name, const FileMaker& make) override;

private:
    mutable std::mutex guard_;
    std::map<std::string, std::shared_ptr<const std::string>> files_;
};

/// Whether a name is that of a file inside a folder, however it is resolved.
bool stays_inside(const std::string& name);

}  // namespace gridpress
