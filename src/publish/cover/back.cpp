#include "publish/cover/back.hpp"

#include <algorithm>

#include "art/shapes.hpp"
#include "layout/engine.hpp"
#include "publish/cover/lettering.hpp"
#include "publish/cover/motif.hpp"

namespace gridpress {
namespace {

/// These sizes of the text are in units. It shrinks only so far to make room for the sample.
constexpr double kLargestText = 3.7;
constexpr double kLeastTextWithSample = 2.55;
constexpr double kLeastText = 1.6;

class BackSetter {
public:
    BackSetter(const Canvas& canvas, const BackLook& look, const BackText& text)
        : canvas_(canvas), look_(look), text_(text), area_(look.area) {}

    /// Returns false, and draws nothing, if the sample would be too small beside or under the text.
    bool draw_with_sample(Length size, double least_side, Frame& sheet) const {
        const bool is_wide = area_.width > area_.height * 1.12;
        const Length gap = canvas_.units(4.5);
        const Length width = is_wide ? area_.width * 0.52 : area_.width;
        const std::optional<Frame> words = words_at(size, width);
        if (!words) {
            return false;
        }
        const Rect room =
            is_wide
                ? Rect{area_.left + width + gap, area_.top, area_.width - width - gap, area_.height}
                : between(area_, area_.top + words->size.height + gap, area_.bottom());
        const Frame caption =
            set_words(canvas_.context, canvas_.copy.sample_caption,
                      {Face::Label, std::min(size, canvas_.units(3)), look_.accent}, room.width);
        const Length space = canvas_.units(1.6);
        const Length height =
            std::min(room.height - caption.size.height - space, canvas_.units(70));
        std::optional<Frame> card =
            draw_puzzle_card(canvas_.context, *canvas_.copy.sample, {room.width, height});
        if (!card || card->size.height < canvas_.units(least_side)) {
            return false;
        }
        place_in(sheet, *words, is_wide ? area_ : between(area_, area_.top, room.top - gap),
                 Align::Left);
        place_in(sheet, column_of({*card, caption}, room.width, space), room);
        return true;
    }

    bool draw_alone(Length size, Frame& sheet) const {
        const std::optional<Frame> words = words_at(size, area_.width);
        if (words) {
            const Length spare = area_.height - words->size.height;
            sheet.place(*words, {area_.left, area_.top + spare * 0.4});
        }
        return words.has_value();
    }

private:
    [[nodiscard]] std::optional<Frame> words_at(Length size, Length width) const {
        DrawContext& context = canvas_.context;
        const Frame heading =
            set_words(context, canvas_.copy.title, {Face::Heading, size * 2.1, look_.accent}, width,
                      look_.align);
        content::ProseStyle style = text_.style;
        style.size = context.size(size);
        style.ink = look_.text;
        style.heading_ink = look_.accent;
        style.most_picture_height = area_.height * 0.35;
        const content::Column prose{content::blocks_of(text_.prose, style)};
        Frame words =
            column_of({heading, lay_out(context.type(), prose, width).draw()}, width, size);
        return words.size.height <= area_.height ? std::optional(std::move(words)) : std::nullopt;
    }

    const Canvas& canvas_;
    const BackLook& look_;
    const BackText& text_;
    Rect area_;
};

/// Calls `draw` with ever smaller sizes until it succeeds.
template <typename Draw>
bool draws_at_some_size(Length largest, Length least, Draw draw) {
    for (Length size = largest; size > least; size = size * 0.95) {
        if (draw(size)) {
            return true;
        }
    }
    return draw(least);
}

/// The volume stands upright in a disc, so that a shelf of them can be counted along.
Length add_spine_volume(const Canvas& canvas, const Ink& ink, Point top, Length width,
                        Frame& sheet) {
    const std::optional<NumberedPhrase>& volume = canvas.copy.volume;
    if (!volume) {
        return {};
    }
    const Length size = width * (volume->number.size() < 3 ? 0.62 : 0.34);
    if (size < canvas.context.least().type) {
        return {};
    }
    const Point centre{top.x, top.y + width / 2};
    sheet.add(filled(circle(centre, width / 2), ink));
    canvas.context.type().centre(sheet, volume->number, {Face::Heading, size, text_on(ink)},
                                 centre);
    return width * 1.6;
}

}  // namespace

void draw_back(const Canvas& canvas, const BackLook& look, const BackText& text, Frame& sheet) {
    const BackSetter setter(canvas, look, text);
    const auto size_of = [&](double units) { return canvas.context.size(canvas.units(units)); };
    const auto draws_with_sample = [&](double least_text, double least_side) {
        return draws_at_some_size(size_of(kLargestText), size_of(least_text), [&](Length size) {
            return setter.draw_with_sample(size, least_side, sheet);
        });
    };
    // On a small page the sample gives way before the text falls under 9 pt.
    const double readable = pt(9) / canvas.units(1);
    if (canvas.copy.sample && (draws_with_sample(std::max(3.0, readable), 50) ||
                               draws_with_sample(std::max(kLeastTextWithSample, readable), 36) ||
                               (text.sample_place && draws_with_sample(kLeastText, 25)))) {
        return;
    }
    if (canvas.copy.sample && text.sample_place) {
        throw Error("the back has no room for this puzzle beside its text",
                    "shorten `back`, choose a smaller puzzle, or write `sample: none`",
                    *text.sample_place);
    }
    if (!draws_at_some_size(size_of(kLargestText * 1.15), size_of(kLeastText),
                            [&](Length size) { return setter.draw_alone(size, sheet); })) {
        throw Error("the back text runs into the barcode's space", "shorten `back`");
    }
}

void draw_back_foot(const Canvas& canvas, const BackLook& look, Frame& sheet) {
    const CoverGeometry& geometry = canvas.geometry;
    const Rect back = canvas.back_within(8);
    const Length barcode = std::min(geometry.barcode_space.left, geometry.own_barcode.left);
    const Length width = barcode - canvas.units(3) - back.left;
    const Length height = back.bottom() - canvas.back_above_barcode(8).bottom() - canvas.units(1);
    if (width < canvas.context.least().type * 4) {
        return;
    }
    const Frame name =
        set_words(canvas.context, canvas.copy.publisher,
                  {Face::Label, canvas.units(3.2), text_on(look.foot)}, width, Align::Left);
    const Length gap = canvas.units(1.5);
    const Length for_logo = std::min(canvas.units(10), height - name.size.height - gap);
    const Frame logo =
        for_logo < canvas.units(4) ? Frame() : draw_logo(canvas, look.foot, {width, for_logo});
    const Frame foot = column_of({logo, name}, width, gap, Align::Left);
    // A long name would run into the text, and the title page has it in any case.
    if (foot.size.height <= height) {
        sheet.place(foot, {back.left, back.bottom() - foot.size.height});
    }
}

void draw_spine(const Canvas& canvas, const Ink& ground, bool reads_upwards, Frame& sheet) {
    const Rect safe = canvas.geometry.spine_safe;
    const Rect ends = canvas.front_within(8);
    const Palette palette(ground, canvas.palette.bright);
    Typesetter& type = canvas.context.type();
    const Length least = canvas.context.least().type;
    const Length top =
        ends.top + add_spine_volume(canvas, palette.accent, {safe.centre().x, ends.top},
                                    std::min(safe.width, canvas.units(9)), sheet);
    const Length room = ends.bottom() - top;
    for (const std::string& author : {canvas.copy.author, std::string()}) {
        const auto fits = [&](Length size) {
            const Frame title = type.line(canvas.copy.title, {Face::Heading, size, palette.text});
            const Frame name =
                type.line(author, {Face::Label, std::max(size * 0.62, least), palette.accent});
            if (size < least || title.size.width + size * 1.5 + name.size.width > room) {
                return false;
            }
            Frame strip{.size = {room, safe.width}};
            strip.place(title, {{}, safe.width / 2 + size * 0.28 - title.baseline});
            strip.place(name, {room - name.size.width,
                               safe.width / 2 + name.size.height * 0.28 - name.baseline});
            sheet.place_turned(std::move(strip), {safe.left, top}, reads_upwards ? 3 : 1);
            return true;
        };
        // Accents and descenders reach beyond the type size, so it is held below the clear width.
        const Length largest = std::min(safe.width * 0.82, canvas.units(8));
        if (largest >= least && draws_at_some_size(largest, least, fits)) {
            return;
        }
    }
}

}  // namespace gridpress
