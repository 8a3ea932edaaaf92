#include "text/font_map.hpp"

#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>

#include "core/error.hpp"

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

}  // namespace

FontMap::FontMap(const FontSet& fonts) : config_(FcConfigCreate()) {
    for (std::size_t face = 0; face < kFaceCount; ++face) {
        families_[face] = load(fonts.faces[face]);
        for (const auto& fallback : fonts.fallbacks) {
            families_[face] += "," + load(fallback);
        }
    }
    // Pango and Cairo both read the system's set-up unless another is current.
    FcConfigSetCurrent(config_.get());
    map_.reset(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
    pango_fc_font_map_set_config(reinterpret_cast<PangoFcFontMap*>(map_.get()), config_.get());
    context_.reset(pango_font_map_create_context(map_.get()));

    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context_.get(), options.get());
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    // Otherwise the user's locale would choose letter forms.
    pango_context_set_language(context_.get(), pango_language_from_string("en"));
}

const std::string& FontMap::load(const std::filesystem::path& file) {
    const std::string name = std::filesystem::absolute(file).string();
    if (const auto known = loaded_.find(name); known != loaded_.end()) {
        return known->second.family;
    }
    if (!std::filesystem::is_regular_file(file)) {
        throw Error("this font file is missing", "check its name and folder", {file.string()});
    }

    const FcFontSet* before = FcConfigGetFonts(config_.get(), FcSetApplication);
    const int first = before == nullptr ? 0 : before->nfont;
    FcConfigAppFontAddFile(config_.get(), as_bytes(name));
    const FcFontSet* set = FcConfigGetFonts(config_.get(), FcSetApplication);
    if (set == nullptr || set->nfont == first) {
        throw Error("this is not a font", "use a .ttf or .otf file", {file.string()});
    }
    FcBool in_colour = FcFalse;
    FcPatternGetBool(set->fonts[first], FC_COLOR, 0, &in_colour);
    if (set->nfont > first + 1 || in_colour == FcTrue) {
        throw Error("variable fonts, colour fonts and collections do not print reliably",
                    "use a static .ttf or .otf file of one face", {file.string()});
    }
    const std::string family = "face" + std::to_string(loaded_.size());
    rename(set->fonts[first], family);
    return loaded_.emplace(name, Loaded{family, std::make_shared<const std::string>(name)})
        .first->second.family;
}

std::shared_ptr<const std::string> FontMap::file_of(PangoFont* font) const {
    FcChar8* file = nullptr;
    if (font == nullptr ||
        FcPatternGetString(pango_fc_font_get_pattern(reinterpret_cast<PangoFcFont*>(font)), FC_FILE,
                           0, &file) != FcResultMatch) {
        return nullptr;
    }
    const auto known = loaded_.find(reinterpret_cast<const char*>(file));
    return known == loaded_.end() ? nullptr : known->second.file;
}

}  // namespace gridpress
