#pragma once

#include "catalogue/catalogue.hpp"
#include "config/job.hpp"
#include "formats/manifest.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

/// A path as a catalogue stores it: from the catalogue's own folder. Empty for standard input.
std::string path_from_catalogue(const std::filesystem::path& path, const Job& job);

/// The title with a book's subtitle or a worksheet's class, which is all that may tell two apart.
std::string title_on_record(const Job& job);

/// The record of the publication that a job stands for, or a new one. It notices a job that was
/// renamed or moved, and two jobs whose files have one name. `folder` holds the output folder's
/// manifests. Throws where it would have to guess.
Publication identify(const Job& job, Catalogue& catalogue, const std::vector<Manifest>& folder,
                     Reporter& reporter);

}  // namespace gridpress
