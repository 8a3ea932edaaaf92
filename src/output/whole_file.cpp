#include "output/whole_file.hpp"

#include <dirent.h>
#include <unistd.h>

#include "core/error.hpp"

namespace gridpress {

namespace fs = std::filesystem;

void cannot_write(const fs::path& path, std::error_code cause) {
    if (!cause) {
        cause = {errno, std::generic_category()};
    }
    const bool is_full =
        cause == std::errc::no_space_on_device || cause == std::errc::file_too_large;
    throw Error("cannot be written: " + cause.message(),
                is_full ? "free some disk space; earlier files are as they were"
                        : "choose a folder that you may write to",
                {path.string()});
}

WholeFile::WholeFile(fs::path path) : path_(std::move(path)) {
    std::error_code ignored;
    if (fs::exists(path_, ignored) && !fs::is_regular_file(path_, ignored)) {
        file_.reset(std::fopen(path_.c_str(), "wb"));
    } else {
        if (fs::is_symlink(path_, ignored)) {
            path_ = fs::weakly_canonical(path_, ignored);
        }
        partial_ = path_.parent_path() /
                   ("." + path_.filename().string() + "." + std::to_string(getpid()) + ".part");
        const Uninterrupted together;
        cleanup_.emplace(partial_);
        file_.reset(std::fopen(partial_.c_str(), "wb"));
    }
    if (!file_) {
        cannot_write(path_);
    }
    if (!partial_.empty()) {
        copy_permissions(path_, partial_);
    }
}

WholeFile::~WholeFile() {
    if (cleanup_) {
        cleanup_->remove();
    }
}

void WholeFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        cannot_write(path_);
    }
}

void WholeFile::keep() {
    if (std::fflush(file_.get()) != 0) {
        cannot_write(path_);
    }
    // A file system that cannot sync says EINVAL, which is no fault of the file.
    if (!partial_.empty() && fsync(fileno(file_.get())) != 0 && errno != EINVAL) {
        cannot_write(path_);
    }
    const Uninterrupted together;
    if (std::fclose(file_.release()) != 0 ||
        (!partial_.empty() && std::rename(partial_.c_str(), path_.c_str()) != 0)) {
        cannot_write(path_);
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    WholeFile file(path);
    file.write(bytes);
    file.keep();
}

void copy_permissions(const fs::path& model, const fs::path& file) {
    std::error_code ignored;
    if (fs::is_regular_file(model, ignored)) {
        fs::permissions(file, fs::status(model, ignored).permissions(), ignored);
    }
}

void sync_folder(const fs::path& folder) {
    if (const Owned<DIR, closedir> opened(opendir(folder.c_str())); opened) {
        static_cast<void>(fsync(dirfd(opened.get())));
    }
}

}  // namespace gridpress
