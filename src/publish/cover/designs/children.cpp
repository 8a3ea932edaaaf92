// For children: bouncing letters on a cloud, a rainbow, and a bear who holds up the puzzle.
#include <algorithm>
#include <cmath>

#include "art/shapes.hpp"
#include "publish/cover/badges.hpp"
#include "publish/cover/design.hpp"
#include "publish/cover/lettering.hpp"
#include "publish/cover/motif.hpp"
#include "publish/cover/ornaments.hpp"

namespace gridpress {
namespace {

const std::vector<Ink>& crayons() {
    static const std::vector<Ink> inks{colour_of(0xe8333f), colour_of(0xf7851b),
                                       colour_of(0x27a844), colour_of(0x1a82dd),
                                       colour_of(0x8e44c9)};
    return inks;
}

const Ink& grass() {
    static const Ink ink = colour_of(0x7fd04f);
    return ink;
}

/// The cloud's puffs stand out from `inside`, which is all white.
void add_cloud(const Rect& inside, Length puff, Frame& sheet) {
    const Rect core = inside.grown(-puff * 0.35);
    const int across = std::max(2, static_cast<int>(std::round(core.width / (puff * 1.45))));
    const int down = std::max(1, static_cast<int>(std::round(core.height / (puff * 1.45))));
    sheet.add(Block{core, Ink::white()});
    for (int row = 0; row <= down; ++row) {
        for (int column = 0; column <= across; ++column) {
            if (row % down != 0 && column % across != 0) {
                continue;
            }
            const Point centre{core.left + core.width * column / across,
                               core.top + core.height * row / down};
            sheet.add(filled(circle(centre, puff * (0.95 + 0.2 * jitter(row * 31 + column))),
                             Ink::white()));
        }
    }
}

void add_bear(Point chin, Length radius, Frame& sheet) {
    const Stencil bear{chin, radius};
    const Ink fur = colour_of(0xb9713a);
    const Ink pale = colour_of(0xf8dcb4);
    const Ink dark = colour_of(0x3a2213);
    const auto add_disc = [&](double x, double y, double size, const Ink& ink) {
        sheet.add(filled(circle(bear.at(x, y), radius * size), ink));
    };
    for (const double side : {-1.0, 1.0}) {
        add_disc(0.76 * side, -1.3, 0.36, fur);
        add_disc(0.76 * side, -1.3, 0.19, pale);
    }
    add_disc(0, -0.58, 1, fur);
    add_disc(0, -0.38, 0.36, pale);
    for (const double side : {-1.0, 1.0}) {
        add_disc(0.4 * side, -0.88, 0.18, Ink::white());
        add_disc(0.38 * side, -0.85, 0.11, dark);
        add_disc(0.38 * side + 0.04, -0.9, 0.035, Ink::white());
        add_disc(0.66 * side, -0.46, 0.14, colour_of(0xef8f7d));
    }
    add_disc(0, -0.55, 0.115, dark);
    sheet.add(filled(sector(bear.at(0, -0.34), radius * 0.19, 0.25, 0.5), dark));
}

void add_paws(Point chin, Length radius, Frame& sheet) {
    for (const double side : {-1.0, 1.0}) {
        const Stencil paw{Stencil{chin, radius}.at(1.25 * side, -0.04), radius};
        sheet.add(filled(circle(paw.origin, radius * 0.3), colour_of(0xb9713a)));
        for (const double toe : {-0.09, 0.09}) {
            sheet.add(outlined(polyline({paw.at(toe, 0.1), paw.at(toe, 0.25)}),
                               std::max(pt(1), radius * 0.04), colour_of(0x6f3f1c)));
        }
    }
}

BackLook draw_ground(const Canvas& canvas, Frame& sheet) {
    const CoverGeometry& geometry = canvas.geometry;
    const Rect whole = geometry.with_bleed();
    draw_plain_ground(canvas, sheet);
    const Length horizon = canvas.back_above_barcode(0).bottom() - canvas.units(1);
    int index = 0;
    for (const Point point : scattered(canvas.band(whole.top, horizon), canvas.units(13))) {
        const Length size = canvas.units(1.5 + 1.3 * jitter(++index));
        if (!geometry.spine.grown(size * 2).contains(point)) {
            sheet.add(index % 2 == 0 ? filled(starburst(point, size, 5, 0.5), canvas.palette.bright)
                                     : filled(circle(point, size * 0.35), Ink::white()));
        }
    }
    const Point centre{geometry.front.centre().x, horizon + canvas.units(6)};
    const Length stripe = canvas.units(3.4);
    Length radius = std::min(geometry.front.width * 0.49, canvas.units(60));
    for (const Ink& ink : {crayons()[0], crayons()[1], colour_of(0xffd92e), crayons()[2],
                           crayons()[4], canvas.palette.ground}) {
        sheet.add(filled(sector(centre, radius, -0.25, 0.5), ink));
        radius -= stripe;
    }
    sheet.add(
        filled(hills(canvas.band(horizon, whole.bottom()), canvas.units(1.8), 3.5, 0.1), grass()));
    draw_spine_band(canvas, canvas.palette.ground, sheet);

    const Rect area = canvas.back_above_barcode(13);
    const Rect words = between(area, area.top, area.bottom() - canvas.units(5));
    add_cloud(words.grown(canvas.units(0.5)), canvas.units(6.5), sheet);
    return {words,   canvas.palette.deep,  crayons()[0], Align::Centre,
            grass(), canvas.palette.ground};
}

void draw_front(const Canvas& canvas, Frame& sheet) {
    const Palette& palette = canvas.palette;
    const Rect area = canvas.front_within(6);
    const Frame imprint = set_imprint(canvas, grass(), text_on(grass()), area.width);
    const Length foot = area.bottom() - imprint.size.height;
    sheet.place(imprint, {area.left, foot});

    const Rect sky = canvas.front_within(11);
    TitlesLook look = usual_titles(canvas, palette.deep, crayons()[0], Align::Centre);
    look.title.letter_inks = crayons();
    look.line = canvas.copy.line_without_count;
    const Frame titles =
        set_titles(canvas, look, {sky.width, sky.height * 0.37}, foot - sky.top - canvas.units(28));
    const Rect cloud = between(sky, sky.top, sky.top + titles.size.height);
    add_cloud(cloud, canvas.units(7.5), sheet);
    sheet.place(titles, cloud.corner());

    const Rect stage = between(area, cloud.bottom() + canvas.units(6), foot - canvas.units(4));
    const Length head = std::min(canvas.units(11.5), stage.height * 0.16);
    const Length border = canvas.units(1.5);
    const Rect room = between(stage, stage.top + head * 1.7 + border, stage.bottom() - border);
    MotifLook motif{.lines = palette.deep, .digits = palette.deep, .tiles = crayons()};
    for (Ink& tile : motif.tiles) {
        tile = at_lightness(tile, 0.8);
    }
    const Frame puzzle = draw_showpiece(canvas, motif, {room.width * 0.62, room.height});
    const Rect grid{room.centre().x - puzzle.size.width / 2, room.bottom() - puzzle.size.height,
                    puzzle.size.width, puzzle.size.height};
    if (grid.height > Length()) {
        const Point chin{grid.centre().x, grid.top - border};
        add_bear(chin, head, sheet);
        sheet.add(filled(rounded_box(grid.grown(border), border * 1.6), palette.deep));
        sheet.place(puzzle, grid.corner());
        add_paws(chin, head, sheet);
    }
    add_badge(canvas, sheet, canvas.copy.count,
              {palette.bright, canvas.units(25), 14, Ink::white()},
              {grid.left - canvas.units(9), grid.bottom() - canvas.units(9)}, stage);
    add_badge(canvas, sheet, canvas.copy.volume,
              {.fill = crayons()[0], .diameter = canvas.units(17), .rim = Ink::white()},
              {grid.right() + canvas.units(8), grid.bottom() - canvas.units(7)}, stage);
}

}  // namespace

Design children_design() {
    return {draw_ground, draw_front};
}

}  // namespace gridpress
