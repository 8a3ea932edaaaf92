// A calm present: leaves and berries all round, and the words in an arch.
#include <algorithm>

#include "art/shapes.hpp"
#include "publish/cover/badges.hpp"
#include "publish/cover/design.hpp"
#include "publish/cover/lettering.hpp"
#include "publish/cover/motif.hpp"
#include "publish/cover/ornaments.hpp"

namespace gridpress {
namespace {

const Ink& cream() {
    static const Ink ink = colour_of(0xfdf9f0);
    return ink;
}

void add_sprig(const Canvas& canvas, const Stencil& stem, const Ink& ink, Frame& sheet) {
    constexpr int kPairs = 4;
    // The stem bends a little to one side.
    const auto along = [&](double share) { return stem.at(0.16 * share * share, 0.5 - share); };
    Shape line{.start = along(0), .is_open = true};
    line.pieces.push_back({along(0.85), Segment{stem.at(0, 0.22), stem.at(0.04, -0.07)}});
    sheet.add(outlined(line, canvas.context.weight(stem.unit * 0.016), ink));
    for (int pair = 0; pair < kPairs; ++pair) {
        const double share = 0.16 + 0.185 * pair;
        const Length length = stem.unit * (0.31 - 0.022 * pair);
        const double lean = stem.turns + share * 0.05;
        sheet.add(filled(leaf(along(share), length, lean + 0.135), ink));
        sheet.add(filled(leaf(along(share + 0.05), length, lean - 0.135), ink));
    }
    sheet.add(filled(leaf(along(0.84), stem.unit * 0.27, stem.turns + 0.045), ink));
}

void add_flower(const Canvas& canvas, Point centre, Length radius, double turns, Frame& sheet) {
    constexpr int kPetals = 5;
    for (int petal = 0; petal < kPetals; ++petal) {
        const Point middle = towards(centre, radius * 0.56, turns + 1.0 * petal / kPetals);
        sheet.add(filled(circle(middle, radius * 0.44), canvas.palette.bright));
    }
    sheet.add(filled(circle(centre, radius * 0.27), cream()));
}

void add_foliage(const Canvas& canvas, Frame& sheet) {
    const Ink& ground = canvas.palette.ground;
    const Rect area = canvas.geometry.with_bleed().grown(canvas.units(6));
    const double away = is_dark(ground) ? 1 : -1;
    int index = 0;
    for (const auto& [spacing, step] : {std::pair(15.0, 0.09), std::pair(19.0, 0.27)}) {
        for (const Point point : scattered(area, canvas.units(spacing))) {
            const Stencil stem{point, canvas.units(19 + 5 * jitter(index)), jitter(index + 1)};
            add_sprig(canvas, stem, lightened(ground, away * step), sheet);
            index += 2;
        }
    }
    for (const Point point : scattered(area.grown(-canvas.units(9)), canvas.units(17))) {
        ++index;
        if (index % 2 == 0) {
            add_flower(canvas, point, canvas.units(2.6 + 1.4 * jitter(index)), jitter(index),
                       sheet);
            continue;
        }
        for (int berry = 0; berry < 3; ++berry) {
            const Point middle = towards(point, canvas.units(1.2), jitter(index) + berry / 3.0);
            sheet.add(filled(circle(middle, canvas.units(0.8)), cream()));
        }
    }
}

Shape arch(const Rect& rect, Length rise) {
    constexpr double kHandle = 0.5523;
    const Length shoulder = rect.top + rise;
    const Length middle = rect.centre().x;
    const Length reach = rect.width / 2 * kHandle;
    const Length lift = shoulder - rise * kHandle;
    return {.start = {rect.left, rect.bottom()},
            .pieces = {{{rect.left, shoulder}, std::nullopt},
                       {{middle, rect.top}, Segment{{rect.left, lift}, {middle - reach, rect.top}}},
                       {{rect.right(), shoulder},
                        Segment{{middle + reach, rect.top}, {rect.right(), lift}}},
                       {{rect.right(), rect.bottom()}, std::nullopt}}};
}

Ink accent_of(const Canvas& canvas) {
    return legible_on(cream(), canvas.palette.bright, 4.5);
}

BackLook draw_ground(const Canvas& canvas, Frame& sheet) {
    const CoverGeometry& geometry = canvas.geometry;
    draw_plain_ground(canvas, sheet);
    add_foliage(canvas, sheet);
    draw_spine_band(canvas, canvas.palette.deep, sheet);
    const Rect whole = geometry.with_bleed();
    const Rect area = canvas.back_above_barcode(14);
    const Rect panel =
        between(area, area.top, area.bottom() - canvas.units(5)).grown(canvas.units(5));
    sheet.add(filled(rounded_box(panel, canvas.units(3)), cream()));
    sheet.add(Block{{whole.left, panel.bottom() + canvas.units(1.5),
                     geometry.spine.left - whole.left, whole.bottom() - panel.bottom()},
                    canvas.palette.deep});
    return {panel.grown(-canvas.units(5)), canvas.palette.deep, accent_of(canvas), Align::Centre,
            canvas.palette.deep,           canvas.palette.deep};
}

void draw_front(const Canvas& canvas, Frame& sheet) {
    const Ink& deep = canvas.palette.deep;
    const Ink accent = accent_of(canvas);
    const Rect within = canvas.front_within(17);
    const Rect panel = within.grown(canvas.units(5.5));
    const Length rise = std::min(panel.width / 2, panel.height * 0.3);
    const Length inset = canvas.units(1.6);
    sheet.add(filled(arch(panel, rise), cream()));
    sheet.add(outlined(arch(panel.grown(-inset), rise - inset),
                       canvas.context.weight(canvas.units(0.22)), accent));

    const Point crown{panel.centre().x, panel.top + rise * 0.36};
    if (canvas.copy.volume) {
        add_badge(canvas, sheet, canvas.copy.volume, {accent, canvas.units(13)}, crown, panel);
    } else {
        for (const double side : {-1.0, 1.0}) {
            const Stencil stem{crown + Point{canvas.units(9 * side), canvas.units(1.5)},
                               canvas.units(12), 0.26 * side - 0.02};
            add_sprig(canvas, stem, legible_on(cream(), canvas.palette.ground, 2.6), sheet);
        }
        add_flower(canvas, crown, canvas.units(3.6), 0, sheet);
    }

    const Frame imprint = set_imprint(canvas, cream(), deep, within.width);
    const Length foot = within.bottom() - imprint.size.height;
    sheet.place(imprint, {within.left, foot});
    const Length gap = canvas.units(4.5);
    const Rect room = between(within, panel.top + rise * 0.66, foot - gap);
    TitlesLook look = usual_titles(canvas, deep, accent, Align::Centre);
    look.subtitle_face = Face::Italic;
    look.title.small_face = Face::Italic;
    const Frame titles = set_titles(canvas, look, {room.width, room.height * 0.6}, room.height);
    const Ink tint =
        cream().towards(canvas.palette.ground, is_dark(canvas.palette.ground) ? 0.14 : 0.4);
    const MotifLook motif{.paper = cream(),
                          .lines = legible_on(cream(), canvas.palette.ground, 3),
                          .digits = deep,
                          .boxes = {tint, cream()},
                          .box_line = 0.05};
    const Frame puzzle = draw_showpiece(
        canvas, motif,
        {std::min(room.width, canvas.units(52)), room.height - titles.size.height - gap});
    place_in(sheet, column_of({titles, puzzle}, room.width, gap), room);
}

}  // namespace

Design gift_design() {
    return {draw_ground, draw_front};
}

}  // namespace gridpress
