#pragma once

#include "publish/puzzle_provider.hpp"
#include "publish/sources.hpp"

namespace gridpress {

/// The puzzles that a section's `reprint` asks for, in the order in which they ran. Throws if there
/// are none, or fewer than its `count`.
std::vector<Imported> puzzles_to_reprint(const Section& section, PuzzleProvider& provider);

/// Throws, naming those that it has, unless the catalogue has puzzles of this publication.
Publication publication_named(Catalogue& catalogue, const std::string& name);

}  // namespace gridpress
