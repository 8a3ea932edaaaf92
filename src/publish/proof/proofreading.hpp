#pragma once

#include "formats/manifest.hpp"
#include "model/puzzle.hpp"
#include "output/printed.hpp"

namespace gridpress {

/// Reads one grid back from a printed page and says how it differs from its record: digits, edge
/// clues, outlines, paths, reveals, ships, fleet list and label. It goes by the record, never by
/// the kind's figure, so a clue lost in drawing is caught too. What is there must also be visible.
Strings proofread(const PrintedPage& page, const ManifestGrid& grid, const Puzzle& puzzle);

}  // namespace gridpress
