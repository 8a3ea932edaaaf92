#pragma once

#include "scene/printer.hpp"

namespace gridpress {

/// Where the parts of a cover lie, measured from the top left corner of the back once it is cut.
/// On a hardcover the panels are the boards, and the bleed is what wraps round them.
struct CoverGeometry {
    CoverGeometry(Size page, Length spine_width, const Printer& printer);

    Rect back;
    Rect spine;
    Rect front;
    Rect trim;
    Length bleed;
    /// The printer allows words only within these three.
    Rect back_safe;
    Rect spine_safe;
    Rect front_safe;
    /// The printer keeps this for a barcode.
    Rect barcode_space;
    /// A barcode of ours goes here, since its digits must keep within the safe area too.
    Rect own_barcode;

    [[nodiscard]] Rect with_bleed() const { return trim.grown(bleed); }
    [[nodiscard]] Rect front_with_bleed() const;
};

}  // namespace gridpress
