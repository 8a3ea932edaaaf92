#pragma once

#include "cli/command.hpp"
#include "pipeline/build.hpp"

namespace gridpress {

/// The argument JOB, which may name the folder of job.yaml.
std::filesystem::path job_file_in(const Arguments& arguments);
std::optional<Date> date_in(const Arguments& arguments, const std::string& option);

/// Builds a job and says what came of it.
void build_and_report(TextFile& job_file, const BuildOptions& options, Console& console);

}  // namespace gridpress
