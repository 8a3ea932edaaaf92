#pragma once

#include <functional>

#include "content/block.hpp"
#include "scene/document.hpp"

namespace gridpress::content {

/// A stretch of a book that starts on a new page, such as the title page or a section's puzzles.
struct Division {
    Block body;
    /// A blank page is put before it where that is needed to reach this side.
    PageSide side = PageSide::Either;
    /// The running heads. An empty one is left out.
    std::string left_head;
    std::string right_head;
    /// A page that opens with its own heading needs no running head.
    bool has_head_on_first_page = false;
    bool has_page_numbers = false;
    /// It is an error if the body runs on to a second page.
    bool is_one_page = false;
    std::string bookmark;
    /// Returns a line for the foot of its pages, beside the page number. It may be null.
    std::function<std::string(const PageNumbers&)> footnote;
    /// Returns artwork that covers a whole page. It is given the page with its bleed, measured from
    /// the trimmed page's top left corner. It may be null.
    std::function<Frame(const Rect&)> background;
    /// The anchor that the footnote links to, if it is a link.
    std::string footnote_target;
};

}  // namespace gridpress::content
