// A bookshop paperback: a double border, centred titles, and a grid of tiles.
#include "art/shapes.hpp"
#include "publish/cover/badges.hpp"
#include "publish/cover/design.hpp"
#include "publish/cover/lettering.hpp"
#include "publish/cover/motif.hpp"

namespace gridpress {
namespace {

void add_border(const Canvas& canvas, const Rect& edge, Frame& sheet) {
    const Ink ink = canvas.palette.accent;
    const Rect inner = edge.grown(-canvas.units(1.1));
    sheet.add(outlined(rounded_box(edge, pt(0.5)), canvas.context.weight(canvas.units(0.45)), ink));
    sheet.add(
        outlined(rounded_box(inner, pt(0.5)), canvas.context.weight(canvas.units(0.12)), ink));
    for (const Length x : {inner.left, inner.right()}) {
        for (const Length y : {inner.top, inner.bottom()}) {
            const Rect corner = Rect{x, y, {}, {}}.grown(canvas.units(1.1));
            sheet.add(Block{corner, ink});
            sheet.add(Block{corner.grown(-canvas.units(0.6)), canvas.palette.ground});
        }
    }
}

BackLook draw_ground(const Canvas& canvas, Frame& sheet) {
    BackLook look = draw_plain_ground(canvas, sheet);
    look.align = canvas.context.theme().headings;
    return look;
}

void draw_front(const Canvas& canvas, Frame& sheet) {
    const Palette& palette = canvas.palette;
    const Rect area = canvas.front_within(11.5);
    add_border(canvas, area.grown(canvas.units(5.5)), sheet);

    const Align align = canvas.context.theme().headings;
    const Frame imprint = set_imprint(canvas, palette.ground, palette.text, area.width, align);
    const Length foot = area.bottom() - imprint.size.height;
    sheet.place(imprint, {area.left, foot});

    TitlesLook look = usual_titles(canvas, palette.text, palette.accent, align);
    look.subtitle_face = align == Align::Centre ? Face::Italic : Face::Label;
    const Length top = area.top + canvas.units(2);
    const Length gap = canvas.units(5);
    const Frame titles =
        set_titles(canvas, look, {area.width, area.height * 0.44}, foot - top - gap);
    sheet.place(titles, {area.left, top});

    const Rect room = between(area, top + titles.size.height + gap, foot - gap);
    const MotifLook motif{.paper = palette.ground,
                          .lines = palette.text,
                          .digits = palette.text,
                          .tiles = {palette.quiet, palette.tile(), palette.quiet, palette.quiet},
                          .box_line = 0.06};
    const Rect grid = place_in(sheet, draw_showpiece(canvas, motif, room.size()), room, align);
    add_badge(canvas, sheet, canvas.copy.volume,
              {.fill = palette.accent, .diameter = canvas.units(16), .rim = palette.ground},
              {grid.right(), grid.bottom()}, room.grown(canvas.units(2)));
}

}  // namespace

Design framed_design() {
    return {draw_ground, draw_front};
}

}  // namespace gridpress
