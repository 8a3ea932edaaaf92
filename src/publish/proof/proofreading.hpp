#pragma once

#include "formats/manifest.hpp"
#include "model/puzzle.hpp"
#include "output/printed.hpp"

namespace gridpress {

/// Reads one grid back from a printed page and says how it differs from its record. Text is
/// compared place by place, and every line and shape by one comparison of paths. Nothing comes from
/// the frames that were printed, so a clue lost on the way is caught. All must also be visible.
Strings proofread(const PrintedPage& page, const ManifestGrid& grid, const Puzzle& puzzle);

}  // namespace gridpress
