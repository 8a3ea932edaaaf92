#include "config/resources.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/confinement.hpp"
#include "core/error.hpp"

namespace gridpress {

namespace fs = std::filesystem;

const fs::path& resource_folder() {
    static const fs::path folder = [] {
        const fs::path home = fs::read_symlink("/proc/self/exe").parent_path();
        for (const fs::path& prefix : {home, home.parent_path()}) {
            if (fs::is_directory(prefix / "share/gridpress/templates")) {
                return prefix / "share/gridpress";
            }
        }
        throw Error("the folder share/gridpress is not beside the program or one folder up",
                    "build or install gridpress again");
    }();
    return folder;
}

Strings ResourceFolder::names() const {
    Strings found;
    for (const auto& entry : fs::directory_iterator(resource_folder() / folder)) {
        if (entry.path().extension() == ".yaml") {
            found.push_back(entry.path().stem().string());
        }
    }
    std::sort(found.begin(), found.end());
    return found;
}

fs::path ResourceFolder::file(const std::string& name_or_path, const fs::path& base) const {
    const std::string typed(trimmed(name_or_path));
    std::error_code ignored;
    const bool is_path = typed.find_first_of("./") != std::string::npos;
    fs::path shipped = resource_folder() / folder / (plain_name(typed) + ".yaml");
    if (!is_path && fs::is_regular_file(shipped, ignored)) {
        return shipped;
    }
    if (fs::exists(readable(base / typed), ignored) && !fs::is_directory(base / typed, ignored)) {
        return base / typed;
    }
    if (is_path) {
        throw Error(fmt::format("the {} `{}` is not there", noun, (base / typed).string()),
                    "check the name and the folder");
    }
    throw Error(fmt::format("unknown {} `{}`", noun, excerpt(typed)), suggestion(typed, names()));
}

}  // namespace gridpress
