#pragma once

#include "cli/console.hpp"
#include "publish/build.hpp"

namespace gridpress {

/// Builds a job and says what came of it.
void build_and_report(TextFile& job_file, const BuildOptions& options, Console& console);

}  // namespace gridpress
