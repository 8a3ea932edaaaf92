#pragma once

#include "layout/box.hpp"

/// The vertical half of the layout engine: it stacks pieces, and divides them among regions.
namespace gridpress {

/// Lengths that differ by less than this differ only by rounding.
constexpr Length kLayoutTolerance = pt(0.01);

/// A block is too large for its room. A product may catch this to find a size that would do.
class Overflow : public Error {
public:
    /// `side` is "wide" or "high".
    Overflow(const content::Block& block, Length needed, Length room, const std::string& side);
};

/// What cannot be divided between two pages, such as a line of text, a picture or a table's row.
/// The fields mean what those of the same names mean in a block.
struct Piece {
    Box box;
    const content::Block* block = nullptr;
    Length left;
    Length space_above;
    Length space_below;
    double stretch = 0;
    Length room_needed;
    bool keeps_with_next = false;
    bool gives_baseline = false;
    bool ends_region = false;
};

using Pieces = std::vector<Piece>;

/// Sets all the pieces in one box. With no `height`, it is as high as they are.
Box stack_pieces(Pieces pieces, Length width, std::optional<Length> height);

/// Fills as many regions as the pieces need. Throws an Overflow for one that is higher than a
/// region.
std::vector<Box> flow_pieces(Pieces pieces, Size region);

}  // namespace gridpress
