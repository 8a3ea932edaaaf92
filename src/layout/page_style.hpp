#pragma once

#include <functional>
#include <string>

#include "scene/document.hpp"
#include "scene/margins.hpp"
#include "scene/printer.hpp"
#include "text/typesetter.hpp"

namespace gridpress {

/// What a job says about the edges of its pages.
struct PageEdges {
    Margins margins;
    /// A stated margin leaves no room for a running head or a page number that the book lacks.
    bool has_heads = true;
    bool has_page_numbers = true;
    /// A border lies along the inside of the margins, and all else moves in by its depth.
    Length border_depth;
    std::function<Frame(Size)> draw_border;
};

/// What stands above and below the body of one page. An empty text is left out.
struct PageFurniture {
    std::string head;
    std::string footnote;
    bool is_numbered = false;
    /// The page that the footnote links to, or 0.
    int footnote_page = 0;
    bool has_border = false;
};

/// The margins, running head and page number that a book's pages share.
class PageStyle {
public:
    /// `inside` is the printer's least inside margin. `head_style` is the running head's type.
    PageStyle(Size trim, const Printer& printer, Length inside, TextStyle head_style,
              Length head_rule, const PageEdges& edges = {});

    [[nodiscard]] Size body_size() const {
        return {trim_.width - inside_ - outside_, trim_.height - top_ - bottom_};
    }
    /// Returns a page with its bleed, measured from the trimmed page's top left corner.
    [[nodiscard]] Rect bleed_box(int number) const;
    /// Returns a page at its trimmed size. Odd numbers are on the right.
    [[nodiscard]] Frame compose(Typesetter& type, Frame body, int number,
                                const PageFurniture& furniture) const;

private:
    Size trim_;
    TextStyle head_style_;
    Length head_rule_;
    Length inside_;
    Length outside_;
    Length bleed_;
    Length inside_bleed_;
    /// On a screen, every page is set as a right-hand one.
    bool has_sides_;
    /// The distances from the edge of the page to the running head and to the page number.
    Length head_edge_;
    Length foot_edge_;
    Length top_;
    Length bottom_;
    Length border_depth_;
    std::function<Frame(Size)> draw_border_;
};

/// Lays a trimmed page on the sheet that the printer wants, with bleed and crop marks.
Page on_sheet(Frame page, const Printer& printer, int number);
/// Does the same with bleed on all four sides.
Page on_sheet(Frame page, const Printer& printer, Length bleed);

}  // namespace gridpress
