#pragma once

#include <map>
#include <string>
#include <string_view>

namespace gridpress::workbench {

/// The most that one request may bring, and so the limit of an upload.
constexpr std::size_t kMostUploadBytes = 100U << 20U;
constexpr std::size_t kMostJobBytes = 1U << 20U;

/// Throws an Error for a job that is longer than the limit.
void require_job_size(std::string_view job);

/// One request of the page, without its HTTP.
struct Call {
    std::map<std::string, std::string> values;
    std::string_view body;

    /// Empty if the request lacks it.
    [[nodiscard]] std::string text(const std::string& name) const;
    /// Throws an Error unless it is a number within the limits.
    [[nodiscard]] int whole(const std::string& name, int least, int most) const;
    [[nodiscard]] bool flag(const std::string& name) const { return text(name) == "true"; }
};

struct Reply {
    int status = 200;
    std::string type;
    std::string body;
    /// Empty unless the reply is a file for the user.
    std::string file_name;
    bool is_download = false;
};

}  // namespace gridpress::workbench
