// A publisher's classic: old-style type on cream, over a pattern that a solved grid has laid out.
#include <algorithm>
#include <array>
#include <cmath>

#include "art/shapes.hpp"
#include "publish/cover/badges.hpp"
#include "publish/cover/design.hpp"
#include "publish/cover/lettering.hpp"
#include "publish/cover/motif.hpp"
#include "publish/cover/ornaments.hpp"

namespace gridpress {
namespace {

const Ink& cream() {
    static const Ink ink = colour_of(0xf6efdf);
    return ink;
}

/// Each digit has a tile of its own, so no row or column of the pattern repeats one.
void add_tile(const Palette& palette, int digit, const Rect& cell, Frame& sheet) {
    const Ink middle =
        palette.ground.towards(is_dark(palette.ground) ? cream() : palette.deep, 0.4);
    const std::array<Point, 4> corners{Point{cell.left, cell.bottom()}, cell.corner(),
                                       Point{cell.right(), cell.top},
                                       Point{cell.right(), cell.bottom()}};
    const std::array inks{palette.bright, middle, palette.deep};
    const Ink& ink = inks.at(digit % inks.size());
    if (digit == 9) {
        sheet.add(filled(circle(cell.centre(), cell.width * 0.36), ink));
    } else if (digit <= 6) {
        sheet.add(filled(sector(corners.at(digit % 4), cell.width, digit % 4 * 0.25), ink));
    } else {
        const double turns = digit == 7 ? 0.125 : -0.125;
        const Point stalk = digit == 7 ? corners[0] : corners[3];
        sheet.add(filled(leaf(stalk, cell.width * std::sqrt(2.0), turns), ink));
    }
}

void add_pattern(const Canvas& canvas, const Rect& area, Frame& sheet) {
    const Motif& motif = canvas.copy.motif;
    const Length visible = area.width - canvas.geometry.bleed;
    const int columns = static_cast<int>(std::round(visible / canvas.units(15)));
    const Length side = visible / columns;
    const Rect safe = canvas.front_within(0);
    for (int row = 0; area.top + side * row < area.bottom(); ++row) {
        for (int column = 0; area.left + side * column < area.right(); ++column) {
            const Rect cell{area.left + side * column, area.top + side * row, side, side};
            const int index = row % motif.size * motif.size + column % motif.size;
            const int digit = motif.solution[index];
            if (motif.givens[index] == 0 || !safe.contains(cell.grown(-side * 0.24))) {
                add_tile(canvas.palette, (digit + row / motif.size * 4) % 9 + 1, cell, sheet);
                continue;
            }
            sheet.add(filled(circle(cell.centre(), side * 0.44), cream()));
            canvas.context.type().centre(
                sheet, std::to_string(digit),
                canvas.context.style(Face::Heading, side * 0.7, canvas.palette.deep),
                cell.centre());
        }
    }
}

void draw_front(const Canvas& canvas, Frame& sheet) {
    const Palette& palette = canvas.palette;
    // The spine's colour comes round on to the front, as the cloth of a quarter binding does.
    Rect front = canvas.geometry.front_with_bleed();
    const Length cloth = canvas.units(6);
    front.left += cloth;
    front.width -= cloth;
    Rect area = canvas.front_within(9);
    const Length indent = std::max(Length(), front.left + canvas.units(7) - area.left);
    area.left += indent;
    area.width -= indent;

    const Ink accent = legible_on(cream(), palette.bright, 4.2);
    const Frame volume = canvas.copy.volume ? draw_badge(canvas.context, *canvas.copy.volume,
                                                         {accent, canvas.units(13)})
                                            : Frame();
    const Frame name = set_imprint(canvas, cream(), palette.deep,
                                   area.width - volume.size.width * 1.1, Align::Left);
    Frame imprint{.size = {area.width, std::max(name.size.height, volume.size.height)}};
    const Rect row{{}, {}, area.width, imprint.size.height};
    place_in(imprint, name, row, Align::Left);
    place_in(imprint, volume, row, Align::Right);
    Frame rule{.size = {area.width, canvas.context.weight(canvas.units(0.18))}};
    rule.add(Block{{{}, {}, area.width, rule.size.height}, palette.deep});

    TitlesLook look = usual_titles(canvas, palette.deep, accent, Align::Left);
    look.subtitle_face = Face::Italic;
    look.title.small_face = Face::Italic;
    const Frame head = column_of({imprint, imprint.size.height > Length() ? rule : Frame()},
                                 area.width, canvas.units(2));
    const Frame titles = set_titles(canvas, look, {area.width, area.height * 0.4},
                                    area.height - head.size.height - canvas.units(12));
    const Frame words = column_of({head, titles}, area.width, canvas.units(6));
    const Length bottom =
        std::max(area.top + words.size.height + canvas.units(7), front.height * 0.42);
    sheet.add(Block{between(front, front.top, bottom), cream()});
    sheet.place(words, area.corner());
    add_pattern(canvas, between(front, bottom, front.bottom()), sheet);
}

}  // namespace

Design literary_design() {
    return {draw_plain_ground, draw_front};
}

}  // namespace gridpress
