// A newspaper's paperback: a grid that is too large for the page runs off its foot and fore edge.
#include <algorithm>
#include <cmath>

#include "publish/cover/badges.hpp"
#include "publish/cover/design.hpp"
#include "publish/cover/lettering.hpp"
#include "publish/cover/motif.hpp"

namespace gridpress {
namespace {

void draw_front(const Canvas& canvas, Frame& sheet) {
    const Palette& palette = canvas.palette;
    const Rect area = canvas.front_within(9);
    const Align align = canvas.context.theme().headings;
    const Frame imprint = set_imprint(canvas, palette.ground, palette.text, area.width, align);
    const Length gap = canvas.units(3);
    const Frame titles =
        set_titles(canvas, usual_titles(canvas, palette.text, palette.accent, align),
                   {area.width, area.height * 0.42}, area.height - imprint.size.height - gap);
    const Frame words = column_of({titles, imprint}, area.width, gap);
    sheet.place(words, area.corner());

    const Rect edge = canvas.geometry.front_with_bleed();
    const Length top = area.top + words.size.height + canvas.units(6);
    const Length width = edge.right() - area.left;
    const int columns = static_cast<int>(std::round(width / canvas.units(15.5)));
    // The last column and the last row are cut, so that no line falls on the edge of the book.
    const Length cell = width / (columns - 0.01);
    const int rows = static_cast<int>(std::ceil((edge.bottom() - top) / cell));
    const Rect safe = canvas.front_within(0);
    const MotifLook motif{.paper = palette.ground,
                          .lines = palette.text,
                          .digits = palette.text,
                          .tiles = {palette.quiet, palette.tile(), palette.quiet},
                          .box_line = 0.08};
    sheet.place(draw_motif(canvas, motif, cell, columns, rows,
                           {{}, {}, safe.right() - area.left, safe.bottom() - top}),
                {area.left, top});
    add_badge(canvas, sheet, canvas.copy.volume,
              {.fill = palette.text, .diameter = canvas.units(19), .rim = palette.ground},
              {area.right(), top}, between(area, top - canvas.units(4), area.bottom()));
}

}  // namespace

Design tiles_design() {
    return {draw_plain_ground, draw_front};
}

}  // namespace gridpress
