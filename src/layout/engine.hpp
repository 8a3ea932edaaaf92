#pragma once

#include "layout/flow.hpp"

/// The one layout engine. It changes neither the blocks nor anything else, so a product may lay a
/// block out as often as it likes to compare sizes. Each function throws an `Overflow` that names
/// a block which does not fit. The typesetter must outlive the boxes.
namespace gridpress {

/// Lays a block out in one box, as high as it needs to be.
Box lay_out(Typesetter& type, const content::Block& block, Length width);

/// Lays a block out in as many regions of one size as it needs, and returns a box for each.
std::vector<Box> lay_out_in_regions(Typesetter& type, const content::Block& block, Size region);

inline Size measure(Typesetter& type, const content::Block& block, Length width) {
    return lay_out(type, block, width).size;
}

}  // namespace gridpress
