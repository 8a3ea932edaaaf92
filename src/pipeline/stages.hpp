#pragma once

#include "catalogue/catalogue.hpp"
#include "output/file_store.hpp"
#include "publish/book/running_order.hpp"
#include "publish/daily/schedule.hpp"
#include "publish/destination.hpp"
#include "publish/proof/preflight.hpp"
#include "publish/worksheet/class_set.hpp"

/// A build, stage by stage: load, generate, compose, export, check. None of these writes to the
/// disk, unless it is given a store or a catalogue that does. Each tells its `Reporter` of progress
/// and diagnostics, and throws `Cancelled` soon after the reporter's token asks it to stop.
namespace gridpress {

struct BuildOptions {
    std::filesystem::path folder;
    Overrides overrides;
    int jobs = 1;
    bool redeal_past = false;
    bool renumber = false;
    /// The one pupil whose sheet is wanted; empty for all.
    std::string only;
    /// An earlier class set in the folder is set aside even if the new one is the same.
    bool sets_earlier_aside = false;
    /// With this, puzzles that it remembers are not dealt again.
    DealMemo* memo = nullptr;
};

/// A job's puzzles, each in its place.
struct Generated {
    /// The publication's record as it is to be once the build is committed.
    Publication record;
    std::variant<std::vector<NumberedPuzzle>, Schedule, ClassSets> places;
    /// The job's `puzzle_keys`. Any job with the same can be composed from these puzzles.
    std::string puzzle_keys;
    /// What was kept and what was dealt; empty at a first build.
    std::string summary;
};

Job load(TextFile& job_file, const BuildOptions& options, Reporter& reporter);

/// An empty destination for each of a job's editions and weeks, with its fonts loaded. They refer
/// to the job. `before` holds the output folder's manifests, if there is such a folder. If
/// the options ask for `only` one pupil, each edition's weeks are followed by its whole term.
Destinations destinations_of(const Job& job, const std::vector<Manifest>& before = {},
                             const BuildOptions& options = {});

/// Keeps the puzzles that the catalogue has for a job, deals the rest, and saves the record in the
/// catalogue's open transaction. It first tries each destination's sizes on stand-ins, so that a
/// job that cannot be laid out fails before the dealing.
Generated generate(const Job& job, Destinations& destinations, Catalogue& catalogue,
                   const std::vector<Manifest>& before, const BuildOptions& options,
                   Reporter& reporter);

/// Lays out and draws the pages of each destination. The job need not be the one that the puzzles
/// were generated for, but must ask for the same puzzles.
void compose(const Job& job, const Generated& generated, Destinations& destinations,
             const BuildOptions& options, Reporter& reporter);

/// One page of the first destination's interior, panels or sheets, from 1. A book's other pages
/// are laid out but not drawn.
Page draw_page(const Job& job, const Generated& generated, int number, Reporter& reporter);

/// Writes the files of composed destinations, and returns a manifest for each.
std::vector<Manifest> export_files(const Generated& generated, Destinations& destinations,
                                   FileStore& files, const BuildOptions& options,
                                   Reporter& reporter);

/// Reads exported files back. Earlier builds' files are taken to be as the manifests say.
Preflight check_files(const std::vector<Manifest>& manifests, const FileSource& files,
                      const BuildOptions& options, Reporter& reporter);

/// By the machine's own time zone.
Date local_today();

}  // namespace gridpress
