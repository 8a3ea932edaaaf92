#pragma once

#include "layout/pagination.hpp"
#include "publish/book/book_content.hpp"

namespace gridpress {

/// Returns how many pages a book's content takes, before any are added to fill it up.
int pages_needed(const BookSpec& book, Edition& edition, const std::vector<Chapter>& chapters,
                 const BookRoom& room = {});
/// Returns how each section's puzzles take up their pages.
std::vector<PageUse> page_use(const BookSpec& book, Edition& edition,
                              const std::vector<Chapter>& chapters);

/// A book that has been laid out within its printer's limits. No grid is drawn, and the edition is
/// not changed, until a page is asked for. The arguments must outlive it.
class Interior {
public:
    /// Throws an Error that says what would do if the book cannot be laid out or bound.
    Interior(const BookSpec& book, Edition& edition, const std::vector<Chapter>& chapters);

    [[nodiscard]] int page_count() const { return pages_->page_count(); }
    [[nodiscard]] const Pagination& pagination() const { return *pages_; }
    /// Pages count from 1, and may be drawn in any order.
    [[nodiscard]] Page draw_page(int number) const;
    [[nodiscard]] std::vector<Page> draw() const;

    /// Tells of the pages that are blank, and of the notes pages that were added to fill it up.
    void report_padding(Reporter& reporter) const;

    /// Tells of any first moves and hints that were left out for want of room.
    void report_omissions(Reporter& reporter) const;

private:
    /// Lays the book out at `fullness_`.
    void arrange(const std::vector<Chapter>& chapters);
    /// Returns whether the book can be made at `fullness_`, and if so leaves it laid out.
    bool fits(const std::vector<Chapter>& chapters);
    /// Returns how many puzzles the last section has on a page.
    int lay_out(const std::vector<Chapter>& chapters, Length inside_margin);
    void check_page_count(int puzzles_a_page) const;
    void check_inside_margin() const;
    [[nodiscard]] std::string reason_for_padding() const;

    const BookSpec& book_;
    Edition& edition_;
    std::optional<Pagination> pages_;
    int added_notes_ = 0;
    bool is_spread_out_ = false;
    Fullness fullness_ = Fullness::Brief;
    /// If the book is too long, there is a shorter form to try.
    bool may_shorten_ = false;
    int puzzles_a_page_ = 1;
};

}  // namespace gridpress
