#pragma once

#include "publish/record/identity.hpp"

namespace gridpress {

/// A job's publication, ready to be changed and saved. If the catalogue is lost or out of date, the
/// record is taken from the copy in the output folder, whose manifests are `manifests`.
Publication open_publication(const Job& job, Catalogue& catalogue,
                             const std::filesystem::path& folder,
                             const std::vector<Manifest>& manifests, Reporter& reporter);

/// Gives a record that has its seed a key, unless it has one.
void give_key(Publication& record, const Job& job, Catalogue& catalogue);

/// The copy of a record that goes into a manifest. It leaves out the puzzles that `ids` names,
/// which are in puzzles.jsonl. Empty if a later build would have no use for it.
std::optional<Publication> copy_for_manifest(const Publication& record, const Job& job,
                                             const std::set<std::string>& ids);

/// The folders that a publication was built into, of those that are still there.
std::vector<std::filesystem::path> output_folders(const Publication& record,
                                                  const std::filesystem::path& catalogue_file);
void note_output_folder(Publication& record, const Job& job, const std::filesystem::path& folder);

/// Finishes the builds that were killed after they had reached this catalogue.
void settle_killed_builds(Catalogue& catalogue, const std::filesystem::path& catalogue_file);

}  // namespace gridpress
