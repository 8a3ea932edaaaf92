#pragma once

#include <cstddef>
#include <functional>

namespace gridpress {

/// The number of threads to use when the user names none.
int default_jobs();

/// Calls `work` for each index below `count`, on up to `jobs` threads. If several calls throw,
/// the lowest index wins, so a failure does not depend on the number of threads. The threads
/// share the caller's cancellation.
void in_parallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

}  // namespace gridpress
