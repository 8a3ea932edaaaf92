#pragma once

#include <string_view>
#include <utility>

#include "text/font_map.hpp"
#include "text/line_breaking.hpp"
#include "text/typesetter.hpp"

namespace gridpress {

constexpr std::string_view kSoftHyphen = "\u00AD";

/// A line of text shaped at a size of 1 pt, from a baseline at 0.
struct Shaped {
    std::vector<GlyphRun> runs;
    Length advance;
    Rect ink;
    /// Where each stretch of struck-out text starts and ends.
    std::vector<std::pair<Length, Length>> struck;
};

/// Turns text into glyphs with Pango. Widths are in ems. A missing glyph is an error.
class Shaper {
public:
    Shaper(const FontSet& fonts, const std::string& language);

    Shaped line(const std::vector<Span>& spans);
    /// Fills each line in turn. A word wider than `width` is broken too, unless `whole_words`.
    std::vector<Shaped> lines(const std::vector<Span>& spans, double width, bool whole_words);

    /// Returns each character of a paragraph of prose, and then one more that marks its end.
    std::vector<Character> measure(const std::vector<Span>& spans);
    /// The spaces narrow if the line would be wider than `width`, and widen if it `fills` it.
    Shaped prose_line(const std::vector<Span>& spans, bool reads_leftwards, double width,
                      bool fills);

private:
    using PangoText = Owned<PangoLayout, g_object_unref>;

    PangoText layout_of(const std::vector<Span>& spans, const char* features, bool keeps_newlines);
    Shaped read_line(PangoLayoutLine* line, const std::string& text, Length extra_space = {});
    GlyphRun read_run(const PangoGlyphItem& item, const std::string& text, Length extra_space,
                      Length& pen);

    FontMap fonts_;
};

}  // namespace gridpress
