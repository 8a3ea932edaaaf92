#include "workbench/workbench.hpp"

#include "config/pattern_choice.hpp"
#include "config/resources.hpp"
#include "core/cancellation.hpp"
#include "output/checksum.hpp"
#include "output/data_address.hpp"
#include "workbench/calls.hpp"

namespace gridpress::workbench {
namespace {

namespace fs = std::filesystem;

constexpr ResourceFolder kPageWords{"templates/workbench/words", "language"};

std::string text_of_file(const fs::path& file) {
    return TextFile(file, Legacy::Refuse).rest(kMostJobBytes);
}

Json describe_workbench(State& state, const Call& /*call*/) {
    const fs::path templates = resource_folder() / "templates";
    return {{"folder", state.folder.root().string()},
            {"schema", text_of_file(templates / "schemas/job.json")},
            {"languages", kPageWords.names()},
            {"patterns", kPatterns.names()},
            {"mostUploadBytes", kMostUploadBytes},
            {"today", date_text(local_today())}};
}

Json words_in_language(State& /*state*/, const Call& call) {
    const std::string language = call.text("language");
    return {{"own", text_of_file(kPageWords.file(language))},
            {"printed", Wording(language).phrases()}};
}

Json list_starters(State& /*state*/, const Call& /*call*/) {
    const fs::path folder = resource_folder() / "templates/workbench";
    const Yaml starters = Yaml::load(folder / "starters.yaml");
    Json list = Json::array();
    for (const Yaml& starter : starters.entries()) {
        const auto picture = bytes_of_file(folder / "starters" / (starter.key() + ".jpg"));
        list.push_back({{"name", starter.key()},
                        {"product", starter.at("product").text()},
                        {"isSample", starter.find("sample") != nullptr},
                        {"image", picture ? data_address("image/jpeg", picture->bytes) : ""}});
    }
    return list;
}

Json list_jobs(State& state, const Call& /*call*/) {
    Json list = Json::array();
    for (const ListedJob& job : state.folder.jobs()) {
        list.push_back({{"name", job.name},
                        {"product", job.product},
                        {"title", job.title},
                        {"revision", job.revision},
                        {"modified", job.modified}});
    }
    return list;
}

Json read_job_file(State& state, const Call& call) {
    const StoredJob stored = state.folder.read(call.text("job"));
    return {{"text", stored.text}, {"revision", stored.revision}};
}

/// The words of a text file that a job names, so that they can be edited in the job itself.
Json read_named_text(State& state, const Call& call) {
    const fs::path file = state.folder.path_of(call.text("job")).parent_path() / call.text("name");
    const std::string extension = lowered(file.extension().string());
    if (extension != ".md" && extension != ".txt") {
        throw Error("`" + excerpt(call.text("name")) + "` is not a text file");
    }
    return {{"text", text_of_file(file)}};
}

Json save_job_file(State& state, const Call& call) {
    const bool is_saved = state.folder.save(call.text("job"), call.body, call.text("base"));
    return {{"isSaved", is_saved}, {"revision", is_saved ? sha256_of(call.body) : ""}};
}

Json create_job(State& state, const Call& call) {
    return {{"job", state.folder.create(call.text("starter"), call.text("folder"))}};
}

Json upload_file(State& state, const Call& call) {
    return {{"name", state.folder.upload(call.text("job"), call.text("name"), call.body)}};
}

Json task_progress(State& state, const Call& call) {
    const std::shared_ptr<Task> task = state.tasks.find(call.text("task"));
    if (!task) {
        return nullptr;
    }
    const Progress progress = task->progress_so_far();
    return {{"stage", progress.stage}, {"done", progress.done}, {"total", progress.total}};
}

Json cancel_task(State& state, const Call& call) {
    const std::shared_ptr<Task> task = state.tasks.find(call.text("task"));
    if (task) {
        task->stop();
    }
    return {{"wasRunning", task != nullptr}};
}

Reply json_reply(int status, const Json& value) {
    // Users' files may hold bytes that are not UTF-8, and messages quote them.
    return {status, "application/json", value.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

Reply fault_reply(const State& state, int status, const Error& error) {
    return json_reply(status,
                      {{"error", message_json(state, error.what(), error.hint(), error.place())}});
}

Reply dispatch(State& state, const std::string& name, bool is_posted, const Call& call) {
    using Answers = std::map<std::string, Json (*)(State&, const Call&)>;
    static const Answers questions{{"about", describe_workbench}, {"words", words_in_language},
                                   {"starters", list_starters},   {"jobs", list_jobs},
                                   {"job", read_job_file},        {"progress", task_progress},
                                   {"page", draw_preview_page},   {"puzzle", find_previewed_puzzle},
                                   {"files", list_built_files},   {"kinds", list_kinds},
                                   {"kind", describe_kind},       {"text", read_named_text}};
    static const Answers orders{
        {"save", save_job_file},     {"create", create_job},    {"upload", upload_file},
        {"cancel", cancel_task},     {"preview", preview_job},  {"specimen", draw_specimen},
        {"build", build_job},        {"amend", amend_job},      {"check", check_puzzles},
        {"explain", explain_puzzle}, {"class-list", read_class}};
    const Answers& answers = is_posted ? orders : questions;
    if (const auto answer = answers.find(name); answer != answers.end()) {
        return json_reply(200, answer->second(state, call));
    }
    if (!is_posted && name == "file") {
        return send_built_file(state, call);
    }
    if (!is_posted && name == "zip") {
        return send_zip(state, call);
    }
    return fault_reply(state, 404, Error("there is no call `" + excerpt(name) + "`"));
}

}  // namespace

Json message_json(const State& state, const std::string& cause, const std::string& hint,
                  const SourceLocation& place) {
    return {{"cause", state.folder.shortened(cause)},
            {"hint", state.folder.shortened(hint)},
            {"file", state.folder.shortened(place.file)},
            {"line", place.line},
            {"key", place.key}};
}

Json diagnostics_json(const State& state, const std::vector<Diagnostic>& diagnostics) {
    Json list = Json::array();
    for (const Diagnostic& diagnostic : diagnostics) {
        list.push_back(message_json(state, diagnostic.cause, diagnostic.hint, diagnostic.place));
        list.back()["isWarning"] = diagnostic.severity == Diagnostic::Severity::Warning;
    }
    return list;
}

Json box_json(const Rect& box, Size whole) {
    return {box.left / whole.width, box.top / whole.height, box.width / whole.width,
            box.height / whole.height};
}

Workbench::Workbench(const fs::path& folder, int jobs)
    : state_(std::make_unique<State>(folder, jobs)) {}

Workbench::~Workbench() = default;

void Workbench::stop() {
    state_->tasks.stop_all();
}

Reply Workbench::answer(const std::string& name, bool is_posted, const Call& call) {
    try {
        return dispatch(*state_, name, is_posted, call);
    } catch (const Cancelled&) {
        return json_reply(409, {{"cancelled", true}});
    } catch (const Error& error) {
        return fault_reply(*state_, 422, error);
    } catch (const fs::filesystem_error& error) {
        return fault_reply(*state_, 422,
                           Error("this path cannot be used: " + error.code().message(),
                                 "check its name and its permissions", {error.path1().string()}));
    } catch (const std::exception& error) {
        return fault_reply(*state_, 500,
                           Error(std::string("internal error: ") + error.what(),
                                 "this is a fault in gridpress, so please report it"));
    }
}

}  // namespace gridpress::workbench
