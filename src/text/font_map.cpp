#include "text/font_map.hpp"

#include <algorithm>

#include <hb-ot.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "text/font_facts.hpp"

namespace gridpress {
namespace {

const FcChar8* as_bytes(const std::string& text) {
    return reinterpret_cast<const FcChar8*>(text.c_str());
}

/// Gives a face a family of its own and a plain style, so that asking for that family gets this
/// very file, with nothing emboldened or slanted on the way.
void rename(FcPattern* pattern, const std::string& family) {
    for (const char* property :
         {FC_FAMILY, FC_FAMILYLANG, FC_WEIGHT, FC_SLANT, FC_WIDTH, FC_LANG}) {
        FcPatternDel(pattern, property);
    }
    FcPatternAddString(pattern, FC_FAMILY, as_bytes(family));
    FcPatternAddInteger(pattern, FC_WEIGHT, FC_WEIGHT_REGULAR);
    FcPatternAddInteger(pattern, FC_SLANT, FC_SLANT_ROMAN);
    FcPatternAddInteger(pattern, FC_WIDTH, FC_WIDTH_NORMAL);
}

/// Pango and Cairo both read the system's set-up unless another is current. An empty one that never
/// changes serves every job alike.
void keep_system_fonts_out() {
    static const FcBool is_set = [] {
        const Owned<FcConfig, FcConfigDestroy> empty(FcConfigCreate());
        return FcConfigSetCurrent(empty.get());
    }();
    static_cast<void>(is_set);
}

bool is_in_script(gunichar character, const std::string& script) {
    return g_unicode_script_to_iso15924(g_unichar_get_script(character)) ==
           hb_tag_from_string(script.c_str(), -1);
}

}  // namespace

FontMap::FontMap(const FontSet& fonts) : scripts_(fonts.scripts), config_(FcConfigCreate()) {
    // This adds no file, but makes the empty set that `load` adds single faces to.
    FcConfigAppFontAddFile(config_.get(), as_bytes(""));
    for (std::size_t face = 0; face < kFaceCount; ++face) {
        faces_[face].push_back(&load(fonts.faces[face]));
        for (const FontFile& fallback : fonts.fallbacks) {
            faces_[face].push_back(&load(fallback));
        }
    }
    keep_system_fonts_out();
    map_.reset(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
    pango_fc_font_map_set_config(reinterpret_cast<PangoFcFontMap*>(map_.get()), config_.get());
    context_.reset(pango_font_map_create_context(map_.get()));

    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context_.get(), options.get());
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
}

const FontMap::Loaded& FontMap::load(FontFile file) {
    const SourceLocation place{file.path};
    file.path = std::filesystem::absolute(file.path).string();
    if (const auto known = loaded_.find(file); known != loaded_.end()) {
        return known->second;
    }
    if (!std::filesystem::is_regular_file(file.path)) {
        throw Error("this font file is missing",
                    std::filesystem::is_symlink(file.path) ? "install the package fonts-noto-cjk"
                                                           : "check its name and folder",
                    place);
    }
    int count = 0;
    Owned<FcPattern, FcPatternDestroy> pattern(
        FcFreeTypeQuery(as_bytes(file.path), file.index, nullptr, &count));
    if (!pattern) {
        throw Error(file.index == 0 ? "this is not a font"
                                    : "this file has no face number " + std::to_string(file.index),
                    "use a .ttf, .otf or .ttc file; a collection's faces count from 0", place);
    }
    FcBool in_colour = FcFalse;
    FcPatternGetBool(pattern.get(), FC_COLOR, 0, &in_colour);
    if (in_colour == FcTrue || is_variable(file)) {
        throw Error("variable fonts and colour fonts do not print reliably",
                    "use a static .ttf, .otf or .ttc file", place);
    }
    const std::string family = "face" + std::to_string(loaded_.size());
    rename(pattern.get(), family);
    FcCharSet* characters = nullptr;
    FcPatternGetCharSet(pattern.get(), FC_CHARSET, 0, &characters);
    FcFontSetAdd(FcConfigGetFonts(config_.get(), FcSetApplication), pattern.release());
    if (map_) {
        pango_fc_font_map_config_changed(reinterpret_cast<PangoFcFontMap*>(map_.get()));
    }
    return loaded_.emplace(file, Loaded{family, std::make_shared<const FontFile>(file), characters})
        .first->second;
}

std::string FontMap::families(Face face, const std::string& text) {
    std::vector<const Loaded*> fonts = faces_[static_cast<std::size_t>(face)];
    std::vector<gunichar> lacking;
    for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
        lacking.push_back(g_utf8_get_char(at));
    }
    const auto is_covered = [&](gunichar character) {
        return std::ranges::any_of(fonts, [&](const Loaded* font) {
            return FcCharSetHasChar(font->characters, character) == FcTrue;
        });
    };
    std::erase_if(lacking, is_covered);
    const bool is_bold = face == Face::Bold || face == Face::BoldItalic || face == Face::Heading ||
                         face == Face::Given;
    for (const ScriptFonts& script : scripts_) {
        const auto needs_it = [&](gunichar other) { return is_in_script(other, script.script); };
        if (std::ranges::any_of(lacking, needs_it)) {
            fonts.push_back(&load(is_bold ? script.bold : script.regular));
            std::erase_if(lacking, is_covered);
        }
    }
    Strings names;
    for (const Loaded* font : fonts) {
        names.push_back(font->family);
    }
    return joined(names, ",");
}

std::shared_ptr<const FontFile> FontMap::file_of(PangoFont* font) const {
    if (font == nullptr) {
        return nullptr;
    }
    const FcPattern* pattern = pango_fc_font_get_pattern(reinterpret_cast<PangoFcFont*>(font));
    FcChar8* path = nullptr;
    int index = 0;
    if (FcPatternGetString(pattern, FC_FILE, 0, &path) != FcResultMatch) {
        return nullptr;
    }
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    const auto known = loaded_.find({reinterpret_cast<const char*>(path), index});
    return known == loaded_.end() ? nullptr : known->second.file;
}

}  // namespace gridpress
