// The calls that change the catalogue: building, replacing and locking.
#include "core/cancellation.hpp"
#include "pipeline/build.hpp"
#include "publish/record/amending.hpp"
#include "publish/record/opening.hpp"
#include "publish/record/output_folder.hpp"
#include "workbench/calls.hpp"

namespace gridpress::workbench {
namespace {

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

}  // namespace

Json build_job(State& state, const Call& call) {
    const std::shared_ptr<Task> task = state.tasks.start(call.text("task"));
    const auto turn = wait_for_turn(state, *task);
    TextFile file = saved_job(state, call);
    const BuildOptions options{.folder = checked_output_folder(file.name()),
                               .jobs = state.jobs,
                               .only = call.text("only")};
    const Built built = build(file, options, *task, [&](const Generated& generated) {
        require_as_shown(state, call, generated);
    });
    return {{"puzzles", built.puzzles},
            {"pages", built.preflight.pages},
            {"setAside", built.change.set_aside.size()},
            {"written", built.change.written},
            {"removed", built.change.removed},
            {"notes", diagnostics_json(state, task->diagnostics())}};
}

Json amend_job(State& state, const Call& call) {
    const std::shared_ptr<Task> task = state.tasks.start(call.text("task"));
    const auto turn = wait_for_turn(state, *task);
    TextFile file = saved_job(state, call);
    const BuildOptions options{.folder = checked_output_folder(file.name()), .jobs = state.jobs};
    const Job job = load(file, options, *task);
    const std::string action = call.text("action");
    // A daily's record says which panels exist, so only a build may add to it.
    if (action == "replace" && job.product != "daily" && !job.catalogue.empty()) {
        record_shown_puzzles(state, call, job, options, *task);
    }
    const std::string where = call.text("where");
    const auto date = [&] {
        return where.empty() ? std::nullopt : std::optional(parse_date(where));
    };
    Amendment amendment(job, options.folder, *task);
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

}  // namespace gridpress::workbench
