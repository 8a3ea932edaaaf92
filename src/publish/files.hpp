#pragma once

#include "output/staging.hpp"
#include "publish/edition.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

constexpr const char* kManifestFile = "manifest.json";
constexpr const char* kRecordsFile = "puzzles.jsonl";

/// What the manifest calls each part.
const Strings& part_names();

/// One page in a format that holds one, or all pages as a PDF.
std::string encode(FileFormat format, const Document& document, std::size_t page,
                   const Printer& printer, int dpi, Moment moment);

/// Writes all of an edition's files, the records and the manifest last. Returns the manifest.
Manifest write_edition(const Edition& edition, const Staging& staging, int jobs,
                       Reporter& reporter);

}  // namespace gridpress
