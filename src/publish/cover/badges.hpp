#pragma once

#include "publish/cover/canvas.hpp"

namespace gridpress {

struct BadgeLook {
    Ink fill;
    Length diameter;
    /// If there are any points it is a star, and otherwise a disc.
    int points = 0;
    /// The colour of a rim that parts it from what lies under it.
    std::optional<Ink> rim;
};

/// Draws a phrase with its number large. The badge grows if the least type needs that.
Frame draw_badge(DrawContext& context, const NumberedPhrase& phrase, const BadgeLook& look);

/// Adds a badge about a point, moved as far as it must be to keep within `bounds`. With no phrase
/// it adds nothing.
void add_badge(const Canvas& canvas, Frame& sheet, const std::optional<NumberedPhrase>& phrase,
               const BadgeLook& look, Point centre, const Rect& bounds);

}  // namespace gridpress
