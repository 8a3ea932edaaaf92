// For an office printer: bare paper, with the colour kept for the words and the grid.
#include "publish/cover/badges.hpp"
#include "publish/cover/design.hpp"
#include "publish/cover/lettering.hpp"
#include "publish/cover/motif.hpp"

namespace gridpress {
namespace {

Ink ink_of(const Canvas& canvas) {
    return legible_on(Ink::white(), canvas.palette.ground, 4.5);
}

BackLook draw_ground(const Canvas& canvas, Frame& /*sheet*/) {
    return {canvas.back_above_barcode(10),   canvas.palette.deep, ink_of(canvas),
            canvas.context.theme().headings, Ink::white(),        Ink::white()};
}

void draw_front(const Canvas& canvas, Frame& sheet) {
    const Ink ink = ink_of(canvas);
    const Rect area = canvas.front_within(11);
    const Align align = canvas.context.theme().headings;
    const Frame imprint = set_imprint(canvas, Ink::white(), ink, area.width, align);
    const Length foot = area.bottom() - imprint.size.height;
    sheet.place(imprint, {area.left, foot});

    const Length gap = canvas.units(6);
    const Frame titles = set_titles(canvas, usual_titles(canvas, ink, ink, align),
                                    {area.width, area.height * 0.4}, foot - area.top - gap);
    sheet.place(titles, area.corner());

    const Rect room = between(area, area.top + titles.size.height + gap, foot - gap);
    const Ink tint = Ink::white().towards(canvas.palette.ground, 0.18);
    const MotifLook motif{
        .lines = ink, .digits = ink, .tiles = {tint, ink, tint, tint}, .box_line = 0.05};
    const Rect grid = place_in(sheet, draw_showpiece(canvas, motif, room.size()), room, align);
    add_badge(canvas, sheet, canvas.copy.volume,
              {.fill = ink, .diameter = canvas.units(16), .rim = Ink::white()},
              {grid.right(), grid.bottom()}, room.grown(canvas.units(2)));
}

}  // namespace

Design paper_design() {
    return {draw_ground, draw_front};
}

}  // namespace gridpress
