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
    /// The face's own family, then the fallbacks'.
    [[nodiscard]] const std::string& families(Face face) const {
        return families_[static_cast<std::size_t>(face)];
    }
    /// The file that Pango resolved; null if it is none of ours.
    [[nodiscard]] std::shared_ptr<const std::string> file_of(PangoFont* font) const;

private:
    struct Loaded {
        std::string family;
        std::shared_ptr<const std::string> file;
    };
    const std::string& load(const std::filesystem::path& file);

    Owned<FcConfig, FcConfigDestroy> config_;
    Owned<PangoFontMap, g_object_unref> map_;
    Owned<PangoContext, g_object_unref> context_;
    std::map<std::string, Loaded> loaded_;
    std::array<std::string, kFaceCount> families_;
};

}  // namespace gridpress
