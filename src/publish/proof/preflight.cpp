#include "publish/proof/preflight.hpp"

#include <algorithm>
#include <atomic>

#include <fmt/core.h>

#include "config/job_inks.hpp"
#include "config/looks.hpp"
#include "core/parallel.hpp"
#include "formats/reader.hpp"
#include "kinds/judging.hpp"
#include "output/checksum.hpp"
#include "publish/files.hpp"
#include "publish/proof/chain.hpp"
#include "publish/proof/cover_checks.hpp"
#include "publish/proof/diagram_proof.hpp"
#include "publish/proof/link_checks.hpp"
#include "publish/proof/proofreading.hpp"
#include "publish/record/output_folder.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

constexpr const char* kChangedFile = "this is not the file that the build wrote: its hash differs";

Printer printer_of(const Manifest& manifest, const fs::path& file) {
    TextFile profile(file.string(), manifest.printer_profile, Legacy::Refuse);
    Printer printer =
        manifest.printer_profile.empty()
            ? at_place({file.string()}, [&] { return load_printer(manifest.printer); })
            : read_printer(profile);
    if (manifest.is_hardcover) {
        printer = at_place({file.string()}, [&] { return printer.for_hardcover(); });
    }
    printer.least.type = std::max(printer.least.type, pt(manifest.least_type_pt));
    return manifest.has_optional_bleed ? printer.with_bleed() : printer;
}

/// What one PDF turned out to be.
struct FileReport {
    Strings faults;
    int pages = 0;
    int grids = 0;
    Size trim;
    std::vector<Rect> text_on_cover;
    /// They are gathered only for a screen.
    LinksByPage links;
};

class Inspector {
public:
    Inspector(const FileSource& files, std::string subfolder, const fs::path& folder)
        : files_(files),
          subfolder_(std::move(subfolder)),
          shown_as_(subfolder_.empty() ? folder : folder / subfolder_),
          manifest_(parse_manifest(required(kManifestFile).bytes, shown_as_ / kManifestFile)),
          printer_(printer_of(manifest_, shown_as_ / kManifestFile)),
          inks_(at_place({shown_as_ / kManifestFile},
                         [&] { return parse_job_inks(manifest_.colour); })) {
        for (const ManifestGrid& grid : manifest_.grids) {
            grids_[grid.file].emplace(grid.page, &grid);
        }
    }

    Preflight run(int jobs, Reporter& reporter) {
        result_.printer = printer_.name;
        check_records(jobs, reporter);
        std::vector<FileReport> reports(manifest_.files.size());
        std::atomic<std::size_t> done = 0;
        in_parallel(reports.size(), jobs, [&](std::size_t i) {
            reports[i] = inspect(manifest_.files[i]);
            reporter.progress("proofreading", ++done, reports.size());
        });
        for (std::size_t i = 0; i < reports.size(); ++i) {
            const FileReport& report = reports[i];
            result_.faults.insert(result_.faults.end(), report.faults.begin(), report.faults.end());
            result_.files += report.pages > 0 ? 1 : 0;
            // Printers and shops do not count the cover among a book's pages.
            result_.pages += manifest_.files[i].part == "cover" ? 0 : report.pages;
            result_.grids += report.grids;
        }
        check_pairs();
        check_cover(reports);
        for (const ChainFault& fault : chain_faults(manifest_)) {
            result_.faults.push_back(fault_in(fault.file, fault.cause));
        }
        return result_;
    }

    /// These passed when they were written, so it is enough that they have not changed. A desk may
    /// clear out the panels that it has sent.
    void check_earlier_files() {
        std::erase_if(manifest_.earlier_files,
                      [&](const ManifestFile& file) { return !read(file.name); });
        for (const ManifestFile& file : manifest_.earlier_files) {
            if (has_changed(file)) {
                result_.faults.push_back(fault_in(file.name, kChangedFile));
            }
        }
    }

private:
    [[nodiscard]] std::optional<FileBytes> read(const std::string& name) const {
        return files_.read(within(subfolder_, name));
    }

    [[nodiscard]] FileBytes required(const std::string& name) const {
        std::optional<FileBytes> content = read(name);
        if (!content) {
            throw Error("this file is missing", "build the job again", {shown_as_ / name});
        }
        return std::move(*content);
    }

    [[nodiscard]] bool has_changed(const ManifestFile& file) const {
        return !file.sha256.empty() && sha256_of(required(file.name).bytes) != file.sha256;
    }

    [[nodiscard]] std::string fault_in(const std::string& file, const std::string& cause) const {
        return (shown_as_ / file).string() + ": " + cause;
    }

    [[nodiscard]] std::string fault_in(const ManifestGrid& grid, const std::string& cause) const {
        return fault_in(grid.file, fmt::format("page {}: {} {}: {}", grid.page,
                                               role_name(grid.role), grid.label, cause));
    }

    void check_records(int jobs, Reporter& reporter) {
        // A build that only takes a paper out prints no puzzle.
        if (manifest_.grids.empty()) {
            return;
        }
        std::vector<std::pair<const Puzzle*, int>> lines;
        TextFile records(shown_as_ / kRecordsFile, std::string(required(kRecordsFile).bytes),
                         Legacy::Refuse);
        read_puzzles(records, [&](const Puzzle& puzzle, const SourceLocation& place) {
            lines.emplace_back(&records_.emplace(puzzle_id(puzzle), puzzle).first->second,
                               place.line);
        });
        Strings faults(lines.size());
        std::atomic<std::size_t> done = 0;
        in_parallel(lines.size(), jobs, [&](std::size_t i) {
            try {
                confirm(*lines[i].first);
            } catch (const Error& error) {
                faults[i] =
                    fault_in(fmt::format("{}:{}", kRecordsFile, lines[i].second), error.what());
            }
            reporter.progress("verifying", ++done, lines.size());
        });
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (faults[i].empty()) {
                continue;
            }
            result_.faults.push_back(faults[i]);
            refused_.insert(puzzle_id(*lines[i].first));
        }
    }

    void proofread_page(const std::string& file, const PrintedPage& page,
                        FileReport& report) const {
        const auto in_file = grids_.find(file);
        if (in_file == grids_.end()) {
            return;
        }
        const auto [first, end] = in_file->second.equal_range(page.number);
        for (auto entry = first; entry != end; ++entry) {
            const ManifestGrid& grid = *entry->second;
            const auto record = records_.find(grid.puzzle);
            ++report.grids;
            if (refused_.contains(grid.puzzle)) {
                continue;
            }
            const auto read_back = grid.role == Role::Diagram ? proofread_diagram : proofread;
            const Strings faults = record == records_.end()
                                       ? Strings{"puzzles.jsonl has no record with its clues"}
                                       : read_back(page, grid, record->second);
            if (faults.empty()) {
                continue;
            }
            report.faults.push_back(fault_in(
                grid,
                faults.front() +
                    (faults.size() > 1 ? fmt::format(" (and {} more)", faults.size() - 1) : "")));
        }
    }

    /// A book for a screen starts with its cover, or else with a title page that prints no grid.
    [[nodiscard]] bool may_be_cover(const ManifestFile& file, const PrintedPage& page) const {
        const auto grids = grids_.find(file.name);
        return printer_.is_screen && file.part == "interior" && page.number == 1 &&
               grids != grids_.end() && !grids->second.contains(1);
    }

    [[nodiscard]] FileReport inspect(const ManifestFile& file) const {
        FileReport report;
        const std::optional<FileBytes> content = read(file.name);
        if (!content) {
            return {{fault_in(file.name, "this file is missing")}};
        }
        const auto named = std::find(part_names().begin(), part_names().end(), file.part);
        if (!file.name.ends_with(".pdf") || named == part_names().end()) {
            if (has_changed(file)) {
                report.faults.push_back(fault_in(file.name, kChangedFile));
            }
            return report;
        }
        const auto part = static_cast<Part>(named - part_names().begin());
        const auto check_page = [&](const PrintedFile& whole, const PrintedPage& page) {
            const std::optional<PrintedPage> cover =
                part == Part::Cover ? std::optional(without_barcode_text(page)) : std::nullopt;
            Strings faults = page_faults(whole, cover ? *cover : page, printer_, inks_,
                                         may_be_cover(file, page) ? Part::Cover : part);
            const Rect trim = page.trim.value_or(Rect());
            if (page.number == 1) {
                report.trim = trim.size();
            }
            if (part == Part::Interior && !nearly_equal(trim.size(), report.trim)) {
                faults.emplace_back("it is not the size of page 1");
            }
            for (const std::string& fault : faults) {
                report.faults.push_back(
                    fault_in(file.name, fmt::format("page {}: {}", page.number, fault)));
            }
            for (std::size_t i = 0; cover && i < cover->glyphs.size(); ++i) {
                const Rect& bounds = cover->glyphs[i].bounds;
                report.text_on_cover.push_back(
                    {bounds.left - trim.left, bounds.top - trim.top, bounds.width, bounds.height});
            }
            if (printer_.is_screen) {
                report.links[page.number] = page.links;
            }
            proofread_page(file.name, page, report);
        };
        // Parsing is quicker in memory, but a file full of photos would take too much of it.
        constexpr std::size_t kMostBytesInMemory = 16 << 20;
        const PrintedFile printed =
            content->path.empty() || content->bytes.size() <= kMostBytesInMemory
                ? read_printed_bytes(content->bytes, check_page)
                : read_printed(content->path, check_page);
        report.pages = printed.page_count;
        for (const std::string& fault : file_faults(printed, printer_, part)) {
            report.faults.push_back(fault_in(file.name, fault));
        }
        if (const auto in_file = grids_.find(file.name);
            in_file != grids_.end() && in_file->second.rbegin()->first > printed.page_count) {
            report.faults.push_back(
                fault_in(*in_file->second.rbegin()->second, "that page is missing"));
        }
        if (printer_.is_screen && part == Part::Interior && grids_.contains(file.name)) {
            for (const LinkFault& fault : link_faults(grids_.at(file.name), report.links)) {
                report.faults.push_back(fault_in(*fault.grid, fault.cause));
            }
        }
        return report;
    }

    /// Each answer must belong to the puzzle that its number, pupil or date points to.
    void check_pairs() {
        std::set<std::string> puzzles;
        std::set<std::string> dates;
        std::map<std::string, int> answer_pages;
        for (const ManifestGrid& grid : manifest_.grids) {
            if (grid.role == Role::Puzzle) {
                puzzles.insert(grid.puzzle +
                               (grid.date.empty() ? grid.label + "/" + grid.pupil : grid.date));
            }
            if (grid.role == Role::Puzzle) {
                dates.insert(grid.date);
            }
            if (grid.role == Role::Answer && grid.file == "interior.pdf") {
                answer_pages[grid.puzzle] = grid.page;
            }
        }
        for (const ManifestGrid& grid : manifest_.grids) {
            if (!grid.file.ends_with(".pdf")) {
                continue;
            }
            const std::string points_to =
                grid.date.empty() ? grid.label + "/" + grid.pupil : grid.solves;
            if (grid.role == Role::Answer && dates.contains(grid.solves) &&
                !puzzles.contains(grid.puzzle + points_to)) {
                result_.faults.push_back(
                    fault_in(grid, "it does not solve the puzzle that it names"));
            }
            if (grid.answer_page > 0 && answer_pages[grid.puzzle] != grid.answer_page) {
                result_.faults.push_back(
                    fault_in(grid, fmt::format("its answer is not on page {}", grid.answer_page)));
            }
        }
    }

    void check_cover(const std::vector<FileReport>& reports) {
        const auto report_of = [&](const std::string& part) -> const FileReport* {
            for (std::size_t i = 0; i < reports.size(); ++i) {
                if (manifest_.files[i].part == part && reports[i].pages > 0) {
                    return &reports[i];
                }
            }
            return nullptr;
        };
        const FileReport* cover = report_of("cover");
        const FileReport* interior = report_of("interior");
        if (cover == nullptr || interior == nullptr) {
            return;
        }
        for (const std::string& fault : cover_faults(cover->trim, cover->text_on_cover,
                                                     interior->trim, interior->pages, printer_)) {
            result_.faults.push_back(fault_in("cover.pdf", "page 1: " + fault));
        }
    }

    const FileSource& files_;
    std::string subfolder_;
    fs::path shown_as_;
    Manifest manifest_;
    Printer printer_;
    JobInks inks_;
    /// By file, then by page.
    std::map<std::string, std::multimap<int, const ManifestGrid*>> grids_;
    std::map<std::string, Puzzle> records_;
    std::set<std::string> refused_;
    Preflight result_;
};

}  // namespace

void Preflight::add(const Preflight& other) {
    if (printer.find(other.printer) == std::string::npos) {
        printer += (printer.empty() ? "" : " and ") + other.printer;
    }
    files += other.files;
    pages += other.pages;
    grids += other.grids;
    faults.insert(faults.end(), other.faults.begin(), other.faults.end());
}

Preflight preflight(const fs::path& folder, int jobs, Reporter& reporter) {
    // The build of an edition's week is staged two folders up.
    for (const fs::path& output : {folder, folder / "..", folder / "../.."}) {
        settle_killed_build(output, was_committed);
    }
    Strings subfolders = subfolders_with_manifests(folder);
    if (fs::exists(folder / kManifestFile) && std::ranges::count(subfolders, "") == 0) {
        subfolders.insert(subfolders.begin(), "");
    }
    if (subfolders.empty()) {
        throw Error("there is no manifest.json here", "name a folder that `gridpress build` wrote",
                    {folder.string()});
    }
    const FilesInFolder files(folder);
    Preflight result;
    for (const std::string& subfolder : subfolders) {
        Inspector inspector(files, subfolder, folder);
        inspector.check_earlier_files();
        result.add(inspector.run(jobs, reporter));
    }
    return result;
}

Preflight preflight_new_files(const FileSource& files, const std::string& subfolder,
                              const fs::path& folder, int jobs, Reporter& reporter) {
    return Inspector(files, subfolder, folder).run(jobs, reporter);
}

void require_passed(const Preflight& result, const std::string& hint) {
    constexpr std::size_t kMostShown = 20;
    if (result.faults.empty()) {
        return;
    }
    Strings shown = result.faults;
    shown.resize(std::min(shown.size(), kMostShown));
    throw Error(fmt::format("preflight found {}:\n{}", counted(std::ssize(result.faults), "fault"),
                            joined(shown, "\n")),
                hint, {}, Fault::FailedCheck);
}

}  // namespace gridpress
