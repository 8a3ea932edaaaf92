#pragma once

#include <filesystem>

#include "config/job.hpp"
#include "input/text_file.hpp"
#include "output/staging.hpp"
#include "publish/proof/preflight.hpp"

namespace gridpress {

struct BuildOptions {
    std::filesystem::path folder;
    Overrides overrides;
    int jobs = 1;
    bool redeal_past = false;
    bool renumber = false;
    /// The one pupil whose sheet is wanted; empty for all.
    std::string only;
    /// An earlier class set in the folder is set aside even if the new one is the same.
    bool sets_earlier_aside = false;
};

struct Built {
    std::string title;
    std::size_t puzzles = 0;
    FolderChange change;
    /// The written files that replace a panel which may have gone out already.
    Strings send_again;
    Preflight preflight;
};

/// Deals, proves, lays out, writes and preflights. The folder and the catalogue change only when
/// all of that has succeeded.
Built build(TextFile& job_file, const BuildOptions& options, Reporter& reporter);

/// Says what `build` would make, and changes nothing.
std::string plan(TextFile& job_file, const BuildOptions& options, Reporter& reporter);

/// By the machine's own time zone.
Date local_today();

}  // namespace gridpress
