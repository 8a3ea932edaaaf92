#pragma once

#include "layout/box.hpp"

/// The boxes of the blocks that hold no others and are never divided.
namespace gridpress {

Box leaf_box(Typesetter& type, const content::Heading& heading, Align align, Size room);
Box leaf_box(Typesetter& type, const content::Label& label, Align align, Size room);
Box leaf_box(Typesetter& type, const content::ContentsLine& line, Align align, Size room);
Box leaf_box(Typesetter& type, const content::Grid& grid, Align align, Size room);
Box leaf_box(Typesetter& type, const content::Picture& picture, Align align, Size room);
Box leaf_box(Typesetter& type, const content::Drawing& drawing, Align align, Size room);
Box leaf_box(Typesetter& type, const content::Rule& rule, Align align, Size room);
Box leaf_box(Typesetter& type, const content::Space& space, Align align, Size room);

}  // namespace gridpress
