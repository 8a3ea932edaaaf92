#pragma once

#include <filesystem>
#include <functional>

namespace gridpress {

/// Calls `rebuild` now, and again whenever the job or a file that it names is saved. It returns
/// only by an exception from `rebuild`.
[[noreturn]] void watch(const std::filesystem::path& job, const std::function<void()>& rebuild);

}  // namespace gridpress
