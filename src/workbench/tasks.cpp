#include "workbench/tasks.hpp"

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
    if (const std::shared_ptr<Task> older = running_[name].lock()) {
        older->stop();
    }
    auto task = std::make_shared<Task>();
    running_[name] = task;
    return task;
}

std::shared_ptr<Task> Tasks::find(const std::string& name) {
    const std::scoped_lock lock(guard_);
    const auto task = running_.find(name);
    return task == running_.end() ? nullptr : task->second.lock();
}

}  // namespace gridpress::workbench
