#pragma once

#include "formats/manifest.hpp"
#include "output/printed.hpp"

namespace gridpress {

/// Compares a printed diagram with the manifest's account of it, and that with the puzzle's
/// solution. Returns a sentence for each difference.
Strings proofread_diagram(const PrintedPage& page, const ManifestGrid& grid, const Puzzle& puzzle);

}  // namespace gridpress
