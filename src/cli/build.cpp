#include "cli/build.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/watch.hpp"

namespace gridpress {
namespace {

Overrides overrides_in(const Arguments& arguments) {
    Overrides overrides{arguments.text("--printer")};
    if (arguments.has("--spine")) {
        overrides.spine = parse_length(arguments.text("--spine"));
    }
    if (arguments.has("--from")) {
        overrides.from = parse_date(arguments.text("--from"));
    }
    if (arguments.has("--to")) {
        overrides.to = parse_date(arguments.text("--to"));
    }
    return overrides;
}

int build_job(const Arguments& arguments, Console& console) {
    std::filesystem::path job = arguments.text("JOB");
    if (std::filesystem::is_directory(job)) {
        job /= "job.yaml";
    }
    const std::string beside =
        job.stem() == "job" || job == "-" ? "out" : job.stem().string() + "-out";
    const BuildOptions options{arguments.text("--output", (job.parent_path() / beside).string()),
                               overrides_in(arguments), arguments.jobs(),
                               arguments.has("--redeal-past")};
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

}  // namespace

void build_and_report(TextFile& job_file, const BuildOptions& options, Console& console) {
    constexpr std::size_t kMostNamed = 4;
    const double started = console.seconds();
    const Built built = build(job_file, options, console);
    const Preflight& checked = built.preflight;
    console.note(fmt::format("{}: {} proved; {} on {} proofread and passed for {} ({:.1f} s)",
                             built.title, counted(static_cast<int>(built.puzzles), "puzzle"),
                             counted(checked.grids, "grid"), counted(checked.pages, "page"),
                             checked.printer, console.seconds() - started));
    Strings named;
    for (const std::string& name : built.files) {
        if (name.ends_with(".pdf") && checked.files <= static_cast<int>(kMostNamed)) {
            named.push_back((options.folder / name).string());
        }
    }
    console.note(fmt::format("wrote {} to {}{}", counted(std::ssize(built.files), "file"),
                             options.folder.string(),
                             named.empty() ? "" : ":\n  " + joined(named, "\n  ")));
}

Command build_command() {
    return {
        "build",
        "Make a book, daily panels or worksheets from a job file",
        {{"JOB", "", "The job file; `gridpress new` writes one", Option::Need::Required},
         {"-o,--output", "DIR",
          "Where to write (default: `out` beside job.yaml, NAME-out beside NAME.yaml)"},
         {"--printer", "P", "kdp, ingram, lulu, offset, newsprint, office, or your own profile"},
         {"--spine", "LENGTH", "The cover's spine, for a printer who publishes no formula"},
         {"--from", "DATE", "A daily's first date, in place of the job's"},
         {"--to", "DATE", "A daily's last date, in place of the job's"},
         {"--plan", "", "Report the pages, the spine and the grids' sizes, and write nothing"},
         {"--watch", "", "Build again whenever the job or a file that it names is saved"},
         {"--redeal-past", "", "Let a changed job replace the puzzles of dates that are past"},
         jobs_option()},
        {"gridpress build my-book/job.yaml",
         "gridpress build my-book/job.yaml --printer lulu -o for-lulu"},
        build_job};
}

}  // namespace gridpress
