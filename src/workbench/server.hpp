#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace gridpress::workbench {

constexpr const char* kLoopback = "127.0.0.1";

struct ServerOptions {
    std::filesystem::path folder;
    std::string address = kLoopback;
    /// 0 takes a free one. Without a port it takes the usual one, if that is free.
    std::optional<int> port;
    int jobs = 1;
};

/// Confines this process to a folder, and serves it until the page asks it to stop. `announce` is
/// given the link to open, once that works.
void serve(const ServerOptions& options, const std::function<void(const std::string&)>& announce);

}  // namespace gridpress::workbench
