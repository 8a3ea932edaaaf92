#include "pipeline/build.hpp"

#include <fmt/core.h>

#include "pipeline/plan.hpp"
#include "publish/files.hpp"
#include "publish/record/opening.hpp"
#include "publish/record/output_folder.hpp"

namespace gridpress {

std::string plan(TextFile& job_file, const BuildOptions& options, Reporter& reporter) {
    const Job job = load(job_file, options, reporter);
    const std::vector<Manifest> before = read_output_folder(options.folder);
    Destinations destinations = destinations_of(job, before);
    // The real puzzles decide the length of the hints, so they are dealt into a copy.
    Catalogue catalogue(job.catalogue, Catalogue::InMemoryCopy());
    compose(job, generate(job, destinations, catalogue, before, options, reporter), destinations,
            options, reporter);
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
    const Job job = load(job_file, options, reporter);
    Staging staging(options.folder, was_committed);
    const std::vector<Manifest> before = read_output_folder(options.folder);
    Destinations destinations = destinations_of(job, before);
    Catalogue catalogue(job.catalogue, Database::Access::Write);
    settle_killed_builds(catalogue, job.catalogue);

    const Generated generated = generate(job, destinations, catalogue, before, options, reporter);
    compose(job, generated, destinations, options, reporter);
    const std::vector<Manifest> written =
        export_files(generated, destinations, staging, options, reporter);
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
    return built;
}

}  // namespace gridpress
