#pragma once

#include "output/file_store.hpp"
#include "publish/edition.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

constexpr const char* kManifestFile = "manifest.json";
constexpr const char* kRecordsFile = "puzzles.jsonl";

/// What the manifest calls each part.
const Strings& part_names();

/// One page in a format that holds one, or all pages as a PDF. Without `dpi`, a bitmap has the
/// resolution that is usual for its format.
std::string encode(FileFormat format, const Document& document, std::size_t page,
                   const Printer& printer, std::optional<int> dpi, Moment moment);

/// Writes all of an edition's files but its manifest, which it returns, to a subfolder of a store.
Manifest write_edition(const Edition& edition, FileStore& files, const std::string& subfolder,
                       int jobs, Reporter& reporter);

/// The name of a subfolder's file, from the output folder. The subfolder may be empty.
std::string within(const std::string& subfolder, const std::string& name);

}  // namespace gridpress
