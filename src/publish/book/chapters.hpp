#pragma once

#include "publish/book/book.hpp"

/// Divides a book's puzzles into chapters, which refer to the sections of `book`.
namespace gridpress {

std::vector<Chapter> chapters_of(const BookSpec& book, const std::vector<NumberedPuzzle>& puzzles);

/// Returns chapters of puzzles that take the same room as those which the sources will give.
std::vector<Chapter> stand_in_chapters(const BookSpec& book, const std::vector<Source>& sources);

/// Gives the chapters' puzzles the numbers from 1 on.
void renumber(std::vector<Chapter>& chapters);

/// Unless the job says, a book is taken to be for children if some of its puzzles are made for
/// them, and none is beyond them.
bool is_for_children(const BookSpec& book, std::span<const Chapter> chapters);

}  // namespace gridpress
