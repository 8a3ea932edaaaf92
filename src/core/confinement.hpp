#pragma once

#include <filesystem>

/// The workbench runs jobs that come from a browser, so it holds them to one folder. All code that
/// opens a path which a user has named asks here first. A process that is not confined may use any.
namespace gridpress {

/// From now on, files must lie in `folder`. Those in `shipped` may be read too. Call it before any
/// work is started.
void confine_to(const std::filesystem::path& folder, const std::filesystem::path& shipped);

/// Whether a path, with its links followed, lies in the folder. It need not exist.
bool may_write(const std::filesystem::path& path);

/// Each returns its argument, or throws an Error.
const std::filesystem::path& readable(const std::filesystem::path& path);
const std::filesystem::path& writable(const std::filesystem::path& path);

}  // namespace gridpress
