#include "publish/record/output_folder.hpp"

#include <algorithm>

#include <sys/stat.h>

#include "catalogue/catalogue.hpp"
#include "config/editions.hpp"
#include "output/checksum.hpp"
#include "publish/files.hpp"
#include "publish/worksheet/whole_term.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

/// A manifest that we cannot read names nothing that is ours.
std::optional<Manifest> manifest_in(const fs::path& folder, const std::string& subfolder) {
    const fs::path file = folder / subfolder / kManifestFile;
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) {
        return std::nullopt;
    }
    try {
        Manifest manifest = read_manifest(file);
        // Another job's output folder may lie inside this one.
        if (!subfolder.empty() && manifest.subfolder != subfolder &&
            !manifest.subfolder.ends_with("/" + subfolder)) {
            return std::nullopt;
        }
        manifest.subfolder = subfolder;
        return manifest;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// An edition's weeks lie two folders down.
std::vector<Manifest> manifests_under(const fs::path& folder) {
    constexpr int kDeepest = 1;
    Strings subfolders{""};
    std::error_code failure;
    for (fs::recursive_directory_iterator item(
             folder, fs::directory_options::skip_permission_denied, failure);
         item != fs::recursive_directory_iterator(); item.increment(failure)) {
        const std::string name = item->path().filename().string();
        const bool is_skipped = name.starts_with('.') || name == kSetAsideFolder;
        if (is_skipped || item.depth() == kDeepest) {
            item.disable_recursion_pending();
        }
        if (!is_skipped && item->is_directory(failure)) {
            subfolders.push_back(item->path().lexically_relative(folder).string());
        }
    }
    std::ranges::sort(subfolders);
    std::vector<Manifest> manifests;
    for (const std::string& subfolder : subfolders) {
        if (std::optional<Manifest> manifest = manifest_in(folder, subfolder)) {
            manifests.push_back(std::move(*manifest));
        }
    }
    return manifests;
}

std::set<std::string> file_names_in(const std::vector<ManifestFile>& files) {
    std::set<std::string> names;
    for (const ManifestFile& file : files) {
        names.insert(file.name);
    }
    return names;
}

/// Two names of one file give one identity, whatever links lie between.
std::optional<std::pair<dev_t, ino_t>> identity_of(const fs::path& file) {
    struct stat facts {};
    if (stat(file.c_str(), &facts) != 0) {
        return std::nullopt;
    }
    return std::pair(facts.st_dev, facts.st_ino);
}

class ChangePlanner {
public:
    ChangePlanner(fs::path folder, const Job& job) : folder_(std::move(folder)) {
        for (const fs::path& input : job.inputs) {
            if (const auto identity = identity_of(input)) {
                inputs_.insert(*identity);
            }
        }
        for (int number = 1; aside_.empty() || fs::exists(folder_ / aside_); ++number) {
            aside_ = std::string(kSetAsideFolder) + "/" + std::to_string(number);
        }
    }

    void fill(const Destination& destination, const Manifest& fresh) {
        const Manifest& before = destination.before;
        const std::set<std::string> written = file_names_in(fresh.files);
        const std::set<std::string> carried = file_names_in(fresh.earlier_files);
        std::set<std::string> known;
        if (!before.product.empty()) {
            known = {kRecordsFile, kManifestFile};
        }
        if (destination.sets_earlier_aside) {
            set_all_aside(before);
        }
        for (const ManifestFile& file : before.files) {
            known.insert(file.name);
            const bool is_overwritten = written.contains(file.name);
            if (destination.sets_earlier_aside || carried.contains(file.name) ||
                (!is_overwritten && before.product != fresh.product)) {
                continue;
            }
            const std::string name = within(fresh.subfolder, file.name);
            const bool is_anothers = !file.date.empty() && file.publication != fresh.publication;
            if (is_anothers || file.sha256 != sha256_of_file(folder_ / name)) {
                set_aside(name);
            } else if (!is_overwritten && !is_input(name)) {
                change_.removed.push_back(name);
            }
        }
        for (const ManifestFile& file : fresh.files) {
            write(within(fresh.subfolder, file.name), known.contains(file.name), file.sha256);
        }
        for (const char* name : {kRecordsFile, kManifestFile}) {
            write(within(fresh.subfolder, name), known.contains(name), {});
        }
    }

    void set_all_aside(const Manifest& before) {
        for (const ManifestFile& file : before.files) {
            set_aside(within(before.subfolder, file.name));
        }
        set_aside(within(before.subfolder, kRecordsFile));
        set_aside(within(before.subfolder, kManifestFile));
    }

    /// A file that was changed after it was written is only set aside.
    void remove_all(const Manifest& before) {
        for (const ManifestFile& file : before.files) {
            const std::string name = within(before.subfolder, file.name);
            if (file.sha256 != sha256_of_file(folder_ / name)) {
                set_aside(name);
            } else if (!is_input(name)) {
                change_.removed.push_back(name);
            }
        }
        for (const char* own : {kRecordsFile, kManifestFile}) {
            if (const std::string name = within(before.subfolder, own); !is_input(name)) {
                change_.removed.push_back(name);
            }
        }
    }

    FolderChange take() { return std::move(change_); }

private:
    [[nodiscard]] bool is_input(const std::string& name) const {
        const auto identity = identity_of(folder_ / name);
        return identity && inputs_.contains(*identity);
    }

    void set_aside(const std::string& name) {
        std::error_code ignored;
        const fs::file_status status = fs::symlink_status(folder_ / name, ignored);
        if (fs::exists(status) && !fs::is_directory(status) && !is_input(name)) {
            change_.set_aside.emplace_back(name, aside_ + "/" + name);
        }
    }

    void write(const std::string& name, bool is_known, const std::string& sha256) {
        if (is_input(name)) {
            throw Error("the job reads this file, and the build would overwrite it",
                        "build into another folder with -o, or give the file another name",
                        {(folder_ / name).string()});
        }
        if (!is_known && (sha256.empty() || sha256 != sha256_of_file(folder_ / name))) {
            set_aside(name);
        }
        change_.written.push_back(name);
    }

    fs::path folder_;
    std::set<std::pair<dev_t, ino_t>> inputs_;
    /// The folder for all that this build sets aside.
    std::string aside_;
    FolderChange change_;
};

}  // namespace

Strings subfolders_with_manifests(const fs::path& folder) {
    Strings subfolders;
    for (const Manifest& manifest : manifests_under(folder)) {
        subfolders.push_back(manifest.subfolder);
    }
    return subfolders;
}

std::vector<Manifest> read_output_folder(const fs::path& folder) {
    std::vector<Manifest> manifests = manifests_under(folder);
    for (Manifest& manifest : manifests) {
        const fs::path own_folder = folder / manifest.subfolder;
        std::ranges::move(manifest.earlier_files, std::back_inserter(manifest.files));
        manifest.earlier_files.clear();
        std::ranges::move(manifest.earlier_grids, std::back_inserter(manifest.grids));
        manifest.earlier_grids.clear();
        std::erase_if(manifest.files, [&](const ManifestFile& file) {
            std::error_code ignored;
            return !stays_inside(file.name) ||
                   !fs::is_regular_file(own_folder / file.name, ignored);
        });
        // The first release kept no hashes, so its files are taken to be as it left them.
        for (ManifestFile& file : manifest.files) {
            if (manifest.publication.empty()) {
                file.sha256 = sha256_of_file(own_folder / file.name);
            }
        }
    }
    return manifests;
}

void carry_over(const Destination& destination, Manifest& manifest) {
    if (destination.sets_earlier_aside) {
        return;
    }
    const std::set<std::string> written = file_names_in(manifest.files);
    for (const ManifestFile& file : destination.before.files) {
        const bool is_anothers = !file.date.empty() && file.publication != manifest.publication;
        if (!written.contains(file.name) && (is_anothers || destination.keeps(file))) {
            manifest.earlier_files.push_back(file);
        }
    }
    std::ranges::sort(manifest.earlier_files, {}, &ManifestFile::name);
    const std::set<std::string> carried = file_names_in(manifest.earlier_files);
    for (const ManifestGrid& grid : destination.before.grids) {
        if (carried.contains(grid.file)) {
            manifest.earlier_grids.push_back(grid);
        }
    }
    std::ranges::stable_sort(manifest.earlier_grids, {}, &ManifestGrid::file);
}

FolderChange change_to(const fs::path& folder, const std::vector<Manifest>& before,
                       const Destinations& destinations, const std::vector<Manifest>& written,
                       const Job& job) {
    ChangePlanner planner(folder, job);
    for (std::size_t i = 0; i < destinations.size(); ++i) {
        planner.fill(destinations[i], written[i]);
    }
    const auto* worksheet = std::get_if<WorksheetSpec>(&job.spec);
    const bool has_weeks = worksheet != nullptr && worksheet->weeks;
    // An edition or a week that the job has dropped would no longer be kept true.
    for (const Manifest& manifest : before) {
        const bool is_own = manifest.publication == written.front().publication ||
                            (manifest.publication.empty() && manifest.product == job.product);
        if (!is_own || std::ranges::count(written, manifest.subfolder, &Manifest::subfolder) > 0) {
            continue;
        }
        // A pupil's whole term only repeats what the folders of the weeks hold.
        if (has_weeks && is_whole_term_folder(manifest.subfolder)) {
            planner.remove_all(manifest);
        } else {
            planner.set_all_aside(manifest);
        }
    }
    return planner.take();
}

bool was_committed(const BuildMark& mark) {
    return has_build(mark.catalogue, mark.token);
}

}  // namespace gridpress
