// A landscape for each season, which runs right round the cover under a title in script.
#include <algorithm>
#include <array>

#include "art/shapes.hpp"
#include "publish/cover/badges.hpp"
#include "publish/cover/design.hpp"
#include "publish/cover/lettering.hpp"
#include "publish/cover/motif.hpp"
#include "publish/cover/ornaments.hpp"

namespace gridpress {
namespace {

/// Draws one thing. Its index makes it differ from the others of its sort.
using Drawing = void (*)(const Canvas& canvas, const Stencil& place, int index, Frame& sheet);

struct Season {
    /// The sky fades from the cover's colour to this.
    unsigned horizon;
    /// These go from the furthest to the nearest.
    std::array<unsigned, 3> land;
    /// How many times the land rises and falls, and by how many units.
    double waves;
    double swell;
    Drawing in_the_air;
    Drawing on_the_land;
};

void add_snowflake(const Canvas& canvas, const Stencil& place, int index, Frame& sheet) {
    const Ink ink = canvas.palette.ground.towards(Ink::white(), index % 2 == 0 ? 1 : 0.6);
    if (index % 3 != 0) {
        sheet.add(filled(circle(place.origin, place.unit * 0.2), ink));
        return;
    }
    const Length weight = canvas.context.weight(place.unit * 0.11);
    for (int arm = 0; arm < 6; ++arm) {
        const Stencil own{place.origin, place.unit * 1.2, place.turns + arm / 6.0};
        sheet.add(outlined(polyline({own.origin, own.at(0, -1)}), weight, ink));
        sheet.add(outlined(polyline({own.at(-0.24, -0.82), own.at(0, -0.58), own.at(0.24, -0.82)}),
                           weight, ink));
    }
}

void add_fir(const Canvas& /*canvas*/, const Stencil& place, int index, Frame& sheet) {
    const Ink green = colour_of(index % 2 == 0 ? 0x14594a : 0x1f7a5c);
    sheet.add(filled(place.polygon({{-0.04, 0.03}, {0.04, 0.03}, {0.04, -0.2}, {-0.04, -0.2}}),
                     colour_of(0x4a3526)));
    for (int tier = 0; tier < 3; ++tier) {
        const double base = -0.1 - 0.24 * tier;
        const double reach = 0.3 - 0.065 * tier;
        sheet.add(filled(place.polygon({{-reach, base}, {reach, base}, {0, base - 0.44}}), green));
    }
    sheet.add(filled(
        place.polygon({{0, -1.03}, {0.085, -0.81}, {0.03, -0.84}, {-0.01, -0.79}, {-0.085, -0.82}}),
        Ink::white()));
}

void add_blossom(const Canvas& /*canvas*/, const Stencil& place, int index, Frame& sheet) {
    const Ink ink = index % 2 == 0 ? Ink::white() : colour_of(0xf9a8c2);
    if (index % 3 == 0) {
        sheet.add(filled(leaf(place.origin, place.unit * 0.8, place.turns, 0.7), ink));
        return;
    }
    for (int petal = 0; petal < 5; ++petal) {
        const Point centre = towards(place.origin, place.unit * 0.5, place.turns + petal / 5.0);
        sheet.add(filled(circle(centre, place.unit * 0.38), ink));
    }
    sheet.add(filled(circle(place.origin, place.unit * 0.24), colour_of(0xffcf40)));
}

void add_tulip(const Canvas& canvas, const Stencil& place, int index, Frame& sheet) {
    constexpr std::array kPetals{0xe8416bU, 0xffc933U, 0xf47c3cU, 0xb565d8U};
    const Ink green = colour_of(0x2c7d3c);
    const Ink petals = colour_of(kPetals.at(index % kPetals.size()));
    sheet.add(outlined(polyline({place.origin, place.at(0, -0.62)}),
                       canvas.context.weight(place.unit * 0.03), green));
    for (const double side : {-1.0, 1.0}) {
        sheet.add(filled(leaf(place.origin, place.unit * 0.5, 0.07 * side, 0.26), green));
    }
    sheet.add(filled(leaf(place.at(0, -0.58), place.unit * 0.36, 0, 0.6), lightened(petals, -0.1)));
    for (const double side : {-1.0, 1.0}) {
        sheet.add(filled(leaf(place.at(0, -0.57), place.unit * 0.35, 0.06 * side, 0.56), petals));
    }
}

void add_gull_or_cloud(const Canvas& canvas, const Stencil& place, int index, Frame& sheet) {
    const Stencil level{place.origin, place.unit};
    if (index % 4 == 0) {
        for (const auto& [x, size] : {std::pair(-1.3, 0.8), {0.0, 1.3}, {1.4, 0.9}}) {
            sheet.add(filled(sector(level.at(x, 0), place.unit * size, -0.25, 0.5), Ink::white()));
        }
    } else if (index % 4 == 2) {
        const Shape wings{
            .start = level.at(-1, 0),
            .pieces = {{level.at(0, 0.15), Segment{level.at(-0.6, -0.45), level.at(-0.2, -0.3)}},
                       {level.at(1, 0), Segment{level.at(0.2, -0.3), level.at(0.6, -0.45)}}},
            .is_open = true};
        sheet.add(outlined(wings, canvas.context.weight(place.unit * 0.13), canvas.palette.text));
    }
}

void add_boat(const Canvas& /*canvas*/, const Stencil& place, int index, Frame& sheet) {
    if (index % 2 == 1) {
        return;
    }
    sheet.add(filled(place.polygon({{0.02, -0.14}, {0.02, -0.8}, {0.36, -0.14}}), Ink::white()));
    sheet.add(filled(place.polygon({{-0.02, -0.14}, {-0.02, -0.66}, {-0.28, -0.14}}),
                     colour_of(index % 4 == 0 ? 0xffc933 : 0xff7a59)));
    sheet.add(filled(place.polygon({{-0.34, -0.1}, {0.4, -0.1}, {0.27, 0.04}, {-0.23, 0.04}}),
                     colour_of(0xd9342b)));
}

constexpr std::array kAutumnLeaves{0xd9531eU, 0xf0a020U, 0xb02e1cU, 0xe67e22U};

void add_falling_leaf(const Canvas& canvas, const Stencil& place, int index, Frame& sheet) {
    const Ink ink = colour_of(kAutumnLeaves.at(index % kAutumnLeaves.size()));
    const Point stalk = place.at(0, 0.7);
    sheet.add(filled(leaf(stalk, place.unit * 1.9, place.turns, 0.52), ink));
    sheet.add(outlined(polyline({place.at(0, 1.05), place.at(0, -0.6)}),
                       canvas.context.weight(place.unit * 0.07), lightened(ink, -0.18)));
}

void add_autumn_tree(const Canvas& canvas, const Stencil& place, int index, Frame& sheet) {
    const Ink bark = colour_of(0x4a2a18);
    sheet.add(filled(leaf(place.at(0, -0.2), place.unit * 0.85, 0, 0.68),
                     colour_of(kAutumnLeaves.at(index % kAutumnLeaves.size()))));
    const Length weight = canvas.context.weight(place.unit * 0.028);
    sheet.add(outlined(polyline({place.at(0, 0.03), place.at(0, -0.74)}), weight, bark));
    sheet.add(outlined(polyline({place.at(0, -0.36), place.at(0.12, -0.5)}), weight, bark));
    sheet.add(outlined(polyline({place.at(0, -0.48), place.at(-0.1, -0.6)}), weight, bark));
}

constexpr Season kSpring{0xfffbe6, {0xbfe39a, 0x93d06f, 0x6dbb55}, 2.6, 2.6, add_blossom,
                         add_tulip};
constexpr Season kSummer{0xfff3c4, {0x2bb3d9, 0x1490c4, 0xf7dfa5}, 13, 0.7, add_gull_or_cloud,
                         add_boat};
constexpr Season kAutumn{0xf8c070,       {0xd98e3c, 0xa8552a, 0x62301c}, 2.2, 3, add_falling_leaf,
                         add_autumn_tree};
constexpr Season kWinter{0x6f9fd0, {0xb9d2ec, 0xdce9f7, 0xffffff}, 2.4, 2.8, add_snowflake,
                         add_fir};

/// The nearest land starts above the barcode, so that the back's foot is all one colour.
Length near_level(const Canvas& canvas) {
    return canvas.back_above_barcode(0).bottom() + canvas.units(2);
}

/// A print file may have no transparency, so the sky fades in narrow opaque steps.
void add_sky(const Canvas& canvas, const Season& season, Frame& sheet) {
    constexpr int kSteps = 64;
    const Rect whole = canvas.geometry.with_bleed();
    const Length top = whole.height * 0.36;
    const Length step = (near_level(canvas) - canvas.units(12) - top) / kSteps;
    sheet.add(Block{whole, canvas.palette.ground});
    for (int i = 0; i < kSteps; ++i) {
        sheet.add(
            Block{canvas.band(top + step * i, near_level(canvas)),
                  canvas.palette.ground.towards(colour_of(season.horizon), (i + 1.0) / kSteps)});
    }
}

void add_land(const Canvas& canvas, const Season& season, Frame& sheet) {
    const Rect whole = canvas.geometry.with_bleed();
    const Length swell = canvas.units(season.swell);
    int index = 0;
    for (int layer = 0; layer < 3; ++layer) {
        const Rect land =
            canvas.band(near_level(canvas) - canvas.units(8 * (2 - layer)), whole.bottom());
        const double phase = 0.37 * layer;
        sheet.add(
            filled(hills(land, swell, season.waves, phase), colour_of(season.land.at(layer))));
        const Length spacing = canvas.units(layer == 0 ? 9 : 13);
        for (Length x = whole.right() - spacing * 0.6; layer < 2 && x > whole.left; x -= spacing) {
            const Length own = x + spacing * (0.5 * jitter(++index) - 0.25);
            const Length level =
                hill_level(land, swell, season.waves, phase, own) + canvas.units(3);
            const Length height = canvas.units((layer == 0 ? 13 : 20) + 7 * jitter(index + 500));
            season.on_the_land(canvas, {{own, level}, height}, index, sheet);
        }
    }
}

void add_weather(const Canvas& canvas, const Season& season, const Rect& area, const Rect& words,
                 Frame& sheet) {
    int index = 0;
    for (const Point point : scattered(area, canvas.units(10.5))) {
        const Length size = canvas.units(1.7 + 1.3 * jitter(++index));
        if (!words.grown(size * 1.3).contains(point)) {
            season.in_the_air(canvas, {point, size, jitter(index + 900)}, index, sheet);
        }
    }
}

template <const Season& season>
BackLook draw_ground(const Canvas& canvas, Frame& sheet) {
    const CoverGeometry& geometry = canvas.geometry;
    const Rect whole = geometry.with_bleed();
    add_sky(canvas, season, sheet);
    const Rect area = canvas.back_above_barcode(13);
    const Rect words = between(area, area.top, area.bottom() - canvas.units(5));
    add_weather(canvas, season, between(geometry.back, {}, whole.height * 0.6), words, sheet);
    add_land(canvas, season, sheet);
    draw_spine_band(canvas, canvas.palette.ground, sheet);
    const Ink paper = colour_of(0xfffdf7);
    const Shape panel = filled(rounded_box(words.grown(canvas.units(4.5)), canvas.units(3)), paper);
    sheet.add(outlined(panel, canvas.context.weight(canvas.units(0.5)), canvas.palette.bright));
    return {
        words,         canvas.palette.deep,           legible_on(paper, canvas.palette.bright, 4.5),
        Align::Centre, colour_of(season.land.back()), canvas.palette.ground};
}

template <const Season& season>
void draw_front(const Canvas& canvas, Frame& sheet) {
    const Palette& palette = canvas.palette;
    const Rect area = canvas.front_within(9);
    const Ink land = colour_of(season.land.back());
    const Rect low = canvas.front_within(6);
    const Frame imprint =
        set_imprint(canvas, land, is_dark(land) ? Ink::white() : palette.deep, area.width);
    const Length foot = low.bottom() - imprint.size.height;
    sheet.place(imprint, {area.left, foot});

    TitlesLook look = usual_titles(canvas, palette.text, palette.accent, Align::Centre);
    look.line = canvas.copy.line_without_count;
    const Length top = area.top + canvas.units(2);
    const Frame titles =
        set_titles(canvas, look, {area.width, area.height * 0.41}, foot - top - canvas.units(26));
    const Rect words = between(area, top, top + titles.size.height);
    const Rect front = canvas.geometry.front;
    const Length inset = canvas.units(4);
    add_weather(
        canvas, season,
        {front.left + inset, {}, front.width - inset, near_level(canvas) - canvas.units(30)}, words,
        sheet);
    sheet.place(titles, words.corner());

    const Rect stage = between(low, words.bottom() + canvas.units(3), foot - canvas.units(2.5));
    const Length border = canvas.units(1.8);
    const Rect room = stage.grown(-border * 2);
    const MotifLook motif{.lines = palette.deep,
                          .digits = palette.deep,
                          .boxes = {at_lightness(palette.ground, 0.91), Ink::white()},
                          .box_line = 0.065};
    const Frame puzzle = draw_showpiece(canvas, motif, {room.width * 0.7, room.height});
    const Rect grid{room.centre().x - puzzle.size.width / 2, room.bottom() - puzzle.size.height,
                    puzzle.size.width, puzzle.size.height};
    if (grid.height > Length()) {
        sheet.add(filled(rounded_box(grid.grown(border), border), palette.bright));
        sheet.place(puzzle, grid.corner());
    }
    add_badge(canvas, sheet, canvas.copy.count,
              {.fill = palette.bright, .diameter = canvas.units(21), .rim = Ink::white()},
              {grid.right() + canvas.units(4), grid.top + canvas.units(4)}, stage);
    add_badge(canvas, sheet, canvas.copy.volume,
              {.fill = palette.deep, .diameter = canvas.units(15), .rim = Ink::white()},
              {grid.left - canvas.units(4), grid.top + canvas.units(3)}, stage);
}

}  // namespace

Design spring_design() {
    return {draw_ground<kSpring>, draw_front<kSpring>};
}

Design summer_design() {
    return {draw_ground<kSummer>, draw_front<kSummer>};
}

Design autumn_design() {
    return {draw_ground<kAutumn>, draw_front<kAutumn>};
}

Design winter_design() {
    return {draw_ground<kWinter>, draw_front<kWinter>};
}

}  // namespace gridpress
