#pragma once

#include "publish/cover/canvas.hpp"
#include "publish/cover/title.hpp"

/// The words of a front, as frames for a design to place.
namespace gridpress {

/// Sets a text in as few even lines as it can without shrinking much. No text takes no height.
Frame set_words(DrawContext& context, const std::string& text, const TextStyle& style, Length width,
                Align align = Align::Centre);

/// Sets frames one under another, and leaves out those that have no height.
Frame column_of(const std::vector<Frame>& frames, Length width, Length gap,
                Align align = Align::Centre);

struct TitlesLook {
    TitleLook title;
    /// The subtitle has this ink, and the series, the flash and the line have the accent.
    Ink text;
    Ink accent;
    Face subtitle_face = Face::Label;
    /// It is empty where the design shows the line elsewhere.
    std::string line;
};

/// Returns the look in which the large words have the text's ink and the accent in turn.
TitlesLook usual_titles(const Canvas& canvas, const Ink& text, const Ink& accent, Align align);

/// Sets the series, the title, the subtitle, the flash and the line. They take more than `room`
/// only if they would be too small in it, and an Error is thrown if `most_height` is not enough.
Frame set_titles(const Canvas& canvas, const TitlesLook& look, Size room, Length most_height);

/// Sets the logo and the author side by side. `ground` is what they will stand on.
Frame set_imprint(const Canvas& canvas, const Ink& ground, const Ink& text, Length width,
                  Align align = Align::Centre);

/// Returns the logo, on a plate if it would not show on `ground`, or an empty frame.
Frame draw_logo(const Canvas& canvas, const Ink& ground, Size room);

}  // namespace gridpress
