// For a shop's list of results: huge capitals, rays, a ribbon, a starburst and a pencil.
#include <algorithm>

#include "art/shapes.hpp"
#include "publish/cover/badges.hpp"
#include "publish/cover/design.hpp"
#include "publish/cover/lettering.hpp"
#include "publish/cover/motif.hpp"
#include "publish/cover/ornaments.hpp"

namespace gridpress {
namespace {

/// The ribbon and the starburst are red, unless the cover itself is.
Ink loud_colour(const Palette& palette) {
    const Rgb look = palette.ground.on_screen();
    const bool is_red =
        look.red > 0.45 && look.red > look.green * 1.7 && look.red > look.blue * 1.3;
    return colour_of(is_red ? 0x14235a : 0xe21d2c);
}

Ink foot_colour(const Palette& palette) {
    return is_dark(palette.ground) ? lightened(palette.ground, -0.09) : palette.deep;
}

void add_pencil(const Canvas& canvas, Point tip, Length length, Frame& sheet) {
    const Stencil pencil{tip, length / 100, 0.085};
    const auto add_section = [&](double from, double to, double left, double right,
                                 const Ink& ink) {
        sheet.add(filled(pencil.polygon({{left, -from}, {right, -from}, {right, -to}, {left, -to}}),
                         ink));
    };
    const Ink dark = canvas.palette.deep;
    sheet.add(filled(
        pencil.polygon({{0, 3.4}, {7.2, -20}, {7.2, -101.2}, {-7.2, -101.2}, {-7.2, -20}}), dark));
    sheet.add(filled(pencil.polygon({{0, 0}, {6, -20.5}, {-6, -20.5}}), colour_of(0xf6d7a8)));
    sheet.add(filled(pencil.polygon({{0, 0.5}, {2.3, -7.5}, {-2.3, -7.5}}), dark));
    add_section(20, 82, -6, 6, colour_of(0xffb400));
    add_section(20, 82, -6, -2, colour_of(0xffd34d));
    add_section(20, 82, 2, 6, colour_of(0xf08c00));
    add_section(82, 90, -6, 6, colour_of(0xd5dae0));
    add_section(85.3, 86.7, -6, 6, colour_of(0x98a2ad));
    add_section(90, 100, -6, 6, colour_of(0xf4778a));
}

BackLook draw_ground(const Canvas& canvas, Frame& sheet) {
    constexpr int kRays = 22;
    const Palette& palette = canvas.palette;
    BackLook look = draw_plain_ground(canvas, sheet);
    const Rect front = canvas.geometry.front_with_bleed();
    const Point centre{canvas.geometry.front.centre().x, front.height * 0.66};
    const Ink ray = lightened(palette.ground, is_dark(palette.ground) ? 0.055 : 0.08);
    Frame rays;
    for (int i = 0; i < kRays; ++i) {
        const Shape shape =
            sector(centre, front.height + front.width, (i - 0.25) / kRays, 0.5 / kRays);
        rays.add(filled(shape, ray));
    }
    sheet.place(cropped(std::move(rays), front), front.corner());

    look.area = canvas.back_above_barcode(9);
    return look;
}

/// Returns the level at which the ribbon ends.
Length add_ribbon(const Canvas& canvas, const Rect& area, Length top, Frame& sheet) {
    const Ink colour = loud_colour(canvas.palette);
    const Frame words =
        set_words(canvas.context, canvas.copy.line_without_count,
                  {Face::Heading, canvas.units(8.4), Ink::white()}, area.width - canvas.units(12));
    if (words.size.height <= Length()) {
        return top;
    }
    const Rect ribbon{area.left, top, area.width, words.size.height + canvas.units(2.6)};
    const Length notch = canvas.units(3.2);
    const Length middle = ribbon.centre().y;
    sheet.add(filled(polygon({ribbon.corner(),
                              {ribbon.right(), top},
                              {ribbon.right() - notch, middle},
                              {ribbon.right(), ribbon.bottom()},
                              {ribbon.left, ribbon.bottom()},
                              {ribbon.left + notch, middle}}),
                     colour));
    place_in(sheet, words, between(ribbon, top + canvas.units(0.7), ribbon.bottom()));
    return ribbon.bottom();
}

void draw_front(const Canvas& canvas, Frame& sheet) {
    const Palette& palette = canvas.palette;
    const Rect area = canvas.front_within(6);
    const Rect front = canvas.geometry.front_with_bleed();
    const Ink dark = foot_colour(palette);
    const Frame imprint = set_imprint(canvas, dark, text_on(dark), area.width);
    Length foot = area.bottom();
    if (imprint.size.height > Length()) {
        foot -= imprint.size.height + canvas.units(3.5);
        sheet.add(Block{between(front, foot, front.bottom()), dark});
        sheet.add(Block{between(front, foot, foot + canvas.units(0.7)), palette.bright});
        sheet.place(imprint, {area.left, area.bottom() - imprint.size.height + canvas.units(0.5)});
    }

    TitlesLook look = usual_titles(canvas, palette.text, palette.accent, Align::Centre);
    look.title.large = is_dark(palette.ground) ? palette.accent : loud_colour(palette);
    look.title.largest = canvas.units(40);
    look.line.clear();
    const Frame titles = set_titles(canvas, look, {area.width, area.height * 0.45},
                                    foot - area.top - canvas.units(32));
    sheet.place(titles, area.corner());
    const Length top =
        add_ribbon(canvas, area, area.top + titles.size.height + canvas.units(3.5), sheet);

    const Rect room = between(area, top + canvas.units(4.5), foot - canvas.units(5));
    const MotifLook motif{.lines = palette.deep,
                          .digits = palette.deep,
                          .tiles = {Ink::white(), palette.bright, Ink::white()},
                          .box_line = 0.09};
    const Frame puzzle = draw_showpiece(canvas, motif, {room.width * 0.76, room.height});
    Frame shadow{.size = puzzle.size};
    shadow.add(
        Block{{canvas.units(1.4), canvas.units(1.4), puzzle.size.width, puzzle.size.height}, dark});
    place_in(sheet, shadow, room);
    const Rect grid = place_in(sheet, puzzle, room);
    if (grid.height > canvas.units(25)) {
        const Point tip{grid.right() - grid.height * 0.17, grid.top + grid.height * 0.58};
        add_pencil(canvas, tip, std::min(grid.height * 0.68, canvas.units(42)), sheet);
    }
    const Rect bounds = between(area, top + canvas.units(1), foot - canvas.units(1));
    add_badge(canvas, sheet, canvas.copy.count,
              {loud_colour(palette), canvas.units(30), 20, Ink::white()},
              {grid.left - canvas.units(7), grid.bottom() - canvas.units(10)}, bounds);
    add_badge(canvas, sheet, canvas.copy.volume,
              {.fill = palette.bright, .diameter = canvas.units(17), .rim = dark},
              {grid.right() + canvas.units(6), grid.bottom() - canvas.units(5)}, bounds);
}

}  // namespace

Design bestseller_design() {
    return {draw_ground, draw_front};
}

}  // namespace gridpress
