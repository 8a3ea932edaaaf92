#pragma once

#include "config/job.hpp"

/// Reads the pages that a publisher adds to a book.
namespace gridpress {

/// Whether an entry of `sections` is a page, and not puzzles.
bool is_own_page(const Yaml& entry);
OwnPage read_own_page(const Yaml& entry, Job& job);
/// Reads the list under `key`, which may be missing.
std::vector<OwnPage> read_own_pages(const Yaml& root, std::string_view key, Job& job);

/// Returns the heading that a text starts with, or nothing if it starts otherwise.
std::string heading_of(const Prose& text);

/// Reads `side`, which may be missing.
PageSide side_in(const Yaml& map);
/// Reads `text`, and refuses it if there is nothing to print.
Prose required_prose(const Yaml& map, Job& job);

/// Reads numbers and ranges, in a list or with commas between them. Each comes with its item, at
/// which an error can be reported.
std::vector<std::pair<const Yaml*, Range<int>>> ranges_in(const Yaml& value);

}  // namespace gridpress
