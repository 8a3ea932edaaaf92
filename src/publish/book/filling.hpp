#pragma once

#include <functional>

#include "publish/book/book.hpp"

namespace gridpress {

/// Raises the counts of the sections that fill a book, as far as every edition with exact `pages`
/// has room. A locked book keeps the counts that it has. Nothing is entered in the record.
void fill_with_puzzles(std::vector<Source>& sources, Destinations& destinations,
                       PuzzleProvider& provider);

/// Returns the largest number up to `limit` of which `holds` is true, or 0 if there is none. It
/// must be true of all numbers below that one. Small numbers are tried first, as they cost less.
int most_that_holds(int limit, const std::function<bool(int)>& holds);

}  // namespace gridpress
