#pragma once

#include <nlohmann/json.hpp>

#include "workbench/call.hpp"
#include "workbench/job_folder.hpp"
#include "workbench/preview.hpp"
#include "workbench/tasks.hpp"

/// What the page can ask. web/workbench/api.ts has the shape of each answer.
namespace gridpress::workbench {

using Json = nlohmann::json;

/// What the calls share.
struct State {
    State(const std::filesystem::path& root, int threads) : folder(root), jobs(threads) {}

    JobFolder folder;
    int jobs;
    Tasks tasks;
    DealtJobs dealt;
    /// Held while a build or an amendment runs.
    std::timed_mutex publishing;

    std::mutex guard;
    /// The latest few, by their ids, which rise.
    std::map<int, std::shared_ptr<Preview>> previews;
    /// The pictures by which things are chosen, by their requests.
    std::map<std::string, std::string> specimens;
};

Json message_json(const State& state, const std::string& cause, const std::string& hint,
                  const SourceLocation& place);
Json diagnostics_json(const State& state, const std::vector<Diagnostic>& diagnostics);
/// Left, top, width and height, as shares of the whole.
Json box_json(const Rect& box, Size whole);
/// The shipped levels, which are read once.
const Levels& levels_on_offer();

Json preview_job(State& state, const Call& call);
Json draw_preview_page(State& state, const Call& call);
Json find_previewed_puzzle(State& state, const Call& call);
Json draw_specimen(State& state, const Call& call);

Json build_job(State& state, const Call& call);
Json amend_job(State& state, const Call& call);

Json list_built_files(State& state, const Call& call);
Reply send_built_file(State& state, const Call& call);
Reply send_zip(State& state, const Call& call);

Json list_kinds(State& state, const Call& call);
Json describe_kind(State& state, const Call& call);

Json check_puzzles(State& state, const Call& call);
Json explain_puzzle(State& state, const Call& call);

Json read_class(State& state, const Call& call);

}  // namespace gridpress::workbench
