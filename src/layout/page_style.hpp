#pragma once

#include <string>

#include "scene/document.hpp"
#include "scene/printer.hpp"
#include "text/typesetter.hpp"

namespace gridpress {

/// The margins, running head and page number that a book's pages share.
class PageStyle {
public:
    /// `inside` is the printer's least inside margin. `head_style` is the running head's type.
    PageStyle(Size trim, const Printer& printer, Length inside, TextStyle head_style,
              Length head_rule);

    [[nodiscard]] Size body_size() const {
        return {trim_.width - inside_ - outside_, trim_.height - top_ - bottom_};
    }
    /// Returns a page at its trimmed size. Odd numbers are on the right. An empty `head` leaves
    /// out the running head.
    [[nodiscard]] Frame compose(Typesetter& type, Frame body, int number, const std::string& head,
                                bool numbered) const;

private:
    Size trim_;
    TextStyle head_style_;
    Length head_rule_;
    Length inside_;
    Length outside_;
    /// The distance from the edge of the page to the running head or the page number.
    Length edge_;
    Length top_;
    Length bottom_;
};

/// Lays a trimmed page on the sheet that the printer wants, with bleed and crop marks.
Page on_sheet(Frame page, const Printer& printer, int number);
/// Does the same with bleed on all four sides.
Page on_sheet(Frame page, const Printer& printer, Length bleed);

}  // namespace gridpress
