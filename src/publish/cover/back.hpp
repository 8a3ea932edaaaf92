#pragma once

#include "content/prose_blocks.hpp"
#include "publish/cover/design.hpp"

namespace gridpress {

struct BackText {
    Prose prose;
    /// Its size and its inks are chosen here.
    content::ProseStyle style;
    /// Where the job asked for the sample, if it did. Otherwise the sample gives way to a long
    /// text.
    std::optional<SourceLocation> sample_place;
};

/// Draws the title, the text as large as it can be, and the sample puzzle.
void draw_back(const Canvas& canvas, const BackLook& look, const BackText& text, Frame& sheet);

/// Draws the logo and the publisher's name beside the barcode.
void draw_back_foot(const Canvas& canvas, const BackLook& look, Frame& sheet);

/// Draws the volume, the title and the author along the spine, or as many of them as fit.
void draw_spine(const Canvas& canvas, const Ink& ground, bool reads_upwards, Frame& sheet);

}  // namespace gridpress
