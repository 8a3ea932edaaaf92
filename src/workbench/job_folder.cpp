#include "workbench/job_folder.hpp"

#include <algorithm>
#include <deque>
#include <fstream>

#include <fmt/core.h>

#include "config/resources.hpp"
#include "core/confinement.hpp"
#include "output/checksum.hpp"
#include "pipeline/build.hpp"
#include "pipeline/starter.hpp"
#include "publish/files.hpp"
#include "workbench/call.hpp"

namespace gridpress::workbench {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestFileName = 120;

bool is_yaml(const fs::path& path) {
    return path.extension() == ".yaml" || path.extension() == ".yml";
}

bool is_hidden(const fs::path& part) {
    return part.string().starts_with('.');
}

bool is_plain_file_name(const std::string& name) {
    const auto is_odd = [](unsigned char byte) {
        return byte < ' ' || byte == '/' || byte == '\\';
    };
    return !name.empty() && name.size() <= kLongestFileName && !is_hidden(name) &&
           std::ranges::none_of(name, is_odd);
}

bool is_taken(const fs::path& path) {
    return fs::exists(fs::symlink_status(path));
}

/// `logo-2.svg` for the second `logo.svg`.
fs::path numbered(const fs::path& name, int number) {
    return number == 1 ? name
                       : fs::path(fmt::format("{}-{}{}", name.stem().string(), number,
                                              name.extension().string()));
}

/// Builds make and remove folders meanwhile, so one that cannot be read is passed over.
std::vector<fs::path> yaml_files_under(const fs::path& root) {
    constexpr int kDeepest = 3;
    constexpr int kMostEntries = 20'000;
    std::vector<fs::path> files;
    std::deque<std::pair<fs::path, int>> waiting{{root, 0}};
    for (int seen = 0; !waiting.empty(); waiting.pop_front()) {
        const auto& [folder, depth] = waiting.front();
        std::error_code failure;
        fs::directory_iterator entry(folder, failure);
        for (; !failure && entry != end(entry) && seen++ < kMostEntries; entry.increment(failure)) {
            std::error_code ignored;
            if (is_hidden(entry->path().filename())) {
                continue;
            }
            if (is_yaml(entry->path()) && entry->is_regular_file(ignored)) {
                files.push_back(entry->path());
            } else if (depth < kDeepest && fs::is_directory(entry->symlink_status(ignored))) {
                waiting.emplace_back(entry->path(), depth + 1);
            }
        }
    }
    return files;
}

/// A job with a fault is listed too, so that it can be opened and mended.
std::optional<ListedJob> listing_of(const fs::path& file) {
    ListedJob listed;
    std::string text;
    try {
        text = TextFile(file, Legacy::Windows1252).rest(kMostJobBytes);
        TextFile copy(file.string(), text, Legacy::Refuse);
        const Yaml root = Yaml::load(copy);
        listed.product = root.at("product").name();
        listed.title = root.text_or("title");
    } catch (const Error&) {
        if (!lowered(text).starts_with("product") &&
            lowered(text).find("\nproduct") == std::string::npos) {
            return std::nullopt;
        }
    }
    listed.revision = sha256_of_file(file);
    std::error_code is_gone;
    const fs::file_time_type time = fs::last_write_time(file, is_gone);
    if (is_gone) {
        return std::nullopt;
    }
    const auto modified = std::chrono::file_clock::to_sys(time);
    listed.modified = std::chrono::floor<std::chrono::seconds>(modified).time_since_epoch().count();
    return listed;
}

/// A sample with a folder of its own needs all of that. Any other needs the files that it names.
void copy_sample_files(const fs::path& sample, const std::string& text, const fs::path& folder) {
    const bool has_own_folder = sample.parent_path().filename() == sample.stem();
    for (const fs::directory_entry& entry : fs::directory_iterator(sample.parent_path())) {
        const fs::path name = entry.path().filename();
        const bool is_named = entry.is_regular_file() && text.find(name) != std::string::npos;
        if (entry.path() != sample && (has_own_folder || is_named)) {
            fs::copy(entry.path(), folder / name, fs::copy_options::recursive);
        }
    }
}

void check_upload_name(const std::string& name) {
    const Strings taken = words_of(
        ".png .jpg .jpeg .svg .pdf .md .txt .csv .tsv .xlsx .ttf .otf .icc .dic .sdk .sdm .sdx .ss "
        ".json .jsonl .ipuz .xml .opensudoku .pzprv3 .sav .yaml .yml");
    if (!is_plain_file_name(name) || lowered(name) == kManifestFile) {
        throw Error("a file cannot be called `" + excerpt(name) + "` here", "rename it");
    }
    if (std::ranges::count(taken, lowered(fs::path(name).extension().string())) == 0) {
        throw Error("`" + excerpt(name) + "` is not a sort of file that a job can use",
                    "choose from: " + joined(taken, ", "));
    }
}

}  // namespace

JobFolder::JobFolder(const fs::path& root) : root_(fs::canonical(root)) {}

fs::path JobFolder::path_of(const std::string& job) const {
    const fs::path name(job);
    if (!stays_inside(job) || !is_yaml(name) || std::ranges::any_of(name, is_hidden) ||
        job.find('\0') != std::string::npos) {
        throw Error("`" + excerpt(job) + "` is not a job in the workbench's folder");
    }
    return writable(root_ / name);
}

std::string JobFolder::shortened(const std::string& message) const {
    return root_.has_relative_path() ? replaced(message, root_.string() + "/", "") : message;
}

std::vector<ListedJob> JobFolder::jobs() const {
    std::vector<ListedJob> found;
    for (const fs::path& path : yaml_files_under(root_)) {
        if (std::optional<ListedJob> listed = listing_of(path)) {
            listed->name = path.lexically_relative(root_).string();
            found.push_back(std::move(*listed));
        }
    }
    std::ranges::stable_sort(found, std::greater(), &ListedJob::modified);
    return found;
}

StoredJob JobFolder::read(const std::string& job) const {
    const fs::path path = path_of(job);
    if (!fs::is_regular_file(path)) {
        return {};
    }
    // The text and its revision come from one reading, as the file may be saved at any moment.
    std::ifstream stream(path, std::ios::binary);
    std::string bytes(kMostJobBytes + 1, '\0');
    stream.read(bytes.data(), std::ssize(bytes));
    if (!stream.is_open() || stream.bad()) {
        throw Error("this file cannot be read", "check its permissions", {path.string()});
    }
    bytes.resize(stream.gcount());
    require_job_size(bytes);
    return {TextFile(path.string(), bytes, Legacy::Refuse).rest(kMostJobBytes), sha256_of(bytes)};
}

bool JobFolder::save(const std::string& job, std::string_view text, const std::string& base) {
    const fs::path path = path_of(job);
    require_job_size(text);
    const std::scoped_lock lock(writing_);
    if (sha256_of_file(path) != base) {
        return false;
    }
    fs::create_directories(path.parent_path());
    write_file(path, text);
    return true;
}

std::string JobFolder::create(const std::string& starter, const std::string& folder_name) {
    if (!is_plain_file_name(folder_name)) {
        throw Error("a folder cannot be called `" + excerpt(folder_name) + "`", "rename it");
    }
    const Yaml starters = Yaml::load(resource_folder() / "templates/workbench/starters.yaml");
    const Yaml& entry = starters.at(starter);
    const std::scoped_lock lock(writing_);
    int number = 1;
    while (is_taken(root_ / numbered(folder_name, number))) {
        ++number;
    }
    const fs::path folder = root_ / numbered(folder_name, number);
    fs::create_directory(folder);
    if (const Yaml* sample = entry.find("sample")) {
        const fs::path file = resource_folder() / "samples" / sample->text();
        const std::string text = TextFile(file, Legacy::Refuse).rest(kMostJobBytes);
        copy_sample_files(file, text, folder);
        write_file(folder / "job.yaml", text);
    } else {
        write_file(folder / "job.yaml", starter_job(entry.at("product").name()));
    }
    return (folder.filename() / "job.yaml").string();
}

std::string JobFolder::upload(const std::string& job, const std::string& name,
                              std::string_view bytes) {
    const fs::path folder = path_of(job).parent_path();
    check_upload_name(name);
    const std::string hash = sha256_of(bytes);
    const std::scoped_lock lock(writing_);
    for (int number = 1;; ++number) {
        const fs::path file = folder / numbered(name, number);
        if (!is_taken(file)) {
            write_file(writable(file), bytes);
            return file.filename().string();
        }
        if (fs::is_regular_file(fs::symlink_status(file)) && sha256_of_file(file) == hash) {
            return file.filename().string();
        }
    }
}

fs::path checked_output_folder(const fs::path& job) {
    fs::path folder = writable(usual_output_folder(job));
    // A build may be changing the folder, so an entry that has gone is no fault.
    std::error_code failure;
    fs::recursive_directory_iterator entry(folder, failure);
    for (; !failure && entry != end(entry); entry.increment(failure)) {
        std::error_code ignored;
        if (!entry->is_symlink(ignored)) {
            continue;
        }
        if (!may_write(entry->path()) || entry->is_directory(ignored)) {
            throw Error("this link could lead a build outside the workbench's folder", "remove it",
                        {entry->path().string()});
        }
    }
    return folder;
}

}  // namespace gridpress::workbench
