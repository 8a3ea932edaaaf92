#pragma once

#include "publish/proof/grid_marks.hpp"

namespace gridpress {

/// The pictures in a grid's panel that stand in for digits.
struct PictureReading {
    /// The symbols that each cell shows, by their names in the manifest.
    Strings cells;
    /// Those under the grid, in the order of painting: any fleet list, and then the strip.
    Strings below;
    /// All the paints that are accounted for. Any other picture is a blot.
    std::vector<const PrintedPaint*> paints;
};

/// Whether a grid's symbols are pictures.
bool has_picture_symbols(const ManifestGrid& grid);

PictureReading read_picture_symbols(const PrintedPage& page, const ManifestGrid& grid,
                                    const GridPlace& place);

}  // namespace gridpress
