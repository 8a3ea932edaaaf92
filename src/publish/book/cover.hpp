#pragma once

#include "publish/book/book.hpp"

namespace gridpress {

/// By the printer's formula where it has one, else as the job states it.
Length spine_width(const CoverSpec& cover, const Printer& printer, int pages);

/// The space on the back that the printer's barcode takes, from the back's top left corner.
Rect barcode_space(Size page, const Printer& printer);

/// Back, spine and front on one page.
Output make_cover(const BookSpec& book, const CoverSpec& cover,
                  const std::vector<Chapter>& chapters, int pages, Edition& edition);

}  // namespace gridpress
