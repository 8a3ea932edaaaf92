#pragma once

#include "publish/book/book_grid.hpp"
#include "publish/book/matter.hpp"

/// The words that stand above and below a page of grids.
namespace gridpress {

/// Returns the running head of a page that holds puzzles of these chapters.
std::string head_for(const std::vector<ChapterTitle>& titles);
/// Returns the one title of such a page, for its banner.
ChapterTitle joint_title(const std::vector<ChapterTitle>& titles, const Wording& wording);

/// Returns "Answers 1–6" for a page of the key.
std::string answers_head(std::span<const BookGrid> grids, const Wording& wording);
/// Returns the line that says where the answers of some puzzles are.
std::string answers_footnote(const std::vector<int>& numbers, const content::PageNumbers& pages,
                             const Wording& wording);

}  // namespace gridpress
