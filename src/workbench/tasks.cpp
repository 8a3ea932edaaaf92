#include "workbench/tasks.hpp"

#include <algorithm>

namespace gridpress::workbench {

void Task::progress(const std::string& stage, std::size_t done, std::size_t total) {
    const std::scoped_lock lock(guard_);
    progress_ = {stage, done, total};
}

void Task::report(const Diagnostic& diagnostic) {
    const std::scoped_lock lock(guard_);
    diagnostics_.push_back(diagnostic);
}

Progress Task::progress_so_far() const {
    const std::scoped_lock lock(guard_);
    return progress_;
}

std::vector<Diagnostic> Task::diagnostics() const {
    const std::scoped_lock lock(guard_);
    return diagnostics_;
}

std::shared_ptr<Task> Tasks::start(const std::string& name) {
    const std::scoped_lock lock(guard_);
    std::erase_if(running_, [](const auto& entry) { return entry.second.expired(); });
    for (const auto& [its_name, running] : running_) {
        if (const auto older = running.lock(); older && !name.empty() && its_name == name) {
            older->stop();
        }
    }
    auto task = std::make_shared<Task>();
    if (is_stopped_) {
        task->stop();
    }
    running_.emplace_back(name, task);
    return task;
}

std::shared_ptr<Task> Tasks::find(const std::string& name) {
    const std::scoped_lock lock(guard_);
    const auto is_named = [&](const auto& entry) { return !name.empty() && entry.first == name; };
    const auto newest = std::find_if(running_.rbegin(), running_.rend(), is_named);
    return newest == running_.rend() ? nullptr : newest->second.lock();
}

void Tasks::stop_all() {
    const std::scoped_lock lock(guard_);
    is_stopped_ = true;
    for (const auto& entry : running_) {
        if (const std::shared_ptr<Task> task = entry.second.lock()) {
            task->stop();
        }
    }
}

}  // namespace gridpress::workbench
