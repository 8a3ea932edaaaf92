#include "publish/build.hpp"

#include <algorithm>
#include <ctime>

#include "publish/book/book.hpp"
#include "publish/daily/daily.hpp"
#include "publish/files.hpp"
#include "publish/plan.hpp"
#include "publish/sources.hpp"
#include "publish/web/web.hpp"
#include "publish/worksheet/worksheet.hpp"

namespace gridpress {
namespace {

void make_product(Edition& edition, Catalogue& catalogue, Supply& supply) {
    const Job& job = edition.job();
    if (const auto* daily = std::get_if<DailySpec>(&job.spec)) {
        return make_daily(*daily, edition, supply);
    }
    catalogue.retire(job.name);
    if (const auto* book = std::get_if<BookSpec>(&job.spec)) {
        return make_book(*book, edition, supply);
    }
    make_worksheet(std::get<WorksheetSpec>(job.spec), edition, supply);
}

Date local_today() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_r(&now, &parts);
    return std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
}

/// What the last build of a book or worksheet wrote here and this one does not, such as the pages
/// of a longer book. A daily's earlier dates stay.
Strings stale_files(const std::filesystem::path& folder, const Manifest& fresh,
                    const Strings& names) {
    if (fresh.product == "daily" || !std::filesystem::exists(folder / kManifestFile)) {
        return {};
    }
    Strings stale;
    try {
        const Manifest earlier = read_manifest(folder / kManifestFile);
        const std::set<std::string> kept(names.begin(), names.end());
        for (const ManifestFile& file : earlier.files) {
            if (earlier.product == fresh.product && !kept.contains(file.name)) {
                stale.push_back(file.name);
            }
        }
    } catch (const Error&) {
        // A manifest that we cannot read names nothing that is ours to remove.
        return {};
    }
    return stale;
}

}  // namespace

std::string plan(TextFile& job_file, const BuildOptions& options, Reporter& reporter) {
    const Job job = read_job(job_file, options.overrides, check_recipe);
    for (const std::string& note : job.notes) {
        reporter.note(note);
    }
    Edition edition(job, build_moment());
    // The real puzzles decide the length of the hints. Nothing is committed, and no file is made.
    Catalogue catalogue(std::filesystem::exists(job.catalogue) ? job.catalogue : "",
                        Database::Access::Write);
    Supply supply(job, catalogue, {options.jobs, options.redeal_past, local_today()}, reporter);
    make_product(edition, catalogue, supply);
    return plan_text(edition);
}

Built build(TextFile& job_file, const BuildOptions& options, Reporter& reporter) {
    const Job job = read_job(job_file, options.overrides, check_recipe);
    for (const std::string& note : job.notes) {
        reporter.note(note);
    }
    Edition edition(job, build_moment());
    Staging staging(options.folder);
    Catalogue catalogue(job.catalogue, Database::Access::Write);
    Supply supply(job, catalogue, {options.jobs, options.redeal_past, local_today()}, reporter);

    make_product(edition, catalogue, supply);
    Strings stale = job.web ? make_web(edition, catalogue, options.folder, reporter) : Strings();
    const Manifest manifest = write_edition(edition, staging, options.jobs, reporter);
    Built built{job.title,
                edition.puzzle_count(),
                {},
                preflight(staging.path(), options.folder, options.jobs, reporter)};
    require_passed(built.preflight, "nothing was written; earlier files are as they were");

    for (const ManifestFile& file : manifest.files) {
        built.files.push_back(file.name);
    }
    built.files.insert(built.files.end(), {kRecordsFile, kManifestFile});
    const Strings outgrown = stale_files(options.folder, manifest, built.files);
    stale.insert(stale.end(), outgrown.begin(), outgrown.end());
    // In this order, no puzzle can be in a file without being in the catalogue.
    catalogue.commit();
    staging.publish(built.files, stale);
    supply.report();
    return built;
}

}  // namespace gridpress
