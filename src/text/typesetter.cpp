#include "text/typesetter.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "text/font_map.hpp"

namespace gridpress {
namespace {

/// Text is shaped once at this size and scaled. With hinting off that is exact.
constexpr double kUnitsPerEm = 100.0 * PANGO_SCALE;
constexpr double kBaseline = 0.8;
/// These are in ems. A line grows where marks reach further, as Arabic's and Thai's do.
constexpr double kLatinAscent = 0.96;
constexpr double kLatinDescent = 0.25;

Length from_units(int units) {
    return pt(units / kUnitsPerEm);
}

void add_attribute(PangoAttrList* list, PangoAttribute* attribute, std::size_t start,
                   std::size_t end) {
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(list, attribute);
}

/// Fonts may not turn "->" into an arrow or "3x9" into a product: text prints as typed. Scripts
/// such as Arabic and Devanagari are left alone, because they cannot be written without ligatures.
void switch_off_ligatures(PangoAttrList* list, const std::string& text) {
    const auto switch_off = [&](std::size_t start, std::size_t end) {
        if (start < end) {
            add_attribute(list, pango_attr_font_features_new("calt 0, liga 0, clig 0, lnum 1"),
                          start, end);
        }
    };
    std::size_t start = 0;
    bool is_plain = true;
    for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
        const GUnicodeScript script = g_unichar_get_script(g_utf8_get_char(at));
        // Accents, and signs such as Arabic's lengthening stroke, go with the letter before them.
        const bool follows = script == G_UNICODE_SCRIPT_INHERITED ||
                             (script == G_UNICODE_SCRIPT_COMMON && !is_ascii({at, 1}));
        if (!follows) {
            is_plain = script == G_UNICODE_SCRIPT_COMMON || script == G_UNICODE_SCRIPT_LATIN ||
                       script == G_UNICODE_SCRIPT_GREEK || script == G_UNICODE_SCRIPT_CYRILLIC;
        }
        if (!is_plain) {
            switch_off(start, at - text.c_str());
            start = g_utf8_next_char(at) - text.c_str();
        }
    }
    switch_off(start, text.size());
}

[[noreturn]] void refuse_glyph(const std::string& character, const std::string& text) {
    throw Error(fmt::format("no font has the character `{}` (U+{:04X}) of `{}`", character,
                            g_utf8_get_char(character.c_str()), excerpt(text)),
                "name a font file that has it: `fonts: [MyFont.ttf]`");
}

}  // namespace

class Typesetter::Shaper {
public:
    explicit Shaper(const FontSet& fonts) : fonts_(fonts) {}

    /// `width` is in ems; without one, there is one line.
    std::vector<Shaped> shape(const std::vector<Span>& spans, std::optional<double> width,
                              PangoWrapMode wrap) {
        const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
        std::string text;
        for (const Span& span : spans) {
            if (g_utf8_validate_len(span.text.data(), span.text.size(), nullptr) == FALSE) {
                throw Error("some text is not valid UTF-8", "type it again");
            }
            const std::size_t start = text.size();
            text += replaced(replaced(span.text, "\t", " "), "\n", width ? "\n" : " ");
            const Owned<PangoFontDescription, pango_font_description_free> font(
                pango_font_description_new());
            pango_font_description_set_family(font.get(),
                                              fonts_.families(span.face, span.text).c_str());
            pango_font_description_set_absolute_size(font.get(), kUnitsPerEm);
            add_attribute(attributes.get(), pango_attr_font_desc_new(font.get()), start,
                          text.size());
        }
        switch_off_ligatures(attributes.get(), text);
        add_attribute(attributes.get(), pango_attr_insert_hyphens_new(FALSE), 0, text.size());

        const Owned<PangoLayout, g_object_unref> layout(pango_layout_new(fonts_.context()));
        pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
        pango_layout_set_attributes(layout.get(), attributes.get());
        pango_layout_set_wrap(layout.get(), wrap);
        if (width) {
            pango_layout_set_width(layout.get(), static_cast<int>(*width * kUnitsPerEm));
        }

        std::vector<Shaped> lines;
        for (const GSList* item = pango_layout_get_lines_readonly(layout.get()); item != nullptr;
             item = item->next) {
            lines.push_back(read_line(static_cast<PangoLayoutLine*>(item->data), text));
        }
        return lines;
    }

private:
    Shaped read_line(PangoLayoutLine* line, const std::string& text) {
        PangoRectangle ink;
        pango_layout_line_get_extents(line, &ink, nullptr);
        Shaped shaped{.ink = {from_units(ink.x), from_units(ink.y), from_units(ink.width),
                              from_units(ink.height)}};
        for (const GSList* item = line->runs; item != nullptr; item = item->next) {
            shaped.runs.push_back(
                read_run(*static_cast<const PangoGlyphItem*>(item->data), text, shaped.advance));
        }
        return shaped;
    }

    /// The text that glyph `index` starts to spell.
    static std::string cluster_text(const PangoGlyphItem& item, const std::string& text,
                                    int index) {
        const int start = item.glyphs->log_clusters[index];
        int end = item.item->length;
        for (int i = 0; i < item.glyphs->num_glyphs; ++i) {
            if (item.glyphs->log_clusters[i] > start) {
                end = std::min(end, item.glyphs->log_clusters[i]);
            }
        }
        return replaced(text.substr(item.item->offset + start, end - start), "\u00A0", " ");
    }

    GlyphRun read_run(const PangoGlyphItem& item, const std::string& text, Length& pen) {
        GlyphRun run{.font_file = fonts_.file_of(item.item->analysis.font), .size = pt(1)};
        int open_cluster = -1;
        for (int i = 0; i < item.glyphs->num_glyphs; ++i) {
            const PangoGlyphInfo& info = item.glyphs->glyphs[i];
            const Point origin{pen + from_units(info.geometry.x_offset),
                               from_units(info.geometry.y_offset)};
            pen += from_units(info.geometry.width);
            if (info.glyph == PANGO_GLYPH_EMPTY) {
                continue;
            }
            if ((info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 || info.glyph == 0 || !run.font_file) {
                refuse_glyph(cluster_text(item, text, i), text);
            }
            if (std::exchange(open_cluster, item.glyphs->log_clusters[i]) !=
                item.glyphs->log_clusters[i]) {
                const std::string spelled = cluster_text(item, text, i);
                run.text += spelled;
                run.clusters.push_back({static_cast<int>(spelled.size()), 0});
            }
            ++run.clusters.back().glyphs;
            run.glyphs.push_back({info.glyph, origin});
        }
        return run;
    }

    FontMap fonts_;
};

Typesetter::Typesetter(const FontSet& fonts) : shaper_(std::make_unique<Shaper>(fonts)) {}
Typesetter::~Typesetter() = default;

const Typesetter::Shaped& Typesetter::cached(const std::string& text, Face face) {
    auto& known = cache_[static_cast<std::size_t>(face)];
    const auto found = known.find(text);
    if (found != known.end()) {
        return found->second;
    }
    return known
        .emplace(text, shaper_->shape({{text, face}}, std::nullopt, PANGO_WRAP_WORD).front())
        .first->second;
}

void Typesetter::append(Frame& frame, const Shaped& shaped, const TextStyle& style, Point origin) {
    for (const GlyphRun& run : shaped.runs) {
        if (run.glyphs.empty()) {
            continue;
        }
        const auto* last =
            frame.items.empty() ? nullptr : std::get_if<GlyphRun>(&frame.items.back());
        if (last == nullptr || last->font_file != run.font_file || last->size != style.size ||
            last->ink != style.ink) {
            frame.add(GlyphRun{.font_file = run.font_file, .size = style.size, .ink = style.ink});
        }
        auto& target = std::get<GlyphRun>(frame.items.back());
        const double scale = style.size.points();
        for (const Glyph& glyph : run.glyphs) {
            target.glyphs.push_back(
                {glyph.index, origin + Point{glyph.origin.x * scale, glyph.origin.y * scale}});
        }
        target.text += run.text;
        target.clusters.insert(target.clusters.end(), run.clusters.begin(), run.clusters.end());
    }
}

Frame Typesetter::framed(const Shaped& shaped, const TextStyle& style) {
    Frame frame{.size = {shaped.advance * style.size.points(), style.size},
                .baseline = style.size * kBaseline};
    if (!std::ranges::all_of(shaped.runs, is_ascii, &GlyphRun::text)) {
        const double scale = style.size.points();
        const Length above =
            std::max(Length(), Length() - shaped.ink.top - pt(kLatinAscent)) * scale;
        const Length below = std::max(Length(), shaped.ink.bottom() - pt(kLatinDescent)) * scale;
        frame.baseline += above;
        frame.size.height += above + below;
    }
    append(frame, shaped, style, {{}, frame.baseline});
    return frame;
}

Frame Typesetter::line(const std::string& text, const TextStyle& style) {
    return framed(cached(text, style.face), style);
}

std::vector<Frame> Typesetter::lines(const std::vector<Span>& spans, Length size, Ink ink,
                                     Length width, bool whole_words) {
    std::vector<Frame> frames;
    for (const Shaped& shaped : shaper_->shape(
             spans, width / size, whole_words ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR)) {
        frames.push_back(framed(shaped, {.size = size, .ink = ink}));
    }
    return frames;
}

void Typesetter::centre(Frame& frame, const std::string& text, const TextStyle& style,
                        Point centre) {
    const Shaped& shaped = cached(text, style.face);
    const double scale = style.size.points();
    const Length rise = cached("8", style.face).ink.centre().y;
    append(frame, shaped, style,
           {centre.x - shaped.ink.centre().x * scale, centre.y - rise * scale});
}

}  // namespace gridpress
