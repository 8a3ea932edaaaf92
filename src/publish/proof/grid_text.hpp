#pragma once

#include <map>

#include "publish/proof/grid_marks.hpp"
#include "publish/proof/picture_symbols.hpp"

namespace gridpress {

/// The text that is printed in a grid's panel, sorted by where it stands. It holds no spaces.
struct GridText {
    /// The digit or symbol in each cell.
    Strings cells;
    /// The small text at the top of each cell.
    Strings corners;
    /// The text beside each row and column.
    std::map<std::pair<Side, int>, std::string> edges;
    /// The text in the squares round a grid that has diagonal labels, by row and column.
    std::map<std::pair<int, int>, std::string> round_grid;
    /// These point into the page, in the order of painting.
    std::vector<const PrintedGlyph*> above;
    std::string below;
    /// The numbers under the grid, each between spaces.
    std::string numbers_below = "  ";
    /// The pictures that stand in for digits. Those in cells are named in `cells` too.
    PictureReading pictures;
};

/// `figure` says only on which sides of the grid to expect labels.
GridText read_grid_text(const PrintedPage& page, const ManifestGrid& grid, const GridPlace& place,
                        const Figure& figure);

std::string without_spaces(std::string_view text);

}  // namespace gridpress
