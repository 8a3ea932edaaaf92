#pragma once

#include "content/division.hpp"
#include "publish/book/book.hpp"

namespace gridpress {

struct BookContent {
    std::vector<content::Division> divisions;
    /// How many the last section has on a page, for advice on how many to add or remove.
    int puzzles_a_page = 1;
};

/// Returns all that is between a book's covers, in order, for pages whose text area is `body`.
BookContent book_content(const BookSpec& book, const std::vector<Chapter>& chapters, Size body,
                         Edition& edition);

}  // namespace gridpress
