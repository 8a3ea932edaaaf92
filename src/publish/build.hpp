#pragma once

#include <filesystem>

#include "config/job.hpp"
#include "input/text_file.hpp"
#include "publish/proof/preflight.hpp"

namespace gridpress {

struct BuildOptions {
    std::filesystem::path folder;
    Overrides overrides;
    int jobs = 1;
    bool redeal_past = false;
};

struct Built {
    std::string title;
    std::size_t puzzles = 0;
    Strings files;
    Preflight preflight;
};

/// Deals, proves, lays out, writes and preflights. The folder and the catalogue change only when
/// all of that has succeeded.
Built build(TextFile& job_file, const BuildOptions& options, Reporter& reporter);

/// Says what `build` would make, and changes nothing.
std::string plan(TextFile& job_file, const BuildOptions& options, Reporter& reporter);

}  // namespace gridpress
