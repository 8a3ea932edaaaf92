#pragma once

#include <map>

#include "formats/manifest.hpp"
#include "support/support.hpp"

/// What someone who looks into an output folder finds there.
namespace gridpress::test {

struct PanelFacts {
    int number = 0;
    Strings puzzles;
    std::string solves;
    Strings answers;

    bool operator==(const PanelFacts&) const = default;
};
/// By date.
using Panels = std::map<std::string, PanelFacts>;
std::ostream& operator<<(std::ostream& stream, const PanelFacts& panel);

/// Goes by the files that are in a folder, not by what its manifest lists: it knows each file's
/// grids by its hash, from the build that wrote it. So it must look after every build.
class Desk {
public:
    explicit Desk(std::string folder) : folder_(std::move(folder)) {}

    /// Fails the test if a file is of no build, or if two files of one date disagree.
    Panels panels();
    /// The same, and each panel must solve the one before it and have a higher number.
    Panels chain();

private:
    std::string folder_;
    std::map<std::string, std::vector<ManifestGrid>> grids_by_hash_;
};

/// The ids of one role's grids in a file, by the pupil whom they belong to, or else by label.
std::map<std::string, Strings> grids_in(const std::string& folder, const std::string& file,
                                        Role role);

/// Where a manifest has each puzzle and answer, without the pages, which a release may set
/// otherwise. `label_of` gives the labels as an older release wrote them.
Strings placings(
    const std::string& manifest,
    const std::function<std::string(const ManifestGrid&)>& label_of = &ManifestGrid::label);

/// Every file under a folder, hidden ones too, with its hash.
std::map<std::string, std::string> contents_of(const std::string& folder);

/// Runs the program, which gets `signal` at the `call`th rename, sync or unlink.
Run run_until(const Strings& words, int call, int signal);

}  // namespace gridpress::test
