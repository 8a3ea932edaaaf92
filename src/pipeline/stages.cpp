#include "pipeline/stages.hpp"

#include <algorithm>
#include <ctime>
#include <set>
#include <span>

#include <fmt/core.h>

#include "core/cancellation.hpp"
#include "publish/book/book.hpp"
#include "publish/daily/daily.hpp"
#include "publish/files.hpp"
#include "publish/record/opening.hpp"
#include "publish/record/output_folder.hpp"
#include "publish/teaching/material.hpp"
#include "publish/web/web.hpp"
#include "publish/worksheet/whole_term.hpp"
#include "publish/worksheet/worksheet.hpp"
#include "text/font_facts.hpp"

namespace gridpress {
namespace {

/// A job that names no editions is its own only edition.
std::span<const Job> editions_of(const Job& job) {
    return job.editions.empty() ? std::span(&job, 1) : std::span(job.editions);
}

void require_same_puzzles(const Job& job, const Generated& generated) {
    if (job.puzzle_keys != generated.puzzle_keys) {
        throw Error("the job now asks for other puzzles than those that were generated",
                    "generate them again", {job.file});
    }
}

void warn_of_font_licences(const FontSet& fonts, Reporter& reporter) {
    std::set<FontFile> files(fonts.faces.begin(), fonts.faces.end());
    files.insert(fonts.fallbacks.begin(), fonts.fallbacks.end());
    for (const FontFile& file : files) {
        if (forbids_embedding(file)) {
            reporter.warn("this font's licence forbids embedding it in a PDF",
                          "get its maker's permission, or choose another font", {file.path});
        }
    }
}

/// A date with several puzzles has a page for each, and a correction may change only one of them.
bool is_unchanged_web_page(const ManifestFile& file, const Manifest& before) {
    const auto is_same = [&](const ManifestFile& old) {
        return old.name == file.name && old.sha256 == file.sha256;
    };
    return file.name.ends_with(".html") && (std::ranges::any_of(before.files, is_same) ||
                                            std::ranges::any_of(before.earlier_files, is_same));
}

/// A correction is remembered until its date is locked, so that a second build does not hide it.
void carry_over_corrections(const Manifest& before, const Publication& record, Manifest& manifest) {
    const auto is_unsent = [&](const ManifestFile& file) {
        return std::ranges::any_of(record.entries, [&](const Entry& entry) {
            return entry.current && entry.date == file.date && !entry.locked;
        });
    };
    for (const auto* files : {&manifest.earlier_files, &manifest.files}) {
        for (const ManifestFile& file : *files) {
            if (before.is_to_send_again(file.name) && !manifest.is_to_send_again(file.name) &&
                is_unsent(file)) {
                manifest.earlier_send_again.push_back(file.name);
            }
        }
    }
}

Manifest export_destination(Destination& destination, const Publication& record, bool holds_history,
                            FileStore& files, const BuildOptions& options, Reporter& reporter) {
    Edition& edition = *destination.edition;
    if (edition.job().web && options.only.empty()) {
        make_web(destination, reporter);
    }
    Manifest manifest =
        write_edition(edition, files, destination.subfolder, options.jobs, reporter);
    manifest.publication = record.key;
    for (ManifestFile& file : manifest.files) {
        file.publication = record.key;
        if (destination.corrected_dates.contains(file.date) &&
            !is_unchanged_web_page(file, destination.before)) {
            manifest.send_again.push_back(file.name);
        }
    }
    if (options.sets_earlier_aside && destination.before.product == "worksheet") {
        destination.sets_earlier_aside = true;
    }
    const Manifest& before = destination.before;
    if (before.history && before.publication != record.key && !edition.job().catalogue.empty()) {
        // Two dailies may share a folder, as their files can have names of their own.
        destination.sets_earlier_aside =
            destination.sets_earlier_aside || before.product != "daily";
        reporter.warn("this folder holds another publication, " +
                          excerpt(split(before.history->title, '\n').front()),
                      "if that was a slip, build each into a folder of its own",
                      {(options.folder / destination.subfolder).string()});
    }
    carry_over(destination, manifest);
    carry_over_corrections(before, record, manifest);
    if (holds_history) {
        manifest.history = copy_for_manifest(record, edition.job(), edition.puzzle_ids());
    }
    files.write(within(destination.subfolder, kManifestFile), manifest_text(manifest));
    return manifest;
}

}  // namespace

Date local_today() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_r(&now, &parts);
    return std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
}

Job load(TextFile& job_file, const BuildOptions& options, Reporter& reporter) {
    Job job = read_job(job_file, options.overrides, check_recipe);
    if (!options.only.empty() && job.product != "worksheet") {
        throw Error("only a worksheet has pupils", "leave --only out");
    }
    for (const Job& edition : editions_of(job)) {
        warn_of_font_licences(edition.theme.fonts, reporter);
    }
    for (const std::string& note : job.notes) {
        reporter.note(note);
    }
    return job;
}

Destinations destinations_of(const Job& job, const std::vector<Manifest>& before,
                             const BuildOptions& options) {
    const Moment moment = build_moment();
    Destinations destinations;
    const auto add = [&](const Job& edition, const std::string& subfolder, int week) {
        Destination& destination = destinations.emplace_back();
        destination.subfolder = subfolder;
        destination.week = week;
        destination.edition = std::make_unique<Edition>(edition, moment);
        const auto found = std::ranges::find(before, subfolder, &Manifest::subfolder);
        if (found != before.end()) {
            destination.before = *found;
        }
    };
    const auto* worksheet = std::get_if<WorksheetSpec>(&job.spec);
    const int weeks = worksheet != nullptr ? worksheet->weeks.value_or(0) : 0;
    for (const Job& edition : editions_of(job)) {
        if (weeks == 0) {
            add(edition, edition.edition, 0);
        }
        for (int week = 0; week < weeks; ++week) {
            add(edition, within(edition.edition, fmt::format("week-{:02}", week + 1)), week);
        }
        if (weeks > 1 && !options.only.empty()) {
            add(edition, within(edition.edition, kWholeTermFolder), 0);
        }
    }
    return destinations;
}

Generated generate(const Job& job, Destinations& destinations, Catalogue& catalogue,
                   const std::vector<Manifest>& before, const BuildOptions& options,
                   Reporter& reporter) {
    const CancellationScope cancellation(reporter.stop_token());
    Generated generated{
        .record = open_publication(job, catalogue, options.folder, before, reporter),
        .puzzle_keys = job.puzzle_keys};
    if (!options.folder.empty()) {
        note_output_folder(generated.record, job, options.folder);
    }
    // With no catalogue nothing is on record as having gone out, whatever its date.
    const bool redeal_past = options.redeal_past || job.catalogue.empty();
    PuzzleProvider provider(
        job, generated.record, catalogue,
        {options.jobs, redeal_past, options.renumber, local_today(), options.memo}, reporter);
    give_key(generated.record, job, catalogue);
    if (job.product == "daily") {
        generated.places = generate_daily(destinations, provider, options.folder);
    } else if (job.product == "book") {
        generated.places = generate_book(destinations, provider);
    } else {
        generated.places = deal_class(provider, before);
    }
    catalogue.save(generated.record);
    generated.summary = provider.summary();
    return generated;
}

void compose(const Job& job, const Generated& generated, Destinations& destinations,
             const BuildOptions& options, Reporter& reporter) {
    const CancellationScope cancellation(reporter.stop_token());
    require_same_puzzles(job, generated);
    if (const auto* sets = std::get_if<ClassSets>(&generated.places)) {
        return compose_worksheet(job, *sets, destinations, options.only, reporter);
    }
    for (Destination& destination : destinations) {
        if (const auto* schedule = std::get_if<Schedule>(&generated.places)) {
            compose_daily(job, generated.record, *schedule, destination, reporter);
        } else {
            destination.edition->teaching().recorded = generated.record.lessons;
            compose_book(std::get<std::vector<NumberedPuzzle>>(generated.places),
                         *destination.edition, reporter);
        }
    }
}

Page draw_page(const Job& job, const Generated& generated, int number, Reporter& reporter) {
    const CancellationScope cancellation(reporter.stop_token());
    Destinations destinations = destinations_of(job);
    destinations.resize(1);
    if (const auto* puzzles = std::get_if<std::vector<NumberedPuzzle>>(&generated.places)) {
        require_same_puzzles(job, generated);
        destinations.front().edition->teaching().recorded = generated.record.lessons;
        return draw_book_page(*puzzles, *destinations.front().edition, number);
    }
    compose(job, generated, destinations, {}, reporter);
    int count = 0;
    for (const Output& output : destinations.front().edition->outputs()) {
        if (output.is_copy || output.part == Part::Cover) {
            continue;
        }
        for (const Page& page : output.document.pages) {
            if (++count == number) {
                return page;
            }
        }
    }
    throw no_such_page(number, count);
}

std::vector<Manifest> export_files(const Generated& generated, Destinations& destinations,
                                   FileStore& files, const BuildOptions& options,
                                   Reporter& reporter) {
    const CancellationScope cancellation(reporter.stop_token());
    std::vector<Manifest> manifests;
    for (Destination& destination : destinations) {
        manifests.push_back(export_destination(destination, generated.record, manifests.empty(),
                                               files, options, reporter));
    }
    return manifests;
}

Preflight check_files(const std::vector<Manifest>& manifests, const FileSource& files,
                      const BuildOptions& options, Reporter& reporter) {
    const CancellationScope cancellation(reporter.stop_token());
    Preflight result;
    for (const Manifest& manifest : manifests) {
        result.add(
            preflight_new_files(files, manifest.subfolder, options.folder, options.jobs, reporter));
    }
    return result;
}

}  // namespace gridpress
