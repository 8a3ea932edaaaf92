#pragma once

#include "publish/book/book.hpp"

namespace gridpress {

/// Returns the spine by the printer's formula if it has one, or else as the job states it.
Length spine_width(const CoverSpec& cover, const Printer& printer, int pages);

/// Draws the back, the spine and the front on one page. If the job asks for the artist's template
/// or the listing picture, it adds those files to the edition.
Output make_cover(const BookSpec& book, const CoverSpec& cover,
                  const std::vector<Chapter>& chapters, int pages, Edition& edition);

/// Draws the front alone, as the first page of a book for a screen.
Page make_front_cover(const BookSpec& book, const CoverSpec& cover,
                      const std::vector<Chapter>& chapters, Edition& edition);

}  // namespace gridpress
