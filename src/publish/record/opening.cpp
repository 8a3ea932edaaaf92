#include "publish/record/opening.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/confinement.hpp"
#include "formats/reader.hpp"
#include "formats/record.hpp"
#include "publish/daily/issues.hpp"
#include "publish/files.hpp"
#include "publish/record/output_folder.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

/// The first release's manifest tells which puzzles a daily's last range held.
Publication daily_from_grids(const Manifest& manifest, const Job& job) {
    Publication copy{
        .name = job.name, .product = job.product, .title = title_on_record(job), .revision = 1};
    std::map<std::string, Strings> seen;
    const auto add = [&](const ManifestGrid& grid, const std::string& date, bool has_panel) {
        Strings& ids = seen[date];
        if (std::ranges::count(ids, grid.puzzle) > 0) {
            return;
        }
        ids.push_back(grid.puzzle);
        const std::size_t digits =
            std::min(grid.label.find_first_of("0123456789"), grid.label.size());
        copy.entries.push_back({.slot = daily_slot(parse_date(date), ids.size() - 1),
                                .date = date,
                                .label = has_panel ? grid.label.substr(digits) : "0",
                                .id = grid.puzzle,
                                .has_panel = has_panel,
                                .appearance = {grid.symbols, grid.drawn_symbols}});
    };
    for (const Role role : {Role::Puzzle, Role::Answer}) {
        for (const ManifestGrid& grid : manifest.grids) {
            if (grid.role == role) {
                add(grid, role == Role::Puzzle ? grid.date : grid.solves, role == Role::Puzzle);
            }
        }
    }
    return copy;
}

/// Without a catalogue, only a daily's chain and a class's sheets depend on earlier builds.
bool has_use_for_copy(const Job& job) {
    return !job.catalogue.empty() || job.product == "daily" ||
           (job.product == "worksheet" && job.seed);
}

/// The name, if the user has given it or the files' names hold it; otherwise empty.
std::string name_in_output(const Job& job) {
    const auto* daily = std::get_if<DailySpec>(&job.spec);
    const bool names_files =
        daily != nullptr && daily->file_names.find("{name}") != std::string::npos;
    return job.states_name || names_files ? job.name : "";
}

bool has_key(Catalogue& catalogue, const std::string& key) {
    return std::ranges::any_of(catalogue.heads(),
                               [&](const Publication& head) { return head.key == key; });
}

bool is_later_copy(const Publication& copy, const Publication& record, const Job& job,
                   Catalogue& catalogue) {
    if (copy.product != job.product || copy.revision <= record.revision) {
        return false;
    }
    if (!record.key.empty()) {
        return copy.key == record.key;
    }
    const bool is_named_otherwise =
        !copy.name.empty() && !name_in_output(job).empty() && copy.name != job.name;
    if (is_named_otherwise || (!copy.key.empty() && has_key(catalogue, copy.key))) {
        return false;
    }
    if (!record.entries.empty()) {
        return copy.seed == record.seed;
    }
    const bool has_same_title = copy.title == title_on_record(job);
    return job.seed == copy.seed || (has_same_title && (!job.seed || job.product == "daily"));
}

void fill_in_records(Publication& copy, const fs::path& file) {
    std::map<std::string, Puzzle> puzzles;
    const auto lacks_record = [](const Entry& entry) { return entry.record.empty(); };
    if (fs::exists(file) && std::ranges::any_of(copy.entries, lacks_record)) {
        read_puzzles(file, [&](const Puzzle& puzzle, const SourceLocation& /*place*/) {
            puzzles.emplace(puzzle_id(puzzle), puzzle);
        });
    }
    for (Entry& entry : copy.entries) {
        entry.publication = copy.name;
        if (!lacks_record(entry)) {
            continue;
        }
        const auto puzzle = puzzles.find(entry.id);
        if (puzzle == puzzles.end()) {
            throw Error("the catalogue lacks what was built in this folder, and so does this file",
                        "restore the catalogue from a backup, or build into an empty folder",
                        {file.string()});
        }
        entry.record = record_text(puzzle->second);
        entry.family = puzzle->second.family;
    }
}

void recover(Publication& record, const Job& job, Catalogue& catalogue, const fs::path& folder,
             const Manifest& manifest, Reporter& reporter) {
    std::optional<Publication> copy = manifest.history;
    const bool is_unknown = record.entries.empty() && record.revision == 0;
    if (is_unknown && manifest.publication.empty() && manifest.product == "daily" &&
        !job.catalogue.empty() && catalogue.heads().empty()) {
        copy = at_place({(folder / kManifestFile).string()},
                        [&] { return daily_from_grids(manifest, job); });
    }
    if (!copy || !is_later_copy(*copy, record, job, catalogue)) {
        return;
    }
    const fs::path records = folder / manifest.subfolder / kRecordsFile;
    if (job.catalogue.empty() && !fs::exists(records)) {
        return;
    }
    copy->name = record.name;
    fill_in_records(*copy, records);
    record = std::move(*copy);
    if (job.catalogue.empty()) {
        record.seed.reset();
        return;
    }
    reporter.warn(fmt::format("this catalogue {} `{}`, so the record was taken from the copy in {}",
                              is_unknown ? "does not know" : "lacks the last builds of",
                              record.name, folder.string()),
                  "that copy has no other publication, and no lock or replacement made since the "
                  "last build, so put the right catalogue back if you have it",
                  {job.catalogue.string()});
}

/// A job that was moved to a neighbouring folder may have left its catalogue behind.
void refuse_if_catalogue_left_behind(const Job& job) {
    const fs::path job_folder = fs::absolute(job.file).parent_path();
    for (const fs::path& folder : {fs::current_path(), job_folder / ".."}) {
        const fs::path file = folder / job.catalogue.filename();
        std::error_code ignored;
        if (fs::equivalent(file, job.catalogue, ignored) || !is_catalogue(file)) {
            continue;
        }
        for (const PublicationSummary& other :
             Catalogue(file, Catalogue::InMemoryCopy()).publications()) {
            if (other.puzzles > 0 && other.head.product == job.product &&
                other.head.title == title_on_record(job) &&
                (!job.seed || job.seed == other.head.seed) &&
                !fs::exists(folder / other.head.job_file)) {
                throw Error(
                    fmt::format("this job seems to be `{}`, moved away from its catalogue {}",
                                other.head.name, fs::weakly_canonical(file).string()),
                    "move the catalogue too, or name it under `catalogue`; to start a new "
                    "publication, give the job a `name`",
                    {job.file, 1});
            }
        }
    }
}

}  // namespace

Publication open_publication(const Job& job, Catalogue& catalogue, const fs::path& folder,
                             const std::vector<Manifest>& manifests, Reporter& reporter) {
    Publication record = identify(job, catalogue, manifests, reporter);
    const int revision = record.revision;
    for (const Manifest& manifest : manifests) {
        if (has_use_for_copy(job)) {
            recover(record, job, catalogue, folder, manifest, reporter);
        }
    }
    if (record.entries.empty() && !job.states_name && !job.catalogue.empty() &&
        catalogue.heads().empty()) {
        refuse_if_catalogue_left_behind(job);
    }
    if (record.revision != revision) {
        // New puzzles are checked against the catalogue, so it must hold the recovered ones.
        catalogue.save(record);
    }
    if (const auto* daily = std::get_if<DailySpec>(&job.spec);
        daily != nullptr && record.settled.empty()) {
        upgrade_daily(record, *daily);
        for (const auto& [date, issue] : issues_in(record)) {
            if (issue.restarts_numbers) {
                reporter.warn(
                    fmt::format("the numbers on record start again on {}, so some come twice",
                                date_text(date)),
                    "they are kept as they were printed; --renumber numbers the papers that are "
                    "still to come afresh");
                break;
            }
        }
    }
    record.product = job.product;
    record.title = title_on_record(job);
    record.job_file = path_from_catalogue(job.file, job);
    return record;
}

void give_key(Publication& record, const Job& job, Catalogue& catalogue) {
    Seed key = derived(record.seed.value_or(0), record.title + "\n" + name_in_output(job));
    for (; record.key.empty(); key = derived(key, record.name)) {
        if (const std::string text = fmt::format("{:016x}", key); !has_key(catalogue, text)) {
            record.key = text;
        }
    }
}

std::optional<Publication> copy_for_manifest(const Publication& record, const Job& job,
                                             const std::set<std::string>& ids) {
    if (!has_use_for_copy(job)) {
        return std::nullopt;
    }
    Publication copy = record;
    copy.name = name_in_output(job);
    copy.job_file.clear();
    copy.folders.clear();
    for (Entry& entry : copy.entries) {
        if (ids.contains(entry.id)) {
            entry.record.clear();
        }
    }
    return copy;
}

std::vector<fs::path> output_folders(const Publication& record, const fs::path& catalogue_file) {
    std::vector<fs::path> folders;
    for (const std::string& line : split(record.folders, '\n')) {
        std::error_code ignored;
        const fs::path folder = catalogue_file.parent_path() / line;
        if (!line.empty() && fs::is_directory(folder, ignored) && may_write(folder)) {
            folders.push_back(folder);
        }
    }
    return folders;
}

void note_output_folder(Publication& record, const Job& job, const fs::path& folder) {
    std::set<std::string> lines{path_from_catalogue(folder, job)};
    for (const fs::path& earlier : output_folders(record, job.catalogue)) {
        lines.insert(path_from_catalogue(earlier, job));
    }
    record.folders = joined({lines.begin(), lines.end()}, "\n");
}

void settle_killed_builds(Catalogue& catalogue, const fs::path& catalogue_file) {
    for (const Publication& head : catalogue.heads()) {
        for (const fs::path& folder : output_folders(head, catalogue_file)) {
            settle_killed_build(folder, was_committed);
        }
    }
}

}  // namespace gridpress
