#include "cli/build.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"

namespace gridpress {
namespace {

int build_job(const Arguments& arguments, Console& console) {
    std::filesystem::path job = arguments.text("JOB");
    if (std::filesystem::is_directory(job)) {
        job /= "job.yaml";
    }
    const std::string beside =
        job.stem() == "job" || job == "-" ? "out" : job.stem().string() + "-out";
    TextFile file(job, Legacy::Refuse);
    build_and_report(
        file,
        {arguments.text("--output", (job.parent_path() / beside).string()),
         arguments.text("--printer"), arguments.jobs(), arguments.has("--redeal-past")},
        console);
    return 0;
}

}  // namespace

void build_and_report(TextFile& job_file, const BuildOptions& options, Console& console) {
    constexpr std::size_t kMostNamed = 4;
    const Built built = build(job_file, options, console);
    const Preflight& checked = built.preflight;
    console.note(fmt::format("{}: {} proved; {} on {} proofread and passed for {} ({:.1f} s)",
                             built.title, counted(static_cast<int>(built.puzzles), "puzzle"),
                             counted(checked.grids, "grid"), counted(checked.pages, "page"),
                             checked.printer, console.seconds()));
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
         {"--redeal-past", "", "Let a changed job replace the puzzles of dates that are past"},
         jobs_option()},
        {"gridpress build my-book/job.yaml",
         "gridpress build my-book/job.yaml --printer lulu -o for-lulu"},
        build_job};
}

}  // namespace gridpress
