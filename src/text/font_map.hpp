#pragma once

#include <map>
#include <memory>
#include <string>

#include <fontconfig/fontconfig.h>
#include <pango/pango.h>

#include "core/owned.hpp"
#include "scene/theme.hpp"

namespace gridpress {

/// A Pango context that knows a font set's files and none of the system's.
class FontMap {
public:
    explicit FontMap(const FontSet& fonts);

    [[nodiscard]] PangoContext* context() const { return context_.get(); }
    /// The face's own family, then the fallbacks', then those of the scripts that the text needs,
    /// which are opened now if this is their first use.
    std::string families(Face face, const std::string& text);
    /// The file that Pango resolved; null if it is none of ours.
    [[nodiscard]] std::shared_ptr<const FontFile> file_of(PangoFont* font) const;

private:
    struct Loaded {
        std::string family;
        std::shared_ptr<const FontFile> file;
        /// The Fontconfig configuration owns this.
        const FcCharSet* characters = nullptr;
    };
    const Loaded& load(FontFile file);

    std::vector<ScriptFonts> scripts_;
    Owned<FcConfig, FcConfigDestroy> config_;
    Owned<PangoFontMap, g_object_unref> map_;
    Owned<PangoContext, g_object_unref> context_;
    std::map<FontFile, Loaded> loaded_;
    /// Each face, followed by the fallbacks.
    std::array<std::vector<const Loaded*>, kFaceCount> faces_;
};

}  // namespace gridpress
