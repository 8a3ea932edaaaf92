// For the news-stand: a masthead, a strap, cover lines that count the contents, and a bright grid.
#include <algorithm>

#include "publish/cover/badges.hpp"
#include "publish/cover/design.hpp"
#include "publish/cover/lettering.hpp"
#include "publish/cover/motif.hpp"

namespace gridpress {
namespace {

const Ink& near_black() {
    static const Ink ink = colour_of(0x15171c);
    return ink;
}

/// Returns an empty frame if the lines cannot all be shown, since a part of them would mislead.
Frame set_cover_lines(const Canvas& canvas, const Ink& ground, Size room) {
    const std::vector<NumberedPhrase>& contents = canvas.copy.contents;
    const Ink number = legible_on(ground, canvas.palette.ground, 3);
    for (int percent = 100; percent >= 55 && contents.size() > 1; percent -= 5) {
        const Length unit = canvas.units(percent / 100.0);
        std::vector<Frame> lines;
        for (const NumberedPhrase& entry : contents) {
            const auto words = [&](const std::string& text, const TextStyle& style) {
                return set_words(canvas.context, text, style, room.width, Align::Left);
            };
            lines.push_back(
                column_of({words(entry.number, {Face::Heading, unit * 13, number}),
                           words(entry.after, {Face::Label, unit * 4.6, text_on(ground)})},
                          room.width, unit * -1.6));
        }
        Frame column = column_of(lines, room.width, unit * 3.6);
        if (column.size.height <= room.height) {
            return column;
        }
    }
    return {};
}

BackLook draw_ground(const Canvas& canvas, Frame& sheet) {
    BackLook look = draw_plain_ground(canvas, sheet);
    look.area = canvas.back_above_barcode(9);
    return look;
}

void draw_front(const Canvas& canvas, Frame& sheet) {
    const Palette& palette = canvas.palette;
    const Rect area = canvas.front_within(6);
    // The panels start clear of the fold, which never falls exactly where it should.
    Rect front = canvas.geometry.front_with_bleed();
    front.left += canvas.units(2);
    const Frame imprint =
        set_imprint(canvas, palette.ground, palette.text, area.width, Align::Left);
    const Length foot = area.bottom() - imprint.size.height - canvas.units(3.5);
    sheet.place(imprint, {area.left, area.bottom() - imprint.size.height});

    TitlesLook look = usual_titles(canvas, palette.text, palette.accent, Align::Left);
    look.title.largest = canvas.units(34);
    look.line.clear();
    const Frame titles = set_titles(canvas, look, {area.width, area.height * 0.36},
                                    foot - area.top - canvas.units(30));
    sheet.place(titles, area.corner());

    const Length masthead = area.top + titles.size.height + canvas.units(4);
    const Frame line =
        set_words(canvas.context, canvas.copy.line, {Face::Label, canvas.units(5.2), Ink::white()},
                  area.width, Align::Left);
    const Rect strap = between(front, masthead, masthead + line.size.height + canvas.units(3.6));
    const Ink ground =
        contrast_of(palette.bright, palette.ground) < 1.3 ? Ink::white() : palette.bright;
    sheet.add(Block{between(front, strap.top, foot), ground});
    sheet.add(Block{strap, near_black()});
    place_in(sheet, line, between(area, strap.top + canvas.units(0.5), strap.bottom()));

    Rect room = between(area, strap.bottom() + canvas.units(5), foot - canvas.units(5));
    const Length column = std::max(room.width * 0.23, canvas.context.least().type * 6);
    const Frame lines = set_cover_lines(canvas, ground, {column, room.height});
    if (lines.size.height > Length()) {
        place_in(sheet, lines, room, Align::Left);
        room.left += column + canvas.units(2);
        room.width -= column + canvas.units(2);
    }
    const MotifLook motif{.lines = near_black(),
                          .digits = near_black(),
                          .boxes = {colour_of(0x8fdcf7), Ink::white(), colour_of(0xffb9cf),
                                    Ink::white(), colour_of(0xb9ea8c), Ink::white()},
                          .box_line = 0.1};
    const Rect grid = place_in(sheet, draw_showpiece(canvas, motif, room.size()), room);
    add_badge(canvas, sheet, canvas.copy.volume,
              {.fill = near_black(), .diameter = canvas.units(19), .rim = Ink::white()},
              {grid.right(), grid.bottom()}, between(area, strap.bottom(), foot - canvas.units(1)));
}

}  // namespace

Design magazine_design() {
    return {draw_ground, draw_front};
}

}  // namespace gridpress
