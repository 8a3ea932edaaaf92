#include "publish/cover/lettering.hpp"

#include <algorithm>

#include "art/shapes.hpp"
#include "core/error.hpp"
#include "publish/cover/picture_colour.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

/// The flash stands in a label of the accent's colour.
Frame set_flash(const Canvas& canvas, const Ink& colour, Length size, Length width) {
    const std::string& text = canvas.copy.flash;
    if (text.empty()) {
        return {};
    }
    DrawContext& context = canvas.context;
    const Length padding = size * 0.55;
    const TextStyle style = context.style(Face::Heading, size, text_on(colour));
    const Length natural = context.type().line(text, style).size.width + pt(0.1);
    const Frame words = set_words(context, text, style, std::min(natural, width - padding * 2));
    Frame label{.size = {words.size.width + padding * 2, words.size.height + size * 0.36}};
    label.add(
        filled(rounded_box({{}, {}, label.size.width, label.size.height}, size * 0.22), colour));
    label.place(words, {padding, size * 0.22});
    return label;
}

/// Breaks a row of facts between two of them, so that no line starts or ends with a dot.
std::string broken_between_facts(DrawContext& context, const std::string& text,
                                 const TextStyle& style, Length width) {
    constexpr std::string_view kBetweenFacts = "  ·  ";
    std::string broken = text;
    std::size_t line_start = 0;
    for (std::size_t dot = broken.find(kBetweenFacts); dot != std::string::npos;
         dot = broken.find(kBetweenFacts, dot + 1)) {
        const std::size_t fact_end = broken.find(kBetweenFacts, dot + 1);
        const std::string line = broken.substr(line_start, fact_end - line_start);
        if (context.type().line(line, style).size.width > width) {
            broken.replace(dot, kBetweenFacts.size(), 1, '\n');
            line_start = dot + 1;
        }
    }
    return broken;
}

/// A logo on the ground needs this contrast, or it gets a plate.
constexpr double kLeastLogoContrast = 2.2;

}  // namespace

Frame set_words(DrawContext& context, const std::string& text, const TextStyle& style, Length width,
                Align align) {
    if (trimmed(text).empty()) {
        return {.size = {width, {}}};
    }
    const TextStyle held = context.style(style.face, style.size, style.ink);
    const Length least = context.size(style.size * 0.78);
    const std::string broken =
        broken_between_facts(context, text, {held.face, least, held.ink}, width);
    const std::size_t lines =
        context.type().lines({{broken, held.face}}, least, held.ink, width).size();
    return fitted(context.type(), broken, held,
                  {width, static_cast<int>(lines), context.least().type, align});
}

Frame column_of(const std::vector<Frame>& frames, Length width, Length gap, Align align) {
    Frame column{.size = {width, {}}};
    for (const Frame& frame : frames) {
        if (frame.size.height <= Length()) {
            continue;
        }
        const Length top = column.items.empty() ? Length() : column.size.height + gap;
        column.place(frame, {offset_for(align, frame.size.width, width), top});
        column.size.height = top + frame.size.height;
    }
    return column;
}

TitlesLook usual_titles(const Canvas& canvas, const Ink& text, const Ink& accent, Align align) {
    const auto sells = [](const TitlePart& part) { return part.sells; };
    const bool has_several = std::ranges::count_if(canvas.copy.title_parts, sells) > 1;
    return {.title = {.large = has_several ? accent : text,
                      .second = text,
                      .small = text,
                      .largest = canvas.units(27),
                      .align = align},
            .text = text,
            .accent = accent,
            .line = canvas.copy.line};
}

Frame set_titles(const Canvas& canvas, const TitlesLook& look, Size room, Length most_height) {
    constexpr int kTries = 6;
    DrawContext& context = canvas.context;
    const Align align = look.title.align;
    Frame titles;
    for (int attempt = 0; attempt < kTries; ++attempt) {
        // Each try takes more height, and makes the lesser words smaller.
        const double share = attempt / (kTries - 1.0);
        const Length height =
            std::min(most_height, room.height + (most_height - room.height) * share);
        const Length unit = canvas.units(1 - 0.4 * share);
        const auto words = [&](const std::string& text, Face face, double size, const Ink& ink) {
            return set_words(context, text, {face, unit * size, ink}, room.width, align);
        };
        const Length gap = unit * 2.8;
        std::vector<Frame> rows{words(canvas.copy.series, Face::Label, 4, look.accent),
                                {},
                                words(canvas.copy.subtitle, look.subtitle_face, 4.6, look.text),
                                set_flash(canvas, look.accent, unit * 8.5, room.width),
                                words(look.line, Face::Label, 4.2, look.accent)};
        const Length clearance = unit * 1.2;
        const Length left_over =
            height - column_of(rows, room.width, gap).size.height - gap - clearance * 1.01;
        const SetTitle title =
            set_title(context, canvas.copy.title_parts, look.title, {room.width, left_over});
        rows[1] = title.frame;
        rows[1].size.height += clearance;
        titles = column_of(rows, room.width, gap, align);
        const bool is_bounded_by_height = title.frame.size.height > left_over * 0.7;
        if (titles.size.height <= height &&
            (title.large_size >= unit * 14 || !is_bounded_by_height)) {
            break;
        }
    }
    if (titles.size.height > most_height) {
        throw Error("the titles do not fit on the front cover",
                    "shorten `title` or `subtitle`, or write `line: none` under `cover`");
    }
    return titles;
}

Frame draw_logo(const Canvas& canvas, const Ink& ground, Size room) {
    if (!canvas.logo) {
        return {};
    }
    const Picture& logo = *canvas.logo;
    const Ink look = mean_colour(logo);
    const bool needs_plate =
        logo.has_transparency && contrast_of(look, ground) < kLeastLogoContrast;
    const Length padding = needs_plate ? room.height * 0.14 : Length();
    const Size size = logo.size_within({room.width - padding * 2, room.height - padding * 2},
                                       canvas.context.least().dpi);
    const Rect place{padding, padding, size.width, size.height};
    Frame frame{.size = place.grown(padding).size()};
    if (needs_plate) {
        const Ink plate = is_dark(look) ? Ink::white() : canvas.palette.deep;
        frame.add(filled(rounded_box(place.grown(padding), padding), plate));
    }
    frame.add(Image{canvas.logo, place});
    return frame;
}

Frame set_imprint(const Canvas& canvas, const Ink& ground, const Ink& text, Length width,
                  Align align) {
    DrawContext& context = canvas.context;
    const std::string& author = canvas.copy.author;
    const Frame logo = draw_logo(canvas, ground, {width * 0.36, canvas.units(9)});
    const Length indent =
        canvas.logo && !author.empty() ? logo.size.width + canvas.units(2.5) : logo.size.width;
    const TextStyle style = context.style(Face::Label, canvas.units(4.6), text);
    const Length natural = context.type().line(author, style).size.width + pt(0.1);
    const Frame name = set_words(context, author, style, std::min(natural, width - indent),
                                 canvas.logo ? Align::Left : align);
    Frame imprint{.size = {width, std::max(logo.size.height, name.size.height)}};
    const Length left = offset_for(align, indent + name.size.width, width);
    imprint.place(logo, {left, (imprint.size.height - logo.size.height) / 2});
    imprint.place(name, {left + indent, (imprint.size.height - name.size.height) / 2});
    return imprint;
}

}  // namespace gridpress
