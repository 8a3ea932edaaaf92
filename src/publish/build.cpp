#include "publish/build.hpp"

#include <algorithm>
#include <ctime>
#include <span>

#include <fmt/core.h>

#include "publish/book/book.hpp"
#include "publish/daily/daily.hpp"
#include "publish/files.hpp"
#include "publish/plan.hpp"
#include "publish/record/opening.hpp"
#include "publish/record/output_folder.hpp"
#include "publish/sources.hpp"
#include "publish/web/web.hpp"
#include "publish/worksheet/worksheet.hpp"

namespace gridpress {
namespace {

Job job_to_build(TextFile& job_file, const BuildOptions& options, Reporter& reporter) {
    Job job = read_job(job_file, options.overrides, check_recipe);
    if (!options.only.empty() && job.product != "worksheet") {
        throw Error("only a worksheet has pupils", "leave --only out");
    }
    for (const std::string& note : job.notes) {
        reporter.note(note);
    }
    return job;
}

Destinations destinations_of(const Job& job, const std::vector<Manifest>& before) {
    const Moment moment = build_moment();
    const auto* worksheet = std::get_if<WorksheetSpec>(&job.spec);
    const std::optional<int> weeks = worksheet != nullptr ? worksheet->weeks : std::nullopt;
    Destinations destinations;
    for (const Job& edition : job.editions.empty() ? std::span(&job, 1) : std::span(job.editions)) {
        for (int week = 0; week < weeks.value_or(1); ++week) {
            Destination& destination = destinations.emplace_back();
            destination.subfolder =
                weeks ? within(edition.edition, fmt::format("week-{:02}", week + 1))
                      : edition.edition;
            destination.week = week;
            destination.edition = std::make_unique<Edition>(edition, moment);
            const auto found =
                std::ranges::find(before, destination.subfolder, &Manifest::subfolder);
            if (found != before.end()) {
                destination.before = *found;
            }
        }
    }
    return destinations;
}

SupplyOptions supply_options(const Job& job, const BuildOptions& options) {
    // With no catalogue nothing is on record as having gone out, whatever its date.
    return {options.jobs, options.redeal_past || job.catalogue.empty(), options.renumber,
            local_today()};
}

void make_product(Destinations& destinations, Supply& supply, const std::vector<Manifest>& before,
                  const BuildOptions& options) {
    const Job& job = supply.job();
    give_key(supply.record(), job, supply.catalogue());
    if (job.product == "daily") {
        make_daily(destinations, supply, options.folder);
    } else if (job.product == "book") {
        make_book(destinations, supply);
    } else {
        make_worksheet(destinations, supply, before, options.only);
    }
}

/// Writes a destination's files to the staging folder, and returns their manifest.
Manifest write_destination(Destination& destination, const Publication& record, bool holds_history,
                           const Staging& staging, const BuildOptions& options,
                           Reporter& reporter) {
    Edition& edition = *destination.edition;
    if (edition.job().web && options.only.empty()) {
        make_web(destination, reporter);
    }
    Manifest manifest =
        write_edition(edition, staging, destination.subfolder, options.jobs, reporter);
    manifest.publication = record.key;
    for (ManifestFile& file : manifest.files) {
        file.publication = record.key;
        if (destination.corrected_dates.contains(file.date)) {
            manifest.send_again.push_back(file.name);
        }
    }
    if (options.sets_earlier_aside && destination.before.product == "worksheet") {
        destination.sets_earlier_aside = true;
    }
    carry_over(destination, manifest);
    if (holds_history) {
        manifest.history = copy_for_manifest(record, edition.job(), edition.puzzle_ids());
    }
    staging.write(within(destination.subfolder, kManifestFile), manifest_text(manifest));
    return manifest;
}

}  // namespace

Date local_today() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_r(&now, &parts);
    return std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
}

std::string plan(TextFile& job_file, const BuildOptions& options, Reporter& reporter) {
    const Job job = job_to_build(job_file, options, reporter);
    const std::vector<Manifest> before = read_output_folder(options.folder);
    Destinations destinations = destinations_of(job, before);
    // The real puzzles decide the length of the hints. Nothing is committed, and no file is made.
    Catalogue catalogue(std::filesystem::exists(job.catalogue) ? job.catalogue : "",
                        Database::Access::Write);
    Publication record = open_publication(job, catalogue, options.folder, before, reporter);
    Supply supply(job, record, catalogue, supply_options(job, options), reporter);
    make_product(destinations, supply, before, options);
    std::string text;
    for (const Destination& destination : destinations) {
        text += (destination.subfolder.empty() ? "" : destination.subfolder + "/ ") +
                plan_text(*destination.edition);
        if (const auto& dates = destination.corrected_dates; !dates.empty()) {
            text += "to send again: " + summary_of({dates.begin(), dates.end()}) + "\n";
        }
    }
    return text;
}

Built build(TextFile& job_file, const BuildOptions& options, Reporter& reporter) {
    const Job job = job_to_build(job_file, options, reporter);
    Staging staging(options.folder, was_committed);
    const std::vector<Manifest> before = read_output_folder(options.folder);
    Destinations destinations = destinations_of(job, before);
    Catalogue catalogue(job.catalogue, Database::Access::Write);
    settle_killed_builds(catalogue, job.catalogue);
    Publication record = open_publication(job, catalogue, options.folder, before, reporter);
    record.folder = path_from_catalogue(options.folder, job);
    Supply supply(job, record, catalogue, supply_options(job, options), reporter);
    make_product(destinations, supply, before, options);
    catalogue.save(record);

    Built built{job.title};
    std::set<std::string> ids;
    std::vector<Manifest> written;
    for (Destination& destination : destinations) {
        written.push_back(
            write_destination(destination, record, written.empty(), staging, options, reporter));
        for (const std::string& name : written.back().send_again) {
            built.send_again.push_back(within(destination.subfolder, name));
        }
        ids.insert(destination.edition->puzzle_ids().begin(),
                   destination.edition->puzzle_ids().end());
        built.preflight.add(preflight_staged(staging.path() / destination.subfolder,
                                             options.folder / destination.subfolder, options.jobs,
                                             reporter));
    }
    require_passed(built.preflight, "nothing was written; earlier files are as they were");
    built.puzzles = ids.size();
    built.change = change_to(options.folder, before, destinations, written, job);

    const BuildMark mark{job.catalogue, fmt::format("{}-{}", fresh_seed(), fresh_seed())};
    catalogue.note_build(mark.token);
    // In this order, no puzzle can be in a file without being in the catalogue.
    staging.publish(built.change, mark, [&] { catalogue.commit(); });
    supply.report();
    return built;
}

}  // namespace gridpress
