#include <algorithm>

#include <fmt/core.h>

#include "core/cancellation.hpp"
#include "core/confinement.hpp"
#include "pipeline/build.hpp"
#include "publish/files.hpp"
#include "publish/record/amending.hpp"
#include "publish/record/opening.hpp"
#include "publish/record/output_folder.hpp"
#include "workbench/calls.hpp"
#include "workbench/zip_file.hpp"

namespace gridpress::workbench {
namespace {

namespace fs = std::filesystem;

/// Jobs share catalogues, and a build that waited inside SQLite could not be cancelled.
std::unique_lock<std::timed_mutex> wait_for_turn(State& state, const Task& task) {
    std::unique_lock lock(state.publishing, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(50))) {
        if (task.stop_token().stop_requested()) {
            throw Cancelled();
        }
    }
    return lock;
}

/// The job as it was saved, which must be the one that the page shows.
TextFile saved_job(State& state, const Call& call) {
    StoredJob stored = state.folder.read(call.text("job"));
    if (stored.revision != call.text("revision")) {
        throw Error("the job has been changed elsewhere", "look at it again first");
    }
    return {state.folder.path_of(call.text("job")).string(), std::move(stored.text),
            Legacy::Refuse};
}

void require_as_shown(State& state, const Call& call, const Generated& generated) {
    if (fingerprint_of(generated.record) != call.text("shown")) {
        state.dealt.forget(state.folder.path_of(call.text("job")).string());
        throw Error("the puzzles are no longer those of the preview",
                    "another build has used the catalogue, so look at the pages again first");
    }
}

/// A puzzle can be turned down only once it is on record, with the others in their places.
void record_shown_puzzles(State& state, const Call& call, const Job& job,
                          const BuildOptions& options, Task& task) {
    const std::vector<Manifest> before = read_output_folder(options.folder);
    Destinations destinations = destinations_of(job, before);
    Catalogue catalogue(job.catalogue, Database::Access::Write);
    settle_killed_builds(catalogue, job.catalogue);
    require_as_shown(state, call, generate(job, destinations, catalogue, before, options, task));
    catalogue.commit();
}

struct BuiltFile {
    /// From the output folder.
    std::string name;
    /// That of its edition or week.
    std::string subfolder;
    std::string date;
    bool must_resend = false;
};

/// Only what a manifest lists is ever sent, so no other file can be asked for.
std::vector<BuiltFile> built_files_in(const fs::path& folder) {
    std::vector<BuiltFile> files;
    for (const Manifest& manifest : read_output_folder(folder)) {
        for (const ManifestFile& file : manifest.files) {
            files.push_back({within(manifest.subfolder, file.name), manifest.subfolder, file.date,
                             std::ranges::count(manifest.send_again, file.name) > 0});
        }
    }
    return files;
}

}  // namespace

Json build_job(State& state, const Call& call) {
    const std::shared_ptr<Task> task = state.tasks.start(call.text("task"));
    const auto turn = wait_for_turn(state, *task);
    TextFile file = saved_job(state, call);
    const BuildOptions options{.folder = checked_output_folder(file.name()), .jobs = state.jobs};
    const Built built = build(file, options, *task, [&](const Generated& generated) {
        require_as_shown(state, call, generated);
    });
    return {{"puzzles", built.puzzles},
            {"pages", built.preflight.pages},
            {"setAside", built.change.set_aside.size()},
            {"removed", built.change.removed},
            {"notes", diagnostics_json(state, task->diagnostics())}};
}

Json amend_job(State& state, const Call& call) {
    Task task;
    const auto turn = wait_for_turn(state, task);
    TextFile file = saved_job(state, call);
    const BuildOptions options{.folder = checked_output_folder(file.name()), .jobs = state.jobs};
    const Job job = load(file, options, task);
    const std::string action = call.text("action");
    // A daily's record says which panels exist, so only a build may add to it.
    if (action == "replace" && job.product != "daily" && !job.catalogue.empty()) {
        record_shown_puzzles(state, call, job, options, task);
    }
    const std::string where = call.text("where");
    const auto date = [&] {
        return where.empty() ? std::nullopt : std::optional(parse_date(where));
    };
    Amendment amendment(job, options.folder, task);
    if (action == "replace") {
        amendment.replace(where, "", local_today());
    } else if (action == "lock") {
        amendment.lock(date());
    } else if (action == "unlock") {
        amendment.unlock(date());
    } else {
        throw Error("unknown action `" + excerpt(action) + "`");
    }
    amendment.commit();
    return Json::object();
}

Json list_built_files(State& state, const Call& call) {
    const fs::path folder = checked_output_folder(state.folder.path_of(call.text("job")));
    Json files = Json::array();
    for (const BuiltFile& file : built_files_in(folder)) {
        files.push_back({{"name", file.name},
                         {"subfolder", file.subfolder},
                         {"bytes", fs::file_size(folder / file.name)},
                         {"date", file.date},
                         {"mustResend", file.must_resend}});
    }
    return {{"folder", folder.string()}, {"files", files}};
}

Reply send_built_file(State& state, const Call& call) {
    const fs::path folder = checked_output_folder(state.folder.path_of(call.text("job")));
    const std::string name = call.text("name");
    const bool is_built = std::ranges::count(built_files_in(folder), name, &BuiltFile::name) > 0;
    const std::optional<FileBytes> file =
        is_built ? bytes_of_file(readable(folder / name)) : std::nullopt;
    if (!file) {
        throw Error("no build has written `" + excerpt(name) + "`", "build the job again");
    }
    // Any other file could hold a script, so the browser may save it but not show it.
    const bool is_pdf = name.ends_with(".pdf");
    return {.type = is_pdf ? "application/pdf" : "application/octet-stream",
            .body = std::string(file->bytes),
            .file_name = fs::path(name).filename().string(),
            .is_download = !is_pdf || call.flag("download")};
}

Reply send_zip(State& state, const Call& call) {
    const fs::path job = state.folder.path_of(call.text("job"));
    const fs::path folder = checked_output_folder(job);
    const std::string subfolder = call.text("subfolder");
    const std::vector<BuiltFile> files = built_files_in(folder);
    Strings names;
    names.reserve(files.size());
    for (const BuiltFile& file : files) {
        if (subfolder.empty() || file.subfolder == subfolder) {
            names.push_back(file.name);
        }
    }
    if (names.empty()) {
        throw Error("there are no files yet", "build the job first");
    }
    const fs::path stem = job.stem() == "job" ? job.parent_path().filename() : job.stem();
    std::string ending = subfolder.empty() ? "" : fmt::format("-{}", subfolder);
    std::ranges::replace(ending, '/', '-');
    return {.type = "application/zip",
            .body = zip_of(folder, names),
            .file_name = fmt::format("{}{}.zip", stem.string(), ending),
            .is_download = true};
}

}  // namespace gridpress::workbench
