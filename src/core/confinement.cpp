#include "core/confinement.hpp"

#include <algorithm>
#include <optional>

#include "core/error.hpp"
#include "core/strings.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

struct Confinement {
    fs::path folder;
    fs::path shipped;
};

std::optional<Confinement>& confinement() {
    static std::optional<Confinement> state;
    return state;
}

bool has_prefix(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool resolves_within(const fs::path& path, const fs::path& folder) {
    std::error_code failure;
    const fs::path resolved = fs::weakly_canonical(fs::absolute(path), failure);
    if (failure || !has_prefix(resolved, folder)) {
        return false;
    }
    // A link that is still there leads to nothing yet, and writing to it would follow it.
    for (fs::path part = resolved; part != folder && part.has_relative_path();
         part = part.parent_path()) {
        if (fs::is_symlink(part, failure)) {
            return false;
        }
    }
    return true;
}

/// Links are not followed here, as some shipped fonts are links to the system's.
bool is_shipped(const fs::path& path) {
    return has_prefix(path, confinement()->shipped) && std::ranges::count(path, "..") == 0;
}

[[noreturn]] void refuse_outside(const fs::path& path) {
    throw Error("`" + excerpt(path.filename().string()) + "` lies outside the workbench's folder",
                "copy it into that folder; a link to it will not do");
}

}  // namespace

void confine_to(const fs::path& folder, const fs::path& shipped) {
    confinement() = Confinement{fs::canonical(folder), shipped};
}

bool may_write(const fs::path& path) {
    return !confinement() || resolves_within(path, confinement()->folder);
}

const fs::path& readable(const fs::path& path) {
    if (confinement() && !is_shipped(path) && !may_write(path)) {
        refuse_outside(path);
    }
    return path;
}

const fs::path& writable(const fs::path& path) {
    if (!may_write(path)) {
        refuse_outside(path);
    }
    return path;
}

}  // namespace gridpress
