#pragma once

#include <functional>

#include "publish/edition.hpp"

namespace gridpress {

/// One folder that a build fills: the output folder itself, or that of an edition or a week.
struct Destination {
    /// From the output folder; empty for that folder itself.
    std::string subfolder;
    /// From 0.
    int week = 0;
    std::unique_ptr<Edition> edition;
    /// What earlier builds left here, all of it under `files` and `grids`. A file that has no hash
    /// is never removed, only set aside.
    Manifest before;

    /// Which of those files still belong, unless they are written again.
    std::function<bool(const ManifestFile&)> keeps = [](const ManifestFile& /*file*/) {
        return false;
    };
    /// The earlier files are still needed, as a key is for sheets that were handed out.
    bool sets_earlier_aside = false;
    /// The dates whose panels differ from what an earlier build wrote.
    std::set<std::string> corrected_dates;
    /// The web pages of earlier builds that stay, for the index and the archive.
    std::vector<WebPage> already_online;
};

using Destinations = std::vector<Destination>;

}  // namespace gridpress
