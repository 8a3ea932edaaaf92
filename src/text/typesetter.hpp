#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "scene/frame.hpp"
#include "scene/theme.hpp"

namespace gridpress {

struct TextStyle {
    Face face = Face::Text;
    Length size;
    Ink ink;
};

/// A stretch of a paragraph in one face. Its text is never markup.
struct Span {
    std::string text;
    Face face = Face::Text;
    bool is_struck = false;
};

/// A line of prose.
struct ProseLine {
    Frame frame;
    bool ends_within_word = false;
};

struct Shaped;
class Shaper;
class Hyphenator;

/// Turns text into glyphs, with the font set's files and no others. For one thread at a time.
/// A line's frame is as wide as its text and one type size high, or higher where a script's marks
/// need it. A missing glyph is an error.
class Typesetter {
public:
    explicit Typesetter(const FontSet& fonts, const Typography& typography = {});
    ~Typesetter();

    Frame line(const std::string& text, const TextStyle& style);
    /// Returns the bounds of the ink of that line, from the start of its baseline.
    Rect ink_of(const std::string& text, const TextStyle& style);
    /// Breaks between words. A word wider than `width` is broken too, unless `whole_words`.
    std::vector<Frame> lines(const std::vector<Span>& spans, Length size, Ink ink, Length width,
                             bool whole_words = false);
    /// Sets a paragraph with ligatures, and chooses all its breaks together. If it `may_fill`, it
    /// is hyphenated and justified as the typography asks.
    std::vector<ProseLine> prose(const std::vector<Span>& spans, Length size, Ink ink, Length width,
                                 bool may_fill);

    /// Adds a digit or symbol with its ink centred across `centre`, on the baseline that would
    /// centre an 8. It is cheap enough to call for every cell of a book.
    void centre(Frame& frame, const std::string& text, const TextStyle& style, Point centre);

private:
    const Shaped& cached(const std::string& text, Face face);
    static void append(Frame& frame, const Shaped& shaped, const TextStyle& style, Point origin);
    static Frame framed(const Shaped& shaped, const TextStyle& style);

    std::unique_ptr<Shaper> shaper_;
    std::unique_ptr<Hyphenator> hyphenator_;
    bool justifies_;
    std::array<std::map<std::string, std::unique_ptr<const Shaped>>, kFaceCount> cache_;
};

}  // namespace gridpress
