#pragma once

#include "text/typesetter.hpp"

namespace gridpress {

/// The first letter decides the direction of a text, as it does when Pango orders the words.
bool is_right_to_left(const std::string& text);

/// Returns how far in to start a thing of `width` within `room`.
Length offset_for(Align align, Length width, Length room);

/// Sets lines one under another in `width`. `leading` is a multiple of each line's height.
Frame stacked(std::vector<Frame> lines, Length width, Align align, double leading);

/// Returns how far in each line of `text` starts within `width`. Lines that read from right to left
/// and are aligned left stand at the left together, but are flush with each other at the right.
std::vector<Length> line_starts(const std::vector<Frame>& lines, const std::string& text,
                                Length width, Align align);

/// Returns the words of a paragraph without their faces.
std::string text_of(const std::vector<Span>& spans);

struct Fit {
    Length width;
    int most_lines = 1;
    Length least_size;
    Align align = Align::Left;
};

/// Sets a title or a name, shrunk until it fits and broken into lines of like length.
/// Throws if it will not fit at the least size.
Frame fitted(Typesetter& type, const std::string& text, TextStyle style, const Fit& fit);

}  // namespace gridpress
