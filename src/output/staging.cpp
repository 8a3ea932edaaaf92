#include "output/staging.hpp"

#include <algorithm>
#include <csignal>
#include <system_error>

#include <sys/file.h>
#include <unistd.h>

#include "core/error.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_write(const fs::path& path, std::error_code cause) {
    const bool is_full =
        cause == std::errc::no_space_on_device || cause == std::errc::file_too_large;
    throw Error("cannot be written: " + cause.message(),
                is_full ? "free some disk space; earlier files are as they were"
                        : "choose a folder that you may write to",
                {path.string()});
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// Holds back Ctrl+C and the like, so that a few renames happen all together.
class Uninterrupted {
public:
    Uninterrupted() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;

private:
    sigset_t before_{};
};

}  // namespace

WholeFile::WholeFile(fs::path path) : path_(std::move(path)) {
    std::error_code ignored;
    if (!fs::exists(path_, ignored) || fs::is_regular_file(path_, ignored)) {
        if (fs::is_symlink(path_, ignored)) {
            path_ = fs::weakly_canonical(path_, ignored);
        }
        partial_ = path_.parent_path() /
                   ("." + path_.filename().string() + "." + std::to_string(getpid()) + ".part");
    }
    file_.reset(std::fopen((partial_.empty() ? path_ : partial_).c_str(), "wb"));
    if (!file_) {
        fail();
    }
}

WholeFile::~WholeFile() {
    std::error_code ignored;
    if (!partial_.empty()) {
        fs::remove(partial_, ignored);
    }
}

void WholeFile::fail() const {
    cannot_write(path_, last_error());
}

void WholeFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail();
    }
}

void WholeFile::keep() {
    if (std::fclose(file_.release()) != 0) {
        fail();
    }
    if (!partial_.empty() && std::rename(partial_.c_str(), path_.c_str()) != 0) {
        fail();
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    WholeFile file(path);
    file.write(bytes);
    file.keep();
}

Staging::Staging(const fs::path& folder)
    : folder_(folder), staging_(folder / ".gridpress-staging") {
    std::error_code failure;
    made_folder_ = fs::create_directories(folder_, failure);
    if (failure) {
        cannot_write(folder_, failure);
    }
    lock_.reset(opendir(folder_.c_str()));
    if (!lock_) {
        cannot_write(folder_, last_error());
    }
    // Some network drives have no locks; a build there goes ahead without.
    static_cast<void>(flock(dirfd(lock_.get()), LOCK_EX));
    // Whatever is here was left by a build that was killed.
    fs::remove_all(staging_, failure);
    fs::create_directories(staging_, failure);
    if (failure) {
        cannot_write(folder_, failure);
    }
}

Staging::~Staging() {
    std::error_code ignored;
    fs::remove_all(staging_, ignored);
    if (made_folder_ && fs::is_empty(folder_, ignored)) {
        fs::remove(folder_, ignored);
    }
}

void Staging::write(const std::string& name, std::string_view bytes) const {
    if (!stays_inside(name)) {
        throw Error("the file name `" + name + "` would leave the output folder",
                    "use a plain name");
    }
    std::error_code failure;
    fs::create_directories((staging_ / name).parent_path(), failure);
    try {
        write_file(staging_ / name, bytes);
    } catch (const Error& error) {
        throw Error(error.what(), error.hint(), {(folder_ / name).string()});
    }
}

void Staging::publish(const Strings& names, const Strings& stale) {
    std::error_code failure;
    for (const std::string& name : names) {
        const fs::path target = folder_ / name;
        fs::create_directories(target.parent_path(), failure);
        if (failure) {
            cannot_write(target, failure);
        }
        if (fs::is_directory(target, failure)) {
            cannot_write(target, std::make_error_code(std::errc::is_a_directory));
        }
    }
    const Uninterrupted together;
    for (const std::string& name : names) {
        fs::rename(staging_ / name, folder_ / name, failure);
        if (failure) {
            cannot_write(folder_ / name, failure);
        }
    }
    for (const std::string& name : stale) {
        if (stays_inside(name)) {
            fs::remove(folder_ / name, failure);
        }
    }
}

bool stays_inside(const std::string& name) {
    const fs::path path(name);
    return !name.empty() && path.is_relative() &&
           std::none_of(path.begin(), path.end(),
                        [](const fs::path& part) { return part == ".."; });
}

}  // namespace gridpress
