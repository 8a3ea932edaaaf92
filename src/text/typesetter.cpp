#include "text/typesetter.hpp"

#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "text/hyphenator.hpp"
#include "text/line_breaking.hpp"
#include "text/setting.hpp"
#include "text/shaper.hpp"

namespace gridpress {
namespace {

constexpr double kBaseline = 0.8;
/// These are in ems. A line grows where marks reach further, as Arabic's and Thai's do.
constexpr double kLatinAscent = 0.96;
constexpr double kLatinDescent = 0.25;
/// These are in ems too. The line through struck-out text crosses the middle of small letters.
constexpr double kStrikeRise = 0.28;
constexpr double kStrikeWeight = 0.08;
/// A column of fewer ems has too few spaces to share out, and is left ragged.
constexpr double kNarrowestJustified = 16;

/// Returns the part of some spans that lies between two bytes of their joined text.
std::vector<Span> spans_between(const std::vector<Span>& spans, std::size_t start,
                                std::size_t end) {
    std::vector<Span> part;
    std::size_t offset = 0;
    for (const Span& span : spans) {
        const std::size_t first = std::max(start, offset);
        const std::size_t last = std::min(end, offset + span.text.size());
        if (first < last) {
            part.push_back(
                {span.text.substr(first - offset, last - first), span.face, span.is_struck});
        }
        offset += span.text.size();
    }
    return part;
}

/// Removes the soft hyphens from some spans, and returns the bytes before which they stood.
std::set<std::size_t> take_soft_hyphens(std::vector<Span>& spans) {
    std::set<std::size_t> points;
    std::size_t offset = 0;
    for (Span& span : spans) {
        for (std::size_t at = span.text.find(kSoftHyphen); at != std::string::npos;
             at = span.text.find(kSoftHyphen, at)) {
            span.text.erase(at, kSoftHyphen.size());
            points.insert(offset + at);
        }
        offset += span.text.size();
    }
    return points;
}

}  // namespace

Typesetter::Typesetter(const FontSet& fonts, const Typography& typography)
    : shaper_(std::make_unique<Shaper>(fonts, typography.language)),
      hyphenator_(std::make_unique<Hyphenator>(typography)),
      justifies_(typography.justifies) {}

Typesetter::~Typesetter() = default;

const Shaped& Typesetter::cached(const std::string& text, Face face) {
    std::unique_ptr<const Shaped>& known = cache_[static_cast<std::size_t>(face)][text];
    if (!known) {
        known = std::make_unique<const Shaped>(shaper_->line({{text, face}}));
    }
    return *known;
}

void Typesetter::append(Frame& frame, const Shaped& shaped, const TextStyle& style, Point origin) {
    for (const GlyphRun& run : shaped.runs) {
        if (run.glyphs.empty()) {
            continue;
        }
        const auto* last =
            frame.items.empty() ? nullptr : std::get_if<GlyphRun>(&frame.items.back());
        if (last == nullptr || last->font_file != run.font_file || last->size != style.size ||
            last->ink != style.ink) {
            frame.add(GlyphRun{.font_file = run.font_file, .size = style.size, .ink = style.ink});
        }
        auto& target = std::get<GlyphRun>(frame.items.back());
        const double scale = style.size.points();
        for (const Glyph& glyph : run.glyphs) {
            target.glyphs.push_back(
                {glyph.index, origin + Point{glyph.origin.x * scale, glyph.origin.y * scale}});
        }
        target.text += run.text;
        target.clusters.insert(target.clusters.end(), run.clusters.begin(), run.clusters.end());
    }
}

Frame Typesetter::framed(const Shaped& shaped, const TextStyle& style) {
    Frame frame{.size = {shaped.advance * style.size.points(), style.size},
                .baseline = style.size * kBaseline};
    if (!std::ranges::all_of(shaped.runs, is_ascii, &GlyphRun::text)) {
        const double scale = style.size.points();
        const Length above =
            std::max(Length(), Length() - shaped.ink.top - pt(kLatinAscent)) * scale;
        const Length below = std::max(Length(), shaped.ink.bottom() - pt(kLatinDescent)) * scale;
        frame.baseline += above;
        frame.size.height += above + below;
    }
    append(frame, shaped, style, {{}, frame.baseline});
    for (const auto& [start, end] : shaped.struck) {
        const double scale = style.size.points();
        const Length top = frame.baseline - style.size * (kStrikeRise + kStrikeWeight / 2);
        frame.add(Block{{start * scale, top, (end - start) * scale, style.size * kStrikeWeight},
                        style.ink});
    }
    return frame;
}

Frame Typesetter::line(const std::string& text, const TextStyle& style) {
    return framed(cached(text, style.face), style);
}

Rect Typesetter::ink_of(const std::string& text, const TextStyle& style) {
    const Rect& ink = cached(text, style.face).ink;
    const double scale = style.size.points();
    return {ink.left * scale, ink.top * scale, ink.width * scale, ink.height * scale};
}

std::vector<Frame> Typesetter::lines(const std::vector<Span>& spans, Length size, Ink ink,
                                     Length width, bool whole_words) {
    std::vector<Frame> frames;
    for (const Shaped& shaped : shaper_->lines(spans, width / size, whole_words)) {
        frames.push_back(framed(shaped, {.size = size, .ink = ink}));
    }
    return frames;
}

std::vector<ProseLine> Typesetter::prose(const std::vector<Span>& spans, Length size, Ink ink,
                                         Length width, bool may_fill) {
    std::vector<Span> plain = spans;
    std::set<std::size_t> hyphen_points = take_soft_hyphens(plain);
    const std::vector<Character> characters = shaper_->measure(plain);
    const std::string text = text_of(plain);
    const LineShape shape{
        .width = width / size,
        .hyphen_width = cached("-", Face::Text).advance.points(),
        .is_justified = may_fill && justifies_ && width >= size * kNarrowestJustified};
    if (may_fill && characters.back().start > shape.width) {
        hyphenator_->add_points(text, hyphen_points);
    }
    const bool reads_leftwards = is_right_to_left(text);
    std::vector<ProseLine> lines;
    for (const BrokenLine& line : break_lines(characters, hyphen_points, shape)) {
        std::vector<Span> part = spans_between(plain, line.start, line.end);
        if (line.takes_hyphen) {
            part.back().text += "-";
        }
        const Shaped shaped = shaper_->prose_line(part, reads_leftwards, shape.width,
                                                  shape.is_justified && !line.is_last);
        lines.push_back({framed(shaped, {.size = size, .ink = ink}), line.takes_hyphen});
    }
    return lines;
}

void Typesetter::centre(Frame& frame, const std::string& text, const TextStyle& style,
                        Point centre) {
    const Shaped& shaped = cached(text, style.face);
    const double scale = style.size.points();
    const Length rise = cached("8", style.face).ink.centre().y;
    append(frame, shaped, style,
           {centre.x - shaped.ink.centre().x * scale, centre.y - rise * scale});
}

}  // namespace gridpress
