#pragma once

#include "publish/book/book_grid.hpp"

/// Divides puzzles or answers into pages of equal slots, within the room `body`. Without a layout,
/// each function takes the one that suits the grids.
namespace gridpress {

std::vector<GridPage> puzzle_pages(std::span<const BookGrid> grids,
                                   const std::optional<Layout>& layout, Size body,
                                   GridSetter& setter);

/// Without a layout, chapters whose answers need more room get pages of their own.
std::vector<GridPage> answer_pages(std::span<const BookGrid> grids,
                                   const std::optional<Layout>& layout, Size body,
                                   GridSetter& setter);

}  // namespace gridpress
