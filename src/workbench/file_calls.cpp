// The calls that list and send the files which builds have written.
#include <algorithm>

#include <dirent.h>
#include <fmt/core.h>
#include <sys/file.h>

#include "core/confinement.hpp"
#include "core/owned.hpp"
#include "publish/files.hpp"
#include "publish/record/output_folder.hpp"
#include "workbench/calls.hpp"
#include "workbench/zip_file.hpp"

namespace gridpress::workbench {
namespace {

namespace fs = std::filesystem;

using FolderLock = Owned<DIR, closedir>;

/// A build holds its folder's lock until all its files have their names. Without waiting for that,
/// a zip could hold one build's sheets and another's key.
FolderLock wait_for_builds_in(const fs::path& folder) {
    FolderLock lock(opendir(folder.c_str()));
    if (lock) {
        static_cast<void>(flock(dirfd(lock.get()), LOCK_SH));
    }
    return lock;
}

struct BuiltFile {
    /// From the output folder.
    std::string name;
    /// That of its edition or week.
    std::string subfolder;
    std::string date;
    bool must_resend = false;
};

/// Only what a manifest lists is ever sent, so no other file can be asked for.
std::vector<BuiltFile> built_files_in(const fs::path& folder) {
    std::vector<BuiltFile> files;
    for (const Manifest& manifest : read_output_folder(folder)) {
        for (const ManifestFile& file : manifest.files) {
            files.push_back({within(manifest.subfolder, file.name), manifest.subfolder, file.date,
                             manifest.is_to_send_again(file.name)});
        }
    }
    return files;
}

/// Every edition and week has files of the same names, which would meet among the downloads.
std::string download_name_of(const BuiltFile& file) {
    std::string name = within(file.subfolder, fs::path(file.name).filename().string());
    std::ranges::replace(name, '/', '-');
    return name;
}

}  // namespace

Json list_built_files(State& state, const Call& call) {
    const fs::path folder = checked_output_folder(state.folder.path_of(call.text("job")));
    const FolderLock lock = wait_for_builds_in(folder);
    Json files = Json::array();
    for (const BuiltFile& file : built_files_in(folder)) {
        files.push_back({{"name", file.name},
                         {"subfolder", file.subfolder},
                         {"bytes", fs::file_size(folder / file.name)},
                         {"date", file.date},
                         {"mustResend", file.must_resend}});
    }
    return {{"folder", folder.string()}, {"files", files}};
}

Reply send_built_file(State& state, const Call& call) {
    const fs::path folder = checked_output_folder(state.folder.path_of(call.text("job")));
    const std::string name = call.text("name");
    const std::vector<BuiltFile> files = built_files_in(folder);
    const auto built = std::ranges::find(files, name, &BuiltFile::name);
    const std::optional<FileBytes> file =
        built != files.end() ? bytes_of_file(readable(folder / name)) : std::nullopt;
    if (!file) {
        throw Error("no build has written `" + excerpt(name) + "`", "build the job again");
    }
    // Any other file could hold a script, so the browser may save it but not show it.
    const bool is_pdf = name.ends_with(".pdf");
    return {.type = is_pdf ? "application/pdf" : "application/octet-stream",
            .body = std::string(file->bytes),
            .file_name = download_name_of(*built),
            .is_download = !is_pdf || call.flag("download")};
}

Reply send_zip(State& state, const Call& call) {
    const fs::path job = state.folder.path_of(call.text("job"));
    const fs::path folder = checked_output_folder(job);
    const std::string subfolder = call.text("subfolder");
    const FolderLock lock = wait_for_builds_in(folder);
    const std::vector<BuiltFile> files = built_files_in(folder);
    Strings names;
    names.reserve(files.size());
    for (const BuiltFile& file : files) {
        if (subfolder.empty() || file.subfolder == subfolder) {
            names.push_back(file.name);
        }
    }
    if (names.empty()) {
        throw Error("there are no files yet", "build the job first");
    }
    const fs::path stem = job.stem() == "job" ? job.parent_path().filename() : job.stem();
    std::string ending = subfolder.empty() ? "" : fmt::format("-{}", subfolder);
    std::ranges::replace(ending, '/', '-');
    return {.type = "application/zip",
            .body = zip_of(folder, names),
            .file_name = fmt::format("{}{}.zip", stem.string(), ending),
            .is_download = true};
}

}  // namespace gridpress::workbench
