#pragma once

#include <string>

#include "config/job.hpp"

namespace gridpress {

struct RenderOptions {
    FileFormat format = FileFormat::Png;
    /// Of the whole artwork, edge clues included.
    Length width;
    std::optional<int> dpi;
    bool answer = false;
    std::string theme = "modern";
    std::string printer = "office";
    /// For a web page.
    std::string language = "en";
};

/// One solved puzzle, or its answer, as the bytes of a file. The verifier confirms it first.
std::string render(const Puzzle& puzzle, const RenderOptions& options);

}  // namespace gridpress
