#include "cli/watch.hpp"

#include <map>
#include <thread>

#include "config/job.hpp"
#include "input/yaml.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

/// When each file was last saved. A missing one has the earliest time there is.
using Stamps = std::map<fs::path, fs::file_time_type>;

fs::file_time_type saved_at(const fs::path& file) {
    std::error_code missing;
    return fs::last_write_time(file, missing);
}

void add_file(const fs::path& file, Stamps& stamps);

/// Any value may name a file, even one that does not exist yet. This finds such files in a job that
/// cannot be loaded, too.
void add_named(const Yaml& value, Stamps& stamps) {
    if (value.is_map()) {
        for (const Yaml& entry : value.entries()) {
            add_named(entry, stamps);
        }
    } else if (value.is_list()) {
        for (const Yaml* item : value.items()) {
            add_named(*item, stamps);
        }
    } else if (fs::path(value.text()).has_extension() && plain_name(value.key()) != "catalogue") {
        add_file(value.path(), stamps);
    }
}

void add_file(const fs::path& file, Stamps& stamps) {
    const bool is_first = stamps.empty();
    if (!stamps.emplace(file.lexically_normal(), saved_at(file)).second ||
        (!is_first && file.extension() != ".yaml")) {
        return;
    }
    try {
        add_named(Yaml::load(file), stamps);
    } catch (const Error&) {
        // The build will report the error in the job file, which is still watched.
        return;
    }
}

/// The job's texts name pictures and puzzles of their own.
void add_inputs(const fs::path& file, Stamps& stamps) {
    try {
        TextFile text(file, Legacy::Refuse);
        const Job job = read_job(text, {}, [](const auto&... /*recipe*/) {});
        for (const fs::path& input : job.inputs) {
            if (input != job.catalogue) {
                add_file(input, stamps);
            }
        }
    } catch (const Error&) {
        // The build will report the error.
        return;
    }
}

bool any_saved(Stamps& stamps) {
    bool saved = false;
    for (auto& [file, time] : stamps) {
        const fs::file_time_type now = saved_at(file);
        saved = std::exchange(time, now) != now || saved;
    }
    return saved;
}

}  // namespace

void watch(const fs::path& job, const std::function<void()>& rebuild) {
    const auto pause = [] { std::this_thread::sleep_for(std::chrono::milliseconds(150)); };
    while (true) {
        Stamps stamps;
        add_file(job, stamps);
        add_inputs(job, stamps);
        rebuild();
        while (!any_saved(stamps)) {
            pause();
        }
        // An editor may save a file in several steps, so the rebuild waits a moment.
        do {
            pause();
        } while (any_saved(stamps));
    }
}

}  // namespace gridpress
