#pragma once

#include "art/draw_context.hpp"

namespace gridpress {

/// Returns how far the theme's border and corner ornaments reach in from the edge of their area on
/// a page of this size, with the space that they need inside them. It is zero if there are none.
Length border_depth(const Theme& theme, Size page);

/// Draws them along the inside of the edges of `area`.
Frame draw_border(const DrawContext& context, Size page, Size area);

}  // namespace gridpress
