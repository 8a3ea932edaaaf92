#pragma once

#include <filesystem>

#include "core/strings.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

struct Preflight {
    std::string printer;
    int files = 0;
    int pages = 0;
    int grids = 0;
    /// Each starts with its file, and its page if it has one.
    Strings faults;
};

/// Checks a build's folder from its files alone: every record with the verifier, every PDF against
/// the printer's rules, and every grid in a PDF against its record. Messages name files as if they
/// lay in `shown_as`.
Preflight preflight(const std::filesystem::path& folder, const std::filesystem::path& shown_as,
                    int jobs, Reporter& reporter);

/// Throws, with exit code 1 and the first few faults, unless there are none.
void require_passed(const Preflight& result, const std::string& hint);

}  // namespace gridpress
