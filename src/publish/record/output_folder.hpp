#pragma once

#include "output/staging.hpp"
#include "publish/destination.hpp"

/// An output folder knows which of its files are ours from its manifests, and from nothing else.
namespace gridpress {

/// The subfolders for editions and weeks that hold a manifest of ours; "" for the folder itself.
Strings subfolders_with_manifests(const std::filesystem::path& folder);

/// The folder's manifests. Each has all of its files that are still there under `files`.
std::vector<Manifest> read_output_folder(const std::filesystem::path& folder);

/// Adds to a new manifest the earlier files that stay.
void carry_over(const Destination& destination, Manifest& manifest);

/// What publishing some manifests does to a folder. Files that we did not write, or that have been
/// changed since, are set aside. Throws if one of the job's inputs would be overwritten.
FolderChange change_to(const std::filesystem::path& folder, const std::vector<Manifest>& before,
                       const Destinations& destinations, const std::vector<Manifest>& written,
                       const Job& job);

/// Whether a killed build had reached its catalogue.
bool was_committed(const BuildMark& mark);

}  // namespace gridpress
