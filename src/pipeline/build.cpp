#include "pipeline/build.hpp"

#include <fmt/core.h>

#include "pipeline/plan.hpp"
#include "publish/files.hpp"
#include "publish/record/opening.hpp"
#include "publish/record/output_folder.hpp"

namespace gridpress {

namespace {

/// A build changes only its own folder, so the user must hear of panels elsewhere that are untrue.
void warn_of_other_folders(const Job& job, const Generated& generated,
                           const Destinations& destinations, const std::filesystem::path& own,
                           Reporter& reporter) {
    const auto* schedule = std::get_if<Schedule>(&generated.places);
    std::set<std::string> dates =
        schedule != nullptr ? schedule->withdrawn : std::set<std::string>();
    for (const Destination& destination : destinations) {
        dates.insert(destination.corrected_dates.begin(), destination.corrected_dates.end());
    }
    for (const std::filesystem::path& folder : output_folders(generated.record, job.catalogue)) {
        if (dates.empty() || std::filesystem::equivalent(folder, own)) {
            continue;
        }
        Strings names;
        for (const Manifest& manifest : read_output_folder(folder)) {
            for (const ManifestFile& file : manifest.files) {
                if (file.publication == generated.record.key && dates.contains(file.date)) {
                    names.push_back(within(manifest.subfolder, file.name));
                }
            }
        }
        if (!names.empty()) {
            reporter.warn("these files of an earlier build may now be untrue: " + summary_of(names),
                          "do not send them; any build into that folder corrects them",
                          {folder.string()});
        }
    }
}

}  // namespace

std::filesystem::path usual_output_folder(const std::filesystem::path& job) {
    return job.parent_path() /
           (job.stem() == "job" || job == "-" ? "out" : job.stem().string() + "-out");
}

std::string plan(TextFile& job_file, const BuildOptions& options, Reporter& reporter) {
    const Job job = load(job_file, options, reporter);
    const std::vector<Manifest> before = read_output_folder(options.folder);
    Destinations destinations = destinations_of(job, before, options);
    // The real puzzles decide the length of the hints, so they are dealt into a copy.
    Catalogue catalogue(job.catalogue, Catalogue::InMemoryCopy());
    compose(job, generate(job, destinations, catalogue, before, options, reporter), destinations,
            options, reporter);
    std::string text;
    for (const Destination& destination : destinations) {
        warn_of_supplied_page_sizes(*destination.edition, reporter);
        text += (destination.subfolder.empty() ? "" : destination.subfolder + "/ ") +
                plan_text(*destination.edition);
        if (const auto& dates = destination.corrected_dates; !dates.empty()) {
            text += "to send again: " + summary_of({dates.begin(), dates.end()}) + "\n";
        }
    }
    return text;
}

Built build(TextFile& job_file, const BuildOptions& options, Reporter& reporter,
            const std::function<void(const Generated&)>& approve) {
    const Job job = load(job_file, options, reporter);
    Staging staging(options.folder, was_committed);
    const std::vector<Manifest> before = read_output_folder(options.folder);
    Destinations destinations = destinations_of(job, before, options);
    Catalogue catalogue(job.catalogue, Database::Access::Write);
    settle_killed_builds(catalogue, job.catalogue);

    const Generated generated = generate(job, destinations, catalogue, before, options, reporter);
    if (approve) {
        approve(generated);
    }
    compose(job, generated, destinations, options, reporter);
    const std::vector<Manifest> written =
        export_files(generated, destinations, staging, options, reporter);
    // Preflight reads only the files, and can use the memory that the pages took.
    for (Destination& destination : destinations) {
        destination.edition->discard_outputs();
    }
    Built built{.title = job.title, .preflight = check_files(written, staging, options, reporter)};
    require_passed(built.preflight, "nothing was written; earlier files are as they were");

    std::set<std::string> ids;
    for (std::size_t i = 0; i < written.size(); ++i) {
        const std::set<std::string>& own = destinations[i].edition->puzzle_ids();
        ids.insert(own.begin(), own.end());
        for (const std::string& name : written[i].send_again) {
            built.send_again.push_back(within(written[i].subfolder, name));
        }
    }
    built.puzzles = ids.size();
    built.change = change_to(options.folder, before, destinations, written, job);

    const BuildMark mark{job.catalogue, fmt::format("{}-{}", fresh_seed(), fresh_seed())};
    catalogue.note_build(mark.token);
    // In this order, no puzzle can be in a file without being in the catalogue.
    staging.publish(built.change, mark, [&] { catalogue.commit(); });
    if (!generated.summary.empty()) {
        reporter.note(generated.summary);
    }
    warn_of_other_folders(job, generated, destinations, options.folder, reporter);
    return built;
}

}  // namespace gridpress
