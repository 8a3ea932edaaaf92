#pragma once

#include <filesystem>

#include "core/strings.hpp"
#include "output/file_store.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

struct Preflight {
    std::string printer;
    int files = 0;
    int pages = 0;
    int grids = 0;
    /// Each starts with its file, and its page if it has one.
    Strings faults;

    void add(const Preflight& other);
};

/// Checks a build's folder from its files alone: every record with the verifier, every PDF against
/// the printer's rules, every grid in a PDF against its record, every other file against its hash,
/// and a daily's chain of solutions. It takes in the folders of editions and weeks, and what
/// earlier builds left.
Preflight preflight(const std::filesystem::path& folder, int jobs, Reporter& reporter);

/// The same for one subfolder of files that are still to be published in `folder`. Earlier builds'
/// files are taken to be as the manifest says.
Preflight preflight_new_files(const FileSource& files, const std::string& subfolder,
                              const std::filesystem::path& folder, int jobs, Reporter& reporter);

/// Throws, with exit code 1 and the first few faults, unless there are none.
void require_passed(const Preflight& result, const std::string& hint);

}  // namespace gridpress
