#pragma once

#include "art/draw_context.hpp"
#include "publish/cover/cover_copy.hpp"
#include "publish/cover/geometry.hpp"
#include "publish/cover/palette.hpp"

namespace gridpress {

/// What a design draws with. All its places are those of the geometry.
struct Canvas {
    DrawContext& context;
    const CoverGeometry& geometry;
    const CoverCopy& copy;
    Palette palette;
    /// It may be null.
    std::shared_ptr<const Picture> logo;

    /// A unit is a hundredth of the front's width, or less on a squat page.
    [[nodiscard]] Length units(double count) const;
    /// Returns the front less a margin of some units, or of what the printer needs if that is more.
    [[nodiscard]] Rect front_within(double margin) const;
    [[nodiscard]] Rect back_within(double margin) const;
    /// Returns as much of that as lies above the barcode.
    [[nodiscard]] Rect back_above_barcode(double margin) const;
    /// Returns a band that runs right round the cover.
    [[nodiscard]] Rect band(Length top, Length bottom) const;
};

/// Returns the part of a rectangle between two levels.
Rect between(const Rect& rect, Length top, Length bottom);
/// Returns a frame that shows only the part of `artwork` in `window`, from the window's corner.
Frame cropped(Frame artwork, const Rect& window);
/// Places a frame in the middle of an area, or at its left. Returns where it lies.
Rect place_in(Frame& sheet, const Frame& frame, const Rect& area, Align align = Align::Centre);

}  // namespace gridpress
