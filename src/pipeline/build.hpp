#pragma once

#include "output/staging.hpp"
#include "pipeline/stages.hpp"

namespace gridpress {

struct Built {
    std::string title;
    std::size_t puzzles = 0;
    FolderChange change;
    /// The written files that replace a panel which may have gone out already.
    Strings send_again;
    Preflight preflight;
};

/// `out` beside job.yaml, and NAME-out beside NAME.yaml.
std::filesystem::path usual_output_folder(const std::filesystem::path& job);

/// Runs every stage, and commits. The folder and the catalogue change only when all of that has
/// succeeded. `approve` is shown the puzzles, and may stop the build by throwing.
Built build(TextFile& job_file, const BuildOptions& options, Reporter& reporter,
            const std::function<void(const Generated&)>& approve = {});

/// Says what `build` would make, and changes nothing.
std::string plan(TextFile& job_file, const BuildOptions& options, Reporter& reporter);

}  // namespace gridpress
