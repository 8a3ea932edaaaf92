#include <algorithm>

#include <fmt/core.h>

#include "core/cancellation.hpp"
#include "formats/record.hpp"
#include "output/data_address.hpp"
#include "publish/sentences.hpp"
#include "workbench/calls.hpp"

namespace gridpress::workbench {
namespace {

constexpr int kMostPreviewDpi = 600;

std::shared_ptr<Preview> preview_named(State& state, const Call& call) {
    const int id = call.whole("preview", 1, INT_MAX);
    const std::scoped_lock lock(state.guard);
    const auto preview = state.previews.find(id);
    if (preview == state.previews.end()) {
        // The page takes this as a call to make its preview again.
        throw Cancelled();
    }
    return preview->second;
}

int keep_preview(State& state, std::shared_ptr<Preview> preview) {
    constexpr std::size_t kMostKept = 8;
    // Freeing a long book takes a while, so it happens after the lock is given up.
    std::shared_ptr<Preview> oldest;
    const std::scoped_lock lock(state.guard);
    const int id = state.previews.empty() ? 1 : state.previews.rbegin()->first + 1;
    state.previews[id] = std::move(preview);
    if (state.previews.size() > kMostKept) {
        oldest = std::move(state.previews.extract(state.previews.begin()).mapped());
    }
    return id;
}

std::set<std::string> built_puzzles(const DealtJob& dealt) {
    std::set<std::string> ids;
    for (const Manifest& manifest : dealt.before) {
        for (const ManifestGrid& grid : manifest.grids) {
            if (grid.role == Role::Puzzle) {
                ids.insert(grid.puzzle);
            }
        }
    }
    return ids;
}

Json entry_json(const Entry& entry, const Job& job) {
    const Puzzle puzzle = stored_puzzle(entry, job);
    return {{"id", entry.id},           {"label", entry.label},
            {"date", entry.date},       {"pupil", entry.pupil},
            {"kind", puzzle.kind},      {"level", puzzle.level},
            {"isLocked", entry.locked}, {"isOwn", entry.request.starts_with("file ")}};
}

Json days_json(const Preview& preview, const std::set<std::string>& built) {
    const auto* schedule = std::get_if<Schedule>(&preview.dealt().generated.places);
    Json days = Json::object();
    if (schedule == nullptr) {
        return days;
    }
    const Destination& destination = preview.destination();
    std::set<std::string> corrected_before;
    for (const ManifestFile& file : destination.before.files) {
        if (destination.before.is_to_send_again(file.name)) {
            corrected_before.insert(file.date);
        }
    }
    const int offset = schedule->number_offsets.at(preview.job().edition);
    for (const auto& [date, issue] : schedule->issues) {
        if (!issue.has_panel) {
            continue;
        }
        Json puzzles = Json::array();
        bool is_built = true;
        for (const std::size_t index : issue.entries) {
            const Entry& entry = preview.dealt().generated.record.entries[index];
            puzzles.push_back(entry_json(entry, preview.job()));
            is_built = is_built && built.contains(entry.id);
        }
        const std::string day = date_text(date);
        const bool must_resend = destination.corrected_dates.contains(day) ||
                                 (corrected_before.contains(day) && !issue.locked);
        days[day] = {{"number", issue.number + offset},
                     {"isLocked", issue.locked},
                     {"isBuilt", is_built},
                     {"mustResend", must_resend},
                     {"puzzles", puzzles}};
    }
    return days;
}

Json pupils_json(const Job& job) {
    Json pupils = Json::array();
    if (const auto* worksheet = std::get_if<WorksheetSpec>(&job.spec)) {
        for (const Pupil& pupil : worksheet->pupils) {
            pupils.push_back({{"name", pupil.name}, {"group", pupil.group}});
        }
    }
    return pupils;
}

Json parts_json(const Preview& preview) {
    Json parts = Json::array();
    for (const PreviewPart& part : preview.parts()) {
        parts.push_back({{"name", part.name},
                         {"pages", part.pages},
                         {"width", part.size.width.millimetres()},
                         {"height", part.size.height.millimetres()},
                         {"date", part.date}});
    }
    return parts;
}

Json summary_json(const Preview& preview) {
    const Job& job = preview.job();
    const Publication& record = preview.dealt().generated.record;
    const std::set<std::string> built = built_puzzles(preview.dealt());
    const auto is_printed = [](const Entry& entry) { return entry.current && entry.has_panel; };
    const auto is_new = [&](const Entry& entry) {
        return is_printed(entry) && !built.contains(entry.id);
    };
    const std::optional<Length> spine = preview.spine();
    return {{"product", job.product},
            {"printer", job.printer.key},
            {"shown", fingerprint_of(record)},
            {"seed", std::to_string(record.seed.value_or(0))},
            {"statesSeed", job.seed.has_value()},
            {"keepsRecord", !job.catalogue.empty()},
            {"puzzles", std::ranges::count_if(record.entries, is_printed)},
            {"isBuilt", std::ranges::none_of(record.entries, is_new)},
            {"isLocked", record.is_locked(job.product)},
            {"subfolder", preview.destination().subfolder},
            {"subfolders", preview.subfolders()},
            {"parts", parts_json(preview)},
            {"spine", spine ? spine->millimetres() : 0.0},
            {"outline", preview.outline()},
            {"sectionPages", preview.section_pages()},
            {"pagesAfterSections", preview.pages_after_sections()},
            {"days", days_json(preview, built)},
            {"pupils", pupils_json(job)}};
}

Job job_in_call(const std::filesystem::path& path, const Call& call, Reporter& reporter) {
    require_job_size(call.body);
    TextFile file(path.string(), std::string(call.body), Legacy::Refuse);
    return load(file, {}, reporter);
}

std::string specimen_png(State& state, const Call& call) {
    const std::shared_ptr<Task> task = state.tasks.start(call.text("task"));
    Job job = job_in_call(state.folder.root() / "specimen.yaml", call, *task);
    job.catalogue.clear();
    const std::shared_ptr<const DealtJob> dealt =
        DealtJobs().for_job(job, {.folder = state.folder.root() / ".specimen"}, *task);
    Preview preview(std::move(job), dealt, "", *task);
    const std::string view = call.text("view");
    const int dpi = call.whole("dpi", 1, kMostPreviewDpi);
    if (view == "cover") {
        return preview.image_of("cover", 1, dpi, Preview::Crop::FrontCover).png;
    }
    const std::vector<int> sections = preview.section_pages();
    const PreviewPart& part = preview.parts().at(0);
    const int first = sections.empty() ? 1 : sections.front();
    return preview
        .image_of(part.name, view == "answers" ? first + 1 : first, dpi,
                  view == "grid" ? Preview::Crop::FirstGrid : Preview::Crop::Trim)
        .png;
}

}  // namespace

Json preview_job(State& state, const Call& call) {
    const std::shared_ptr<Task> task = state.tasks.start(call.text("task"));
    const std::filesystem::path path = state.folder.path_of(call.text("job"));
    Job job = job_in_call(path, call, *task);
    const std::shared_ptr<const DealtJob> dealt = state.dealt.for_job(
        job, {.folder = checked_output_folder(path), .jobs = state.jobs}, *task);
    for (const Diagnostic& diagnostic : dealt->diagnostics) {
        task->report(diagnostic);
    }
    auto preview = std::make_shared<Preview>(std::move(job), dealt, call.text("subfolder"), *task);
    Json summary = summary_json(*preview);
    summary["notes"] = diagnostics_json(state, task->diagnostics());
    summary["id"] = keep_preview(state, std::move(preview));
    return summary;
}

Json draw_preview_page(State& state, const Call& call) {
    const PageImage image =
        preview_named(state, call)
            ->image_of(call.text("part"), call.whole("number", 1, INT_MAX),
                       call.whole("dpi", 1, kMostPreviewDpi),
                       call.flag("front") ? Preview::Crop::FrontCover : Preview::Crop::Trim);
    Json grids = Json::array();
    for (const GridOnPage& grid : image.grids) {
        grids.push_back({{"id", grid.entry.puzzle},
                         {"role", role_name(grid.entry.role)},
                         {"label", grid.entry.label},
                         {"box", box_json(grid.cells, image.size)}});
    }
    return {{"image", data_address("image/png", image.png)}, {"grids", grids}};
}

Json find_previewed_puzzle(State& state, const Call& call) {
    const std::shared_ptr<Preview> preview = preview_named(state, call);
    const std::string id = call.text("id");
    for (const Entry& entry : preview->dealt().generated.record.entries) {
        if (entry.current && entry.id == id) {
            Json found = entry_json(entry, preview->job());
            found["record"] = entry.record;
            return found;
        }
    }
    throw Error("this job has no puzzle `" + excerpt(id) + "`");
}

Json draw_specimen(State& state, const Call& call) {
    constexpr std::size_t kMostKept = 500;
    const std::string request =
        fingerprint(fmt::format("{} {} {}", call.text("view"), call.text("dpi"), call.body));
    std::unique_lock lock(state.guard);
    if (const auto known = state.specimens.find(request); known != state.specimens.end()) {
        return {{"image", known->second}};
    }
    lock.unlock();
    const std::string image = data_address("image/png", specimen_png(state, call));
    lock.lock();
    if (state.specimens.size() >= kMostKept) {
        state.specimens.clear();
    }
    state.specimens[request] = image;
    return {{"image", image}};
}

}  // namespace gridpress::workbench
