#include "workbench/dealt_jobs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "publish/files.hpp"
#include "publish/record/output_folder.hpp"

namespace gridpress::workbench {
namespace {

namespace fs = std::filesystem;

std::string stamp_of(const Job& job, const fs::path& folder) {
    std::vector<fs::path> files = job.inputs;
    std::erase(files, fs::path(job.file));
    files.insert(files.end(), {folder, folder / kManifestFile});
    std::string stamp = date_text(local_today()) + job.puzzle_keys;
    for (const fs::path& file : files) {
        std::error_code failure;
        const fs::file_time_type time = fs::last_write_time(file, failure);
        if (!failure) {
            stamp += fmt::format(" {} {}", file.string(), time.time_since_epoch().count());
        }
    }
    return stamp;
}

/// Keeps the diagnostics, which are wanted again whenever the puzzles are reused.
class KeepingReporter : public Reporter {
public:
    KeepingReporter(Reporter& outer, std::vector<Diagnostic>& kept) : outer_(outer), kept_(kept) {}

    void progress(const std::string& stage, std::size_t done, std::size_t total) override {
        outer_.progress(stage, done, total);
    }
    void report(const Diagnostic& diagnostic) override {
        const std::scoped_lock lock(guard_);
        kept_.push_back(diagnostic);
    }
    [[nodiscard]] std::stop_token stop_token() const override { return outer_.stop_token(); }

private:
    Reporter& outer_;
    std::vector<Diagnostic>& kept_;
    std::mutex guard_;
};

}  // namespace

std::string fingerprint_of(const Publication& record) {
    std::string text;
    for (const std::size_t index : record.in_print_order()) {
        if (const Entry& entry = record.entries[index]; entry.current) {
            text += fmt::format("{} {} {} {}\n", entry.id, entry.label, entry.date, entry.pupil);
        }
    }
    return fingerprint(text);
}

std::shared_ptr<const DealtJob> DealtJobs::latest(const std::string& file) {
    const std::scoped_lock lock(guard_);
    const auto found = std::ranges::find(jobs_, file, &DealtJob::file);
    return found == jobs_.end() ? nullptr : *found;
}

void DealtJobs::forget(const std::string& file) {
    const std::scoped_lock lock(guard_);
    std::erase_if(jobs_, [&](const auto& dealt) { return dealt->file == file; });
}

std::shared_ptr<const DealtJob> DealtJobs::for_job(const Job& job, BuildOptions options,
                                                   Reporter& reporter) {
    constexpr std::size_t kMostKept = 6;
    const std::string stamp = stamp_of(job, options.folder);
    std::shared_ptr<const DealtJob> earlier = latest(job.file);
    if (earlier && earlier->stamp == stamp) {
        return earlier;
    }
    auto dealt = std::make_shared<DealtJob>();
    dealt->file = job.file;
    dealt->stamp = stamp;
    dealt->before = read_output_folder(options.folder);
    dealt->house_terms = job.house_terms;
    const bool has_same_levels = earlier && earlier->house_terms == job.house_terms;
    dealt->memo = has_same_levels ? earlier->memo : std::make_shared<DealMemo>();
    options.memo = dealt->memo.get();

    Destinations destinations = destinations_of(job, dealt->before);
    Catalogue copy(job.catalogue, Catalogue::InMemoryCopy());
    KeepingReporter keeper(reporter, dealt->diagnostics);
    dealt->generated = generate(job, destinations, copy, dealt->before, options, keeper);

    const std::scoped_lock lock(guard_);
    std::erase_if(jobs_, [&](const auto& other) { return other->file == job.file; });
    jobs_.push_front(dealt);
    jobs_.resize(std::min(jobs_.size(), kMostKept));
    return dealt;
}

}  // namespace gridpress::workbench
