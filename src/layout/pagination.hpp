#pragma once

#include "content/division.hpp"
#include "layout/box.hpp"
#include "layout/page_style.hpp"

namespace gridpress {

/// A book's divisions, laid out on numbered pages. Any page can be drawn without the others.
/// Pages count from 1.
class Pagination {
public:
    /// The typesetter must outlive it. Throws an Error that names any block that does not fit.
    Pagination(Typesetter& type, const PageStyle& style,
               const std::vector<content::Division>& divisions);

    void add_blank_page() { pages_.emplace_back(); }

    [[nodiscard]] int page_count() const { return static_cast<int>(pages_.size()); }
    [[nodiscard]] bool is_blank(int number) const { return !pages_.at(number - 1).body; }
    [[nodiscard]] const std::string& bookmark(int number) const {
        return pages_.at(number - 1).bookmark;
    }
    [[nodiscard]] const content::PageNumbers& anchors() const { return anchors_; }
    /// Returns the page at its trimmed size, with its running head and number.
    [[nodiscard]] Frame draw_page(int number) const;

private:
    struct PlannedPage {
        std::optional<Box> body;
        std::string head;
        bool is_numbered = false;
        std::string bookmark;
        decltype(content::Division::footnote) footnote;
        decltype(content::Division::background) background;
        std::string footnote_target;
    };

    void add(const content::Division& division);
    [[nodiscard]] bool next_is_right() const { return page_count() % 2 == 0; }

    Typesetter& type_;
    PageStyle style_;
    std::vector<PlannedPage> pages_;
    content::PageNumbers anchors_;
};

}  // namespace gridpress
