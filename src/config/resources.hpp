#pragma once

#include <filesystem>
#include <string>

#include "core/strings.hpp"

namespace gridpress {

/// The folder with templates/, layouts/ and fonts/, found relative to the executable.
const std::filesystem::path& resource_folder();

/// A shipped set of YAML files, and what one of them is called in messages.
struct Shelf {
    const char* folder = nullptr;
    const char* noun = nullptr;

    [[nodiscard]] Strings names() const;
    /// Finds a shipped file by its name, or the user's own file by its path from `base`.
    [[nodiscard]] std::filesystem::path file(const std::string& name_or_path,
                                             const std::filesystem::path& base = {}) const;
};

constexpr Shelf kLayouts{"layouts", "layout"};
constexpr Shelf kFontSets{"fonts", "font set"};
constexpr Shelf kThemes{"templates/themes", "theme"};
constexpr Shelf kPrinters{"templates/printers", "printer"};
constexpr Shelf kLanguages{"templates/wording", "language"};
constexpr Shelf kLevelFiles{"templates/levels", "levels file"};
constexpr Shelf kStarterJobs{"templates/jobs", "product"};

}  // namespace gridpress
