#pragma once

#include "publish/book/book_grid.hpp"
#include "publish/book/matter.hpp"

namespace gridpress {

/// What goes in the areas of a layout, besides puzzles.
struct AreaContents {
    std::vector<const Prose*> texts;
    std::vector<std::shared_ptr<const Picture>> pictures;
    /// Whether an area may hold answers. Otherwise it is left for notes.
    bool has_answers = true;
};

struct AreaPages {
    std::vector<GridPage> pages;
    /// The puzzles whose answers are on none of these pages.
    std::vector<BookGrid> unanswered;
};

/// Divides puzzles into pages of a layout with areas, within the room `body`. An area with nothing
/// to hold gets the rules of the page's puzzles if it is for a text, and else lines for notes.
AreaPages area_pages(std::span<const BookGrid> grids, const Layout& layout,
                     const AreaContents& contents, Size body, GridSetter& setter,
                     const Matter& matter);

}  // namespace gridpress
