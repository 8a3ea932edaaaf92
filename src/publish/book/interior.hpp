#pragma once

#include "layout/pagination.hpp"
#include "publish/book/book.hpp"

namespace gridpress {

/// A book that has been laid out within its printer's limits. No grid is drawn, and the edition is
/// not changed, until a page is asked for. The arguments must outlive it.
class Interior {
public:
    /// Throws an Error that says what would do if the book cannot be laid out or bound.
    Interior(const BookSpec& book, Edition& edition, const std::vector<Chapter>& chapters);

    [[nodiscard]] int page_count() const { return pages_->page_count(); }
    /// Pages count from 1, and may be drawn in any order.
    [[nodiscard]] Page draw_page(int number) const;
    [[nodiscard]] std::vector<Page> draw() const;

private:
    void add_blank_pages();
    void check_page_count(int puzzles_a_page) const;

    const BookSpec& book_;
    Edition& edition_;
    std::optional<Pagination> pages_;
};

}  // namespace gridpress
