#pragma once

#include <filesystem>
#include <mutex>
#include <string>
#include <vector>

namespace gridpress::workbench {

/// A job file as it is on the disk.
struct StoredJob {
    std::string text;
    /// It changes whenever the file does. It is empty if there is no file.
    std::string revision;
};

struct ListedJob {
    std::string name;
    /// Empty if the file cannot be understood.
    std::string product;
    std::string title;
    std::string revision;
    /// In seconds since 1970.
    std::int64_t modified = 0;
};

/// The folder that is served. A job is named by its path from there.
class JobFolder {
public:
    explicit JobFolder(const std::filesystem::path& root);

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }
    /// Throws for a name that is not that of a YAML file in the folder.
    [[nodiscard]] std::filesystem::path path_of(const std::string& job) const;
    /// A message as the user should read it, with paths that start from the folder.
    [[nodiscard]] std::string shortened(const std::string& message) const;

    /// The newest come first.
    [[nodiscard]] std::vector<ListedJob> jobs() const;
    [[nodiscard]] StoredJob read(const std::string& job) const;
    /// Returns false, and writes nothing, unless the file is still at the revision `base`.
    bool save(const std::string& job, std::string_view text, const std::string& base);
    /// Makes a folder for a copy of one of the starting points, and returns the job's name.
    std::string create(const std::string& starter, const std::string& folder_name);
    /// Puts a file beside a job, never over another, and returns the name that it was given.
    std::string upload(const std::string& job, const std::string& name, std::string_view bytes);

private:
    std::filesystem::path root_;
    std::mutex writing_;
};

/// The job's output folder. Throws if that, or anything in it, is a link that leads outside.
std::filesystem::path checked_output_folder(const std::filesystem::path& job);

}  // namespace gridpress::workbench
