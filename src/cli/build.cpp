#include "cli/build.hpp"

#include <fmt/core.h>

#include "cli/watch.hpp"
#include "publish/puzzle_provider.hpp"
#include "publish/worksheet/whole_term.hpp"

namespace gridpress {
namespace {

Overrides overrides_in(const Arguments& arguments) {
    Overrides overrides{arguments.text("--printer")};
    if (arguments.has("--spine")) {
        overrides.spine = parse_length(arguments.text("--spine"));
    }
    overrides.from = date_in(arguments, "--from");
    overrides.to = date_in(arguments, "--to");
    return overrides;
}

int build_job(const Arguments& arguments, Console& console) {
    const std::filesystem::path job = job_file_in(arguments);
    const BuildOptions options{
        .folder = arguments.text("--output", usual_output_folder(job).string()),
        .overrides = overrides_in(arguments),
        .jobs = arguments.jobs(),
        .redeal_past = arguments.has("--redeal-past"),
        .renumber = arguments.has("--renumber"),
        .only = arguments.text("--only")};
    const auto once = [&] {
        TextFile file(job, Legacy::Refuse);
        if (arguments.has("--plan")) {
            console.print(plan(file, options, console));
        } else {
            build_and_report(file, options, console);
        }
    };
    if (!arguments.has("--watch")) {
        once();
        return 0;
    }
    if (!std::filesystem::is_regular_file(job)) {
        throw Error("there is no file here to watch", "name a job file", {job.string()});
    }
    watch(job, [&] {
        try {
            once();
        } catch (const Error& error) {
            console.note(error.report());
        }
        console.note("watching " + job.string() + " and the files that it names; Ctrl+C stops");
    });
}

/// The PDFs that were written, if they are few. One pupil's lie among those of the whole class, so
/// they are always named; of a term's, those that hold every week are enough.
Strings files_to_name(const Built& built, const BuildOptions& options) {
    constexpr int kMostNamed = 4;
    Strings pdfs = built.change.written;
    std::erase_if(pdfs, [](const std::string& name) { return !name.ends_with(".pdf"); });
    if (options.only.empty()) {
        return built.preflight.files <= kMostNamed ? pdfs : Strings();
    }
    Strings of_whole_term = pdfs;
    std::erase_if(of_whole_term, [](const std::filesystem::path& name) {
        return !is_whole_term_folder(name.parent_path());
    });
    return of_whole_term.empty() ? pdfs : of_whole_term;
}

void report_earlier_files(const Built& built, const std::filesystem::path& folder,
                          Console& console) {
    const FolderChange& change = built.change;
    if (!change.removed.empty()) {
        console.note(fmt::format("removed {} of an earlier build that no longer {}: {}",
                                 counted(std::ssize(change.removed), "file"),
                                 change.removed.size() == 1 ? "belongs" : "belong",
                                 summary_of(change.removed)));
    }
    for (const std::string& name : change.removed) {
        if (name.ends_with(".html")) {
            console.note("remove this page from your site, and upload the web folder again: " +
                         name);
        }
    }
    if (!change.set_aside.empty()) {
        Strings names;
        for (const auto& move : change.set_aside) {
            names.push_back(move.first);
        }
        const auto& [name, kept_as] = change.set_aside.front();
        console.note(
            fmt::format("set aside in {}, so that nothing is lost: {}",
                        (folder / kept_as.substr(0, kept_as.size() - name.size() - 1)).string(),
                        summary_of(names)));
    }
    for (const std::string& name : built.send_again) {
        console.note("send again: " + (folder / name).string());
    }
}

}  // namespace

std::filesystem::path job_file_in(const Arguments& arguments) {
    const std::filesystem::path job = arguments.text("JOB");
    return std::filesystem::is_directory(job) ? job / "job.yaml" : job;
}

std::optional<Date> date_in(const Arguments& arguments, const std::string& option) {
    return arguments.has(option) ? std::optional(parse_date(arguments.text(option))) : std::nullopt;
}

void build_and_report(TextFile& job_file, const BuildOptions& options, Console& console) {
    const double started = console.seconds();
    const Built built = build(job_file, options, console);
    const Preflight& checked = built.preflight;
    console.note(fmt::format("{}: {} proved; {} on {} proofread and passed for {} ({:.1f} s)",
                             built.title, counted(static_cast<int>(built.puzzles), "puzzle"),
                             counted(checked.grids, "grid"), counted(checked.pages, "page"),
                             checked.printer, console.seconds() - started));
    Strings named;
    for (const std::string& name : files_to_name(built, options)) {
        named.push_back((options.folder / name).string());
    }
    if (const auto others = std::ssize(built.change.written) - std::ssize(named);
        !named.empty() && others > 0) {
        named.push_back(fmt::format("and {}", counted(others, "other file")));
    }
    console.note(fmt::format("wrote {} to {}{}", counted(std::ssize(built.change.written), "file"),
                             options.folder.string(),
                             named.empty() ? "" : ":\n  " + joined(named, "\n  ")));
    report_earlier_files(built, options.folder, console);
}

Command build_command() {
    return {
        "build",
        "Make a book, daily panels or worksheets from a job file",
        {{"JOB", "", "The job file; `gridpress new` writes one", Option::Need::Required},
         {"-o,--output", "DIR",
          "Where to write (default: `out` beside job.yaml, NAME-out beside NAME.yaml)"},
         {"--printer", "P",
          "kdp, ingram, lulu, offset, newsprint, office, tablet, or your own profile"},
         {"--spine", "LENGTH", "The width of the spine, if your printer tells you what it must be"},
         {"--from", "DATE", "For a daily, the first date to build (default: the job's `from`)"},
         {"--to", "DATE", "For a daily, the last date to build (default: the job's `to`)"},
         {"--plan", "", "Report the pages, the spine and the grids' sizes, and write nothing"},
         {"--watch", "", "Build again whenever the job or a file that it names is saved"},
         {"--redeal-past", "", "Let a changed job replace the puzzles of dates that are past"},
         {"--renumber", "", "Number the puzzles again without gaps, except those that are locked"},
         {"--only", "PUPIL",
          "Write only this pupil's sheets and keys; give a name, a number or a sheet's code"},
         jobs_option()},
        {"gridpress build my-book/job.yaml",
         "gridpress build my-book/job.yaml --printer lulu -o for-lulu"},
        build_job};
}

}  // namespace gridpress
