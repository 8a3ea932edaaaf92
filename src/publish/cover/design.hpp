#pragma once

#include "publish/cover/canvas.hpp"

namespace gridpress {

/// Where the words of the back and the spine go on a design's ground, and in what colours.
struct BackLook {
    Rect area;
    Ink text;
    Ink accent;
    Align align = Align::Left;
    /// What lies under the publisher's name, and under the words on the spine.
    Ink foot;
    Ink spine;
};

/// The drawing of a cover. Its faces and colours are in the file of its name in templates/covers.
struct Design {
    /// Draws what runs right round the cover. It may run past the bleed, where it is cut off.
    BackLook (*draw_ground)(const Canvas& canvas, Frame& sheet);
    void (*draw_front)(const Canvas& canvas, Frame& sheet);
};

Design design_named(const std::string& name);

/// Fills the whole cover with its one colour.
BackLook draw_plain_ground(const Canvas& canvas, Frame& sheet);

/// Puts plain colour under the words of the spine, if it is wide enough to have any. The colour
/// goes a little way round each side, because a fold never falls exactly where it should.
void draw_spine_band(const Canvas& canvas, const Ink& ink, Frame& sheet);

Design bestseller_design();
Design children_design();
Design framed_design();
Design gift_design();
Design literary_design();
Design magazine_design();
Design paper_design();
Design tiles_design();
Design spring_design();
Design summer_design();
Design autumn_design();
Design winter_design();

}  // namespace gridpress
