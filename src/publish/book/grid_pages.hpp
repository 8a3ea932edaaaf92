#pragma once

#include "content/block.hpp"
#include "publish/book/book.hpp"
#include "publish/book/typography.hpp"

namespace gridpress {

/// One page of a book's puzzles or answers.
struct GridPage {
    content::Slots slots;
    int first_number = 0;
    int last_number = 0;
};

/// What all the grids of one run of pages share.
struct GridPageStyle {
    Role role = Role::Puzzle;
    BookParts parts;
    TypeScale scale;
    Size body;
};

/// Divides the chapters' puzzles, or their answers, into pages of `layout`, or without one of the
/// layout that suits them. The pages refer to the chapters and the edition until they are drawn.
std::vector<GridPage> grid_pages(std::span<const Chapter> chapters,
                                 const std::optional<Layout>& layout, const GridPageStyle& style,
                                 Edition& edition);

}  // namespace gridpress
