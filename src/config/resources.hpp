#pragma once

#include <filesystem>
#include <string>

#include "core/strings.hpp"

namespace gridpress {

/// The folder with templates/, layouts/ and fonts/, found relative to the executable.
const std::filesystem::path& resource_folder();

/// A shipped set of YAML files, and what one of them is called in messages.
struct ResourceFolder {
    const char* folder = nullptr;
    const char* noun = nullptr;

    [[nodiscard]] Strings names() const;
    /// Finds a shipped file by its name, or the user's own file by its path from `base`.
    [[nodiscard]] std::filesystem::path file(const std::string& name_or_path,
                                             const std::filesystem::path& base = {}) const;
};

constexpr ResourceFolder kLayouts{"layouts", "layout"};
constexpr ResourceFolder kFontSets{"fonts", "font set"};
constexpr ResourceFolder kThemes{"templates/themes", "theme"};
constexpr ResourceFolder kCoverDesigns{"templates/covers", "cover design"};
constexpr ResourceFolder kPrinters{"templates/printers", "printer"};
constexpr ResourceFolder kLanguages{"templates/wording", "language"};
constexpr ResourceFolder kLevelFiles{"templates/levels", "levels file"};
constexpr ResourceFolder kStarterJobs{"templates/jobs", "product"};

}  // namespace gridpress
