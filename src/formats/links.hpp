#pragma once

#include "formats/reading.hpp"

/// These functions handle web links in a text file. No link is ever fetched.
namespace gridpress {

bool has_link(std::string_view line);

struct LinkedLine {
    std::optional<FoundPuzzle> found;
    /// The line without its links.
    std::string rest;
};

/// The puzzle that a link in the line holds. Throws an Error if the link is damaged, or if there
/// are two.
LinkedLine read_links(std::string_view line, const ReadOptions& options);

/// For a line with no puzzle: the line without the links that only say where a file came from.
/// Throws for any other link, as that may stand for a puzzle.
std::string without_credit_links(std::string_view line);

}  // namespace gridpress
