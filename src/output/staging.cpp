#include "output/staging.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include <sys/file.h>
#include <unistd.h>

#include "core/error.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

constexpr const char* kStaging = ".gridpress-staging";
constexpr const char* kNewFiles = ".gridpress-staging/new/";
constexpr const char* kRemovedFiles = ".gridpress-staging/removed-";
constexpr const char* kJournal = ".gridpress-staging/journal";
constexpr const char* kCommittedJournal = ".gridpress-staging/committed";

/// The renames that make a change. They can be made again from the start after a kill.
struct Journal {
    BuildMark mark;
    std::vector<std::pair<std::string, std::string>> renames;
};

/// Each value ends with a zero byte, the one byte that no file's name can hold.
std::string journal_text(const Journal& journal) {
    std::string text = journal.mark.catalogue.string() + '\0' + journal.mark.token + '\0';
    for (const auto& [from, to] : journal.renames) {
        text.append(from).append(1, '\0').append(to).append(1, '\0');
    }
    return text;
}

Journal read_journal(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    Journal journal;
    std::string from;
    std::string to;
    std::getline(stream, from, '\0');
    std::getline(stream, journal.mark.token, '\0');
    journal.mark.catalogue = from;
    while (std::getline(stream, from, '\0') && std::getline(stream, to, '\0')) {
        if (stays_inside(from) && stays_inside(to)) {
            journal.renames.emplace_back(from, to);
        }
    }
    return journal;
}

bool is_there(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

void remove_empty_parents(const fs::path& folder, const std::string& name) {
    for (fs::path parent = fs::path(name).parent_path(); !parent.empty();
         parent = parent.parent_path()) {
        if (rmdir((folder / parent).c_str()) != 0) {
            return;
        }
    }
}

void carry_out(const Journal& journal, const fs::path& folder) {
    std::set<fs::path> touched{folder};
    for (const auto& [from, to] : journal.renames) {
        const bool is_new_file = from.starts_with(kNewFiles);
        if (!is_there(folder / from) || (!is_new_file && is_there(folder / to))) {
            continue;
        }
        std::error_code failure;
        fs::create_directories((folder / to).parent_path(), failure);
        fs::rename(folder / from, folder / to, failure);
        if (failure) {
            throw Error("this file cannot be moved: " + failure.message(),
                        "close it or mend its permissions; the next command finishes this build",
                        {(folder / (is_new_file ? to : from)).string()});
        }
        touched.insert((folder / to).parent_path());
    }
    for (const auto& rename : journal.renames) {
        if (!rename.first.starts_with(kNewFiles)) {
            remove_empty_parents(folder, rename.first);
        }
    }
    std::ranges::for_each(touched, sync_folder);
}

void discard_staging(const fs::path& folder) {
    std::error_code ignored;
    // The journal goes first, as it would be misread with some of its files gone.
    fs::remove(folder / kJournal, ignored);
    fs::remove(folder / kCommittedJournal, ignored);
    fs::remove_all(folder / kStaging, ignored);
}

/// The caller holds the folder's lock.
void settle(const fs::path& folder, const WasCommitted& was_committed) {
    if (is_there(folder / kJournal)) {
        BuildMark mark = read_journal(folder / kJournal).mark;
        const bool has_catalogue = !mark.catalogue.empty();
        mark.catalogue = folder / mark.catalogue;
        if (has_catalogue && was_committed(mark)) {
            fs::rename(folder / kJournal, folder / kCommittedJournal);
        }
    }
    const Uninterrupted together;
    if (is_there(folder / kCommittedJournal)) {
        carry_out(read_journal(folder / kCommittedJournal), folder);
    }
    discard_staging(folder);
}

}  // namespace

Staging::Staging(const fs::path& folder, const WasCommitted& was_committed) : folder_(folder) {
    std::error_code failure;
    {
        const Uninterrupted together;
        fs::path partial;
        for (const fs::path& part : folder) {
            partial /= part;
            if (!is_there(partial)) {
                made_.emplace_back(partial, RemovedOnInterrupt::When::Empty);
            }
        }
        fs::create_directories(folder_, failure);
    }
    lock_.reset(opendir(folder_.c_str()));
    if (!lock_) {
        cannot_write(folder_, failure);
    }
    // Some network drives have no locks; a build there goes ahead without.
    static_cast<void>(flock(dirfd(lock_.get()), LOCK_EX));
    settle(folder_, was_committed);
    const Uninterrupted together;
    made_.emplace_back(folder_ / kStaging);
    fs::create_directories(path(), failure);
    if (failure) {
        cannot_write(folder_, failure);
    }
}

Staging::~Staging() {
    if (is_unfinished_) {
        return;
    }
    const Uninterrupted together;
    discard_staging(folder_);
    for (; !made_.empty(); made_.pop_back()) {
        made_.back().remove();
    }
}

fs::path Staging::path() const {
    return folder_ / kNewFiles;
}

std::optional<FileBytes> Staging::read(const std::string& name) const {
    return FilesInFolder(path()).read(name);
}

void Staging::write_in_pieces(const std::string& name, const FileMaker& make) {
    if (!stays_inside(name)) {
        throw Error("the file name `" + name + "` would leave the output folder",
                    "use a plain name");
    }
    // A failure to write names the file as the user will know it, and not its hidden copy.
    const auto step = [&](const auto& work) {
        try {
            work();
        } catch (const Error& error) {
            throw Error(error.what(), error.hint(), {(folder_ / name).string()});
        }
    };
    std::optional<WholeFile> file;
    step([&] {
        const Uninterrupted together;
        std::error_code failure;
        fs::create_directories((path() / name).parent_path(), failure);
        file.emplace(path() / name);
    });
    make([&](std::string_view piece) { step([&] { file->write(piece); }); });
    step([&] { file->keep(); });
}

/// Finds what would stop a rename while the build can still be given up.
void Staging::prepare_targets(const FolderChange& change) {
    std::set<fs::path> staged_folders;
    for (const std::string& name : change.written) {
        const fs::path target = folder_ / name;
        std::error_code ignored;
        fs::path parent = target.parent_path();
        while (!is_there(parent)) {
            parent = parent.parent_path();
        }
        if (!fs::is_directory(parent, ignored)) {
            cannot_write(target, std::make_error_code(std::errc::not_a_directory));
        }
        if (access(parent.c_str(), W_OK) != 0) {
            cannot_write(target);
        }
        if (fs::is_directory(target, ignored)) {
            cannot_write(target, std::make_error_code(std::errc::is_a_directory));
        }
        copy_permissions(target, path() / name);
        staged_folders.insert((path() / name).parent_path());
    }
    std::ranges::for_each(staged_folders, sync_folder);
}

void Staging::publish(const FolderChange& change, const BuildMark& mark,
                      const std::function<void()>& commit) {
    Journal journal{mark, change.set_aside};
    if (!mark.catalogue.empty()) {
        journal.mark.catalogue = fs::proximate(mark.catalogue, folder_);
    }
    for (const std::string& name : change.removed) {
        journal.renames.emplace_back(name, kRemovedFiles + std::to_string(journal.renames.size()));
    }
    for (const std::string& name : change.written) {
        journal.renames.emplace_back(kNewFiles + name, name);
    }
    prepare_targets(change);
    write_file(folder_ / kJournal, journal_text(journal));
    sync_folder(folder_ / kStaging);

    const Uninterrupted together;
    commit();
    is_unfinished_ = true;
    made_.clear();
    fs::rename(folder_ / kJournal, folder_ / kCommittedJournal);
    carry_out(journal, folder_);
    discard_staging(folder_);
    is_unfinished_ = false;
}

void settle_killed_build(const fs::path& folder, const WasCommitted& was_committed) {
    if (!is_there(folder / kStaging)) {
        return;
    }
    const Owned<DIR, closedir> lock(opendir(folder.c_str()));
    if (lock && flock(dirfd(lock.get()), LOCK_EX | LOCK_NB) == 0) {
        settle(folder, was_committed);
    }
}

}  // namespace gridpress
