#pragma once

#include <filesystem>
#include <memory>

#include "workbench/call.hpp"

namespace gridpress::workbench {

struct State;

/// Answers the page's calls for one folder. It may be used from several threads.
class Workbench {
public:
    /// `jobs` is how many threads a build or a preview may use.
    Workbench(const std::filesystem::path& folder, int jobs);
    ~Workbench();
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    /// A call that changes or computes anything must be posted. A fault comes back as a reply.
    Reply answer(const std::string& name, bool is_posted, const Call& call);
    /// Cancels the previews and builds that are running, and any that start later.
    void stop();

private:
    std::unique_ptr<State> state_;
};

}  // namespace gridpress::workbench
