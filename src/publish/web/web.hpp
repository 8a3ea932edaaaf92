#pragma once

#include "catalogue/catalogue.hpp"
#include "publish/edition.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

/// Adds web/ to an edition: a page for each puzzle that was put online, the index and the archive.
/// A daily also keeps the dates that earlier builds left in `folder`. Returns the files there that
/// must go, as their dates are to be left out.
Strings make_web(Edition& edition, Catalogue& catalogue, const std::filesystem::path& folder,
                 Reporter& reporter);

}  // namespace gridpress
