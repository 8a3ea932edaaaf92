#pragma once

#include <string>

#include "scene/document.hpp"
#include "scene/printer.hpp"
#include "text/typesetter.hpp"

namespace gridpress {

/// The margins, running head and page number that a book's pages share.
class PageStyle {
public:
    /// `inside` is the printer's least inside margin. `furniture` is the running head's type.
    PageStyle(Size trim, const Printer& printer, Length inside, TextStyle furniture,
              Length head_rule);

    [[nodiscard]] Size body_size() const {
        return {trim_.width - inside_ - outside_, trim_.height - top_ - bottom_};
    }
    /// A page at its trimmed size. Odd numbers are on the right. An empty `head` leaves out the
    /// running head.
    [[nodiscard]] Frame dress(Typesetter& type, Frame body, int number, const std::string& head,
                              bool numbered) const;

private:
    Size trim_;
    TextStyle furniture_;
    Length head_rule_;
    Length inside_;
    Length outside_;
    /// From the edge of the page to the running head or the page number.
    Length edge_;
    Length top_;
    Length bottom_;
};

/// Lays a trimmed page on the sheet that the printer wants, with bleed and crop marks.
Page on_sheet(Frame page, const Printer& printer, int number);
/// The same with bleed on all four sides.
Page on_sheet(Frame page, const Printer& printer, Length bleed);

}  // namespace gridpress
