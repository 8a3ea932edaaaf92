#include "text/shaper.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/strings.hpp"

namespace gridpress {
namespace {

/// Text is shaped once at this size and scaled. With hinting off that is exact.
constexpr double kUnitsPerEm = 100.0 * PANGO_SCALE;
/// Fonts may not turn "->" into an arrow or "3x9" into a product, so even prose has no `calt`.
constexpr const char* kFeaturesAsTyped = "calt 0, liga 0, clig 0, lnum 1";
constexpr const char* kFeaturesOfProse = "calt 0, lnum 1";
/// A line whose spaces would have to grow by more than this many ems looks better left short.
constexpr double kMostExtraSpace = 1.6;

/// Pango measures glyphs through Cairo, which keeps ten font files open for the whole process and
/// closes one to make room even while another thread is reading it. So threads take turns.
std::unique_lock<std::mutex> lock_font_files() {
    static std::mutex guard;
    return std::unique_lock(guard);
}

Length from_units(int units) {
    return pt(units / kUnitsPerEm);
}

void add_attribute(PangoAttrList* list, PangoAttribute* attribute, std::size_t start,
                   std::size_t end) {
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(list, attribute);
}

/// Scripts such as Arabic and Devanagari are left alone, because they cannot be written without
/// ligatures.
void set_features(PangoAttrList* list, const std::string& text, const char* features) {
    const auto set_between = [&](std::size_t start, std::size_t end) {
        if (start < end) {
            add_attribute(list, pango_attr_font_features_new(features), start, end);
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
            set_between(start, at - text.c_str());
            start = g_utf8_next_char(at) - text.c_str();
        }
    }
    set_between(start, text.size());
}

/// Pango would put a hyphen wherever it breaks a word, even in a web address.
void allow_only_soft_hyphens(PangoAttrList* list, const std::string& text) {
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(kSoftHyphen, start), text.size());
        add_attribute(list, pango_attr_insert_hyphens_new(FALSE), start, end);
        start = end + kSoftHyphen.size();
    }
}

/// Unicode's rules would break a line within a sum such as "?+6" or "3 + 4 = 7", and within a name
/// such as "X-wing". Only a short one is kept whole, so that it fits a line.
void keep_terms_whole(PangoAttrList* list, const std::string& text) {
    constexpr int kMostBytes = 21;
    static const Owned<GRegex, g_regex_unref> terms(
        g_regex_new(R"([0-9A-G?]+(?: ?[+=] ?[0-9A-G?]+)+|\b\p{Lu}{1,3}-\w)", G_REGEX_DEFAULT,
                    G_REGEX_MATCH_DEFAULT, nullptr));
    if (text.find_first_of("+=-") == std::string::npos) {
        return;
    }
    GMatchInfo* found = nullptr;
    g_regex_match(terms.get(), text.c_str(), G_REGEX_MATCH_DEFAULT, &found);
    const Owned<GMatchInfo, g_match_info_free> match(found);
    for (; g_match_info_matches(found) != FALSE; g_match_info_next(found, nullptr)) {
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(found, 0, &start, &end);
        if (end - start <= kMostBytes) {
            add_attribute(list, pango_attr_allow_breaks_new(FALSE), start, end);
        }
    }
}

[[noreturn]] void refuse_glyph(const std::string& character, const std::string& text) {
    throw Error(fmt::format("no font has the character `{}` (U+{:04X}) of `{}`", character,
                            g_utf8_get_char(character.c_str()), excerpt(text)),
                "name a font file that has it: `fonts: [MyFont.ttf]`");
}

/// Returns the text that glyph `index` starts to spell.
std::string cluster_text(const PangoGlyphItem& item, const std::string& text, int index) {
    const int start = item.glyphs->log_clusters[index];
    int end = item.item->length;
    for (int i = 0; i < item.glyphs->num_glyphs; ++i) {
        if (item.glyphs->log_clusters[i] > start) {
            end = std::min(end, item.glyphs->log_clusters[i]);
        }
    }
    return replaced(text.substr(item.item->offset + start, end - start), "\u00A0", " ");
}

bool is_struck(const PangoGlyphItem& item) {
    for (const GSList* link = item.item->analysis.extra_attrs; link != nullptr; link = link->next) {
        if (static_cast<const PangoAttribute*>(link->data)->klass->type ==
            PANGO_ATTR_STRIKETHROUGH) {
            return true;
        }
    }
    return false;
}

std::vector<PangoLayoutLine*> lines_of(PangoLayout* layout) {
    std::vector<PangoLayoutLine*> lines;
    for (const GSList* link = pango_layout_get_lines_readonly(layout); link != nullptr;
         link = link->next) {
        lines.push_back(static_cast<PangoLayoutLine*>(link->data));
    }
    return lines;
}

/// Returns how far each character moves the pen, by the byte at which it starts.
std::vector<int> advances_in(PangoLayout* layout, const std::string& text) {
    std::vector<int> advances(text.size() + 1);
    for (const PangoLayoutLine* line : lines_of(layout)) {
        for (const GSList* link = line->runs; link != nullptr; link = link->next) {
            auto* run = static_cast<PangoGlyphItem*>(link->data);
            std::vector<int> widths(run->item->num_chars);
            pango_glyph_item_get_logical_widths(run, text.c_str(), widths.data());
            const char* at = text.c_str() + run->item->offset;
            for (const int width : widths) {
                advances[at - text.c_str()] = width;
                at = g_utf8_next_char(at);
            }
        }
    }
    return advances;
}

}  // namespace

Shaper::Shaper(const FontSet& fonts, const std::string& language) : fonts_(fonts) {
    // Otherwise the machine's locale would choose letter forms.
    pango_context_set_language(fonts_.context(), pango_language_from_string(language.c_str()));
}

Shaper::PangoText Shaper::layout_of(const std::vector<Span>& spans, const char* features,
                                    bool keeps_newlines) {
    const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    std::string text;
    for (const Span& span : spans) {
        if (g_utf8_validate_len(span.text.data(), span.text.size(), nullptr) == FALSE) {
            throw Error("some text is not valid UTF-8", "type it again");
        }
        const std::size_t start = text.size();
        text += replaced(replaced(span.text, "\t", " "), "\n", keeps_newlines ? "\n" : " ");
        const Owned<PangoFontDescription, pango_font_description_free> font(
            pango_font_description_new());
        pango_font_description_set_family(font.get(),
                                          fonts_.families(span.face, span.text).c_str());
        pango_font_description_set_absolute_size(font.get(), kUnitsPerEm);
        add_attribute(attributes.get(), pango_attr_font_desc_new(font.get()), start, text.size());
        if (span.is_struck) {
            add_attribute(attributes.get(), pango_attr_strikethrough_new(TRUE), start, text.size());
        }
    }
    set_features(attributes.get(), text, features);
    allow_only_soft_hyphens(attributes.get(), text);
    if (keeps_newlines) {
        keep_terms_whole(attributes.get(), text);
    }

    PangoText layout(pango_layout_new(fonts_.context()));
    pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
    pango_layout_set_attributes(layout.get(), attributes.get());
    return layout;
}

Shaped Shaper::line(const std::vector<Span>& spans) {
    const std::unique_lock lock = lock_font_files();
    const PangoText layout = layout_of(spans, kFeaturesAsTyped, false);
    return read_line(lines_of(layout.get()).front(), pango_layout_get_text(layout.get()));
}

std::vector<Shaped> Shaper::lines(const std::vector<Span>& spans, double width, bool whole_words) {
    const std::unique_lock lock = lock_font_files();
    const PangoText layout = layout_of(spans, kFeaturesAsTyped, true);
    pango_layout_set_wrap(layout.get(), whole_words ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout.get(), static_cast<int>(width * kUnitsPerEm));
    const std::string text = pango_layout_get_text(layout.get());
    std::vector<Shaped> shaped;
    for (PangoLayoutLine* broken : lines_of(layout.get())) {
        shaped.push_back(read_line(broken, text));
    }
    return shaped;
}

std::vector<Character> Shaper::measure(const std::vector<Span>& spans) {
    const std::unique_lock lock = lock_font_files();
    // Pango's widths are 32-bit, so it breaks a very long paragraph somewhere far beyond any page.
    constexpr int kEndlessWidth = static_cast<int>(2000 * kUnitsPerEm);
    const PangoText layout = layout_of(spans, kFeaturesOfProse, true);
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout.get(), kEndlessWidth);
    const std::string text = pango_layout_get_text(layout.get());
    const std::vector<int> advances = advances_in(layout.get(), text);
    int count = 0;
    const PangoLogAttr* breaks = pango_layout_get_log_attrs_readonly(layout.get(), &count);

    std::vector<Character> characters;
    const char* at = text.c_str();
    double pen = 0;
    for (int i = 0; i < count; ++i, at = g_utf8_next_char(at)) {
        const auto byte = static_cast<std::size_t>(at - text.c_str());
        Character character{.byte = byte, .start = pen, .is_space = *at == ' ' || *at == '\n'};
        if (i + 1 == count || breaks[i].is_mandatory_break != 0) {
            character.break_before = Character::Break::Forced;
        } else if (breaks[i].is_line_break != 0) {
            character.break_before = Character::Break::Allowed;
        } else if (breaks[i].is_cursor_position != 0) {
            character.break_before = Character::Break::LastResort;
        }
        characters.push_back(character);
        pen += advances[byte] / kUnitsPerEm;
    }
    return characters;
}

Shaped Shaper::prose_line(const std::vector<Span>& spans, bool reads_leftwards, double width,
                          bool fills) {
    const std::unique_lock lock = lock_font_files();
    // A line takes its paragraph's direction, whatever its own first letter is.
    pango_context_set_base_dir(fonts_.context(),
                               reads_leftwards ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    const PangoText layout = layout_of(spans, kFeaturesOfProse, false);
    pango_layout_set_auto_dir(layout.get(), FALSE);
    const std::string text = pango_layout_get_text(layout.get());
    PangoLayoutLine* only = lines_of(layout.get()).front();
    pango_context_set_base_dir(fonts_.context(), PANGO_DIRECTION_WEAK_LTR);
    Shaped natural = read_line(only, text);
    const auto spaces = static_cast<double>(std::ranges::count(text, ' '));
    const double extra = spaces > 0 ? (width - natural.advance.points()) / spaces : 0;
    if (extra < 0 || (fills && extra < kMostExtraSpace)) {
        return read_line(only, text, pt(extra));
    }
    return natural;
}

Shaped Shaper::read_line(PangoLayoutLine* line, const std::string& text, Length extra_space) {
    PangoRectangle ink;
    pango_layout_line_get_extents(line, &ink, nullptr);
    Shaped shaped{.ink = {from_units(ink.x), from_units(ink.y), from_units(ink.width),
                          from_units(ink.height)}};
    for (const GSList* link = line->runs; link != nullptr; link = link->next) {
        const auto& item = *static_cast<const PangoGlyphItem*>(link->data);
        const Length start = shaped.advance;
        shaped.runs.push_back(read_run(item, text, extra_space, shaped.advance));
        if (is_struck(item)) {
            shaped.struck.emplace_back(start, shaped.advance);
        }
    }
    return shaped;
}

GlyphRun Shaper::read_run(const PangoGlyphItem& item, const std::string& text, Length extra_space,
                          Length& pen) {
    GlyphRun run{.font_file = fonts_.file_of(item.item->analysis.font), .size = pt(1)};
    int open_cluster = -1;
    for (int i = 0; i < item.glyphs->num_glyphs; ++i) {
        const PangoGlyphInfo& info = item.glyphs->glyphs[i];
        const int cluster = item.glyphs->log_clusters[i];
        const Point origin{pen + from_units(info.geometry.x_offset),
                           from_units(info.geometry.y_offset)};
        pen += from_units(info.geometry.width);
        if (info.glyph == PANGO_GLYPH_EMPTY) {
            continue;
        }
        if ((info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 || info.glyph == 0 || !run.font_file) {
            refuse_glyph(cluster_text(item, text, i), text);
        }
        if (std::exchange(open_cluster, cluster) != cluster) {
            const std::string spelled = replaced(cluster_text(item, text, i), kSoftHyphen, "-");
            run.text += spelled;
            run.clusters.push_back({static_cast<int>(spelled.size()), 0});
            if (text[item.item->offset + cluster] == ' ') {
                pen += extra_space;
            }
        }
        ++run.clusters.back().glyphs;
        run.glyphs.push_back({info.glyph, origin});
    }
    return run;
}

}  // namespace gridpress
