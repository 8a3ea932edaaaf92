#pragma once

#include "art/draw_context.hpp"
#include "config/title_words.hpp"

namespace gridpress {

struct TitleLook {
    Ink large;
    /// The selling parts take this and `large` in turn, so that each reads as a phrase of its own.
    Ink second;
    Ink small;
    Face small_face = Face::Heading;
    Length largest;
    Align align = Align::Centre;
    /// If there are any, the large letters take these in turn, and bounce on their line.
    std::vector<Ink> letter_inks;
};

struct SetTitle {
    /// It is as wide as the room, and as high as its letters.
    Frame frame;
    Length large_size;
};

/// Sets a title as large as its room allows, with the selling parts two to three times the rest.
/// It is higher than the room only if it is at the least size.
SetTitle set_title(DrawContext& context, const std::vector<TitlePart>& parts, const TitleLook& look,
                   Size room);

}  // namespace gridpress
