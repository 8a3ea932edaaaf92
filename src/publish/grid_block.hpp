#pragma once

#include "content/block.hpp"
#include "publish/edition.hpp"

namespace gridpress {

/// Returns a block for a panel with cells of the size `cell`. The grid is noted for the manifest,
/// as `entry` describes it, only when its page is drawn.
content::Block grid_block(Edition& edition, Panel panel, const Puzzle& puzzle, ManifestGrid entry,
                          Length cell);

}  // namespace gridpress
