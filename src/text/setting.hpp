#pragma once

#include "text/typesetter.hpp"

namespace gridpress {

/// How far in to start something of `width` within `room`.
Length offset_for(Align align, Length width, Length room);

/// Lines one under another in a frame of `width`. `leading` is a multiple of each line's height.
Frame stacked(std::vector<Frame> lines, Length width, Align align, double leading);

/// Running text in one face.
Frame paragraph(Typesetter& type, const std::string& text, const TextStyle& style, Length width,
                Align align = Align::Left);

struct Fit {
    Length width;
    int most_lines = 1;
    Length least_size;
    Align align = Align::Left;
};

/// A title or a name, shrunk until it fits and broken into lines of like length.
/// Throws if it will not fit at the least size.
Frame fitted(Typesetter& type, const std::string& text, TextStyle style, const Fit& fit);

}  // namespace gridpress
