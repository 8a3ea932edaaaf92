#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "publish/reporter.hpp"

namespace gridpress::workbench {

struct Progress {
    std::string stage;
    std::size_t done = 0;
    std::size_t total = 0;
};

/// Work that one request does, and that others may watch or stop.
class Task : public Reporter {
public:
    void progress(const std::string& stage, std::size_t done, std::size_t total) override;
    void report(const Diagnostic& diagnostic) override;
    [[nodiscard]] std::stop_token stop_token() const override { return stop_.get_token(); }

    void stop() { stop_.request_stop(); }
    [[nodiscard]] Progress progress_so_far() const;
    [[nodiscard]] std::vector<Diagnostic> diagnostics() const;

private:
    mutable std::mutex guard_;
    std::stop_source stop_;
    Progress progress_;
    std::vector<Diagnostic> diagnostics_;
};

/// The tasks that are running, by the names that the page gives them.
class Tasks {
public:
    /// Stops any older task of this name, unless the name is empty. The new one runs for as long as
    /// its pointer is held.
    std::shared_ptr<Task> start(const std::string& name);
    /// Null unless it is running.
    std::shared_ptr<Task> find(const std::string& name);
    /// Stops every task, and any that is started later.
    void stop_all();

private:
    std::mutex guard_;
    /// Of the tasks with one name, the newest is the last.
    std::vector<std::pair<std::string, std::weak_ptr<Task>>> running_;
    bool is_stopped_ = false;
};

}  // namespace gridpress::workbench
