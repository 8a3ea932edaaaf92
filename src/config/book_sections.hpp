#pragma once

#include "config/job.hpp"

namespace gridpress {

/// Reads a book's `sections` into its sections of puzzles and the pages that stand among them.
/// The book's `filling` must have been read.
void read_book_sections(const Yaml& root, BookSpec& book, Job& job);

}  // namespace gridpress
