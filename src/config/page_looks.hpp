#pragma once

#include "config/job.hpp"

namespace gridpress {

/// Reads a job's keys for typesetting, colour and borders into its theme. The job's language, inks
/// and layouts must have been read.
void read_page_looks(const Yaml& root, Job& job);

}  // namespace gridpress
