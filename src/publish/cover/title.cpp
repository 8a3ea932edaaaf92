#include "publish/cover/title.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

struct TitleLine {
    std::string text;
    TextStyle style;
    bool sells = false;
    bool starts_part = false;
    Length baseline;
};

/// Gives each letter the next ink, and lifts or drops it a little.
Frame bounced(const Frame& line, const std::vector<Ink>& inks, std::size_t& count) {
    Frame frame{.size = line.size, .baseline = line.baseline};
    for (const Item& item : line.items) {
        const auto& run = std::get<GlyphRun>(item);
        auto glyph = run.glyphs.begin();
        std::size_t byte = 0;
        for (const Cluster& cluster : run.clusters) {
            GlyphRun letter{run.font_file,
                            run.size,
                            inks[count % inks.size()],
                            {glyph, glyph + cluster.glyphs},
                            run.text.substr(byte, cluster.bytes),
                            {cluster}};
            for (Glyph& own : letter.glyphs) {
                own.origin.y += run.size * (count % 2 == 0 ? 0.025 : -0.025);
            }
            count += letter.text == " " ? 0 : 1;
            glyph += cluster.glyphs;
            byte += cluster.bytes;
            frame.add(std::move(letter));
        }
    }
    return frame;
}

class TitleSetter {
public:
    TitleSetter(DrawContext& context, const std::vector<TitlePart>& parts, const TitleLook& look,
                Length width)
        : context_(context), parts_(parts), look_(look), width_(width) {}

    /// Breaks the title into lines with type no larger than `size`, and returns their height.
    Length arrange(Length size) {
        Length smallest = size;
        largest_ = {};
        for (const TitlePart& part : parts_) {
            if (part.sells) {
                smallest = std::min(smallest, selling_size(part, size));
                largest_ = std::max(largest_, selling_size(part, size));
            }
        }
        const Length small = std::max(std::min(smallest / 2.1, largest_ / 2.7), smallest / 3);
        lines_.clear();
        int selling_parts = 0;
        for (const TitlePart& part : parts_) {
            if (part.sells) {
                const Ink ink = selling_parts++ % 2 == 0 ? look_.large : look_.second;
                add_lines(part, context_.style(Face::Heading, selling_size(part, size), ink));
            } else {
                const Length fitting = std::min(small, size_for_words(part, look_.small_face));
                add_lines(part, context_.style(look_.small_face, fitting, look_.small));
            }
        }
        return set_baselines();
    }

    SetTitle draw(Length height) {
        Frame frame{.size = {width_, height}};
        std::size_t letters = 0;
        for (const TitleLine& line : lines_) {
            Frame text = context_.type().line(line.text, line.style);
            if (line.sells && !look_.letter_inks.empty() && !is_right_to_left(line.text)) {
                text = bounced(text, look_.letter_inks, letters);
            }
            const Rect ink = context_.type().ink_of(line.text, line.style);
            frame.place(text, {offset_for(look_.align, ink.width, width_) - ink.left,
                               line.baseline - text.baseline});
        }
        return {std::move(frame), largest_};
    }

private:
    Length width_of(const std::string& text, Face face, Length size) {
        const TextStyle style{context_.face(face), size};
        return std::max(context_.type().line(text, style).size.width,
                        context_.type().ink_of(text, style).width);
    }

    Length size_to_fill(const std::string& text, Face face) {
        return width_ * (pt(1) / width_of(text, face, pt(1.001)));
    }

    /// Returns the largest size at which no word is too wide for a line.
    Length size_for_words(const TitlePart& part, Face face) {
        Length size = look_.largest;
        for (const TitleWord& word : part.words) {
            size = std::min(size, size_to_fill(word.text, face));
        }
        return size;
    }

    /// A selling phrase keeps to one line unless that would make it much smaller.
    Length selling_size(const TitlePart& part, Length most) {
        const Length size = std::min(most, size_for_words(part, Face::Heading));
        Length one_line = size;
        for (const std::string& line : broken(part, {Face::Heading, pt(0.001)}, width_)) {
            one_line = std::min(one_line, size_to_fill(line, Face::Heading));
        }
        return one_line >= size * (parts_.size() == 1 ? 0.8 : 0.55) ? one_line : size;
    }

    Strings broken(const TitlePart& part, const TextStyle& style, Length width) {
        Strings lines;
        for (const TitleWord& word : part.words) {
            const std::string longer =
                lines.empty() ? "" : lines.back() + (word.follows_space ? " " : "") + word.text;
            if (lines.empty() || word.starts_line ||
                width_of(longer, style.face, style.size) > width) {
                lines.push_back(word.text);
            } else {
                lines.back() = longer;
            }
        }
        return lines;
    }

    void add_lines(const TitlePart& part, const TextStyle& style) {
        Strings texts = broken(part, style, width_);
        // The lines are evened out by narrowing them for as long as that adds no line.
        for (int percent = 95; percent >= 50 && texts.size() > 1; percent -= 5) {
            Strings narrower = broken(part, style, width_ * (percent / 100.0));
            if (narrower.size() > texts.size()) {
                break;
            }
            texts = std::move(narrower);
        }
        for (std::size_t i = 0; i < texts.size(); ++i) {
            if (width_of(texts[i], style.face, style.size) > width_) {
                throw Error("`" + excerpt(texts[i]) + "` is too long a word for the cover",
                            "put a hyphen or a space in it");
            }
            lines_.push_back({texts[i], style, part.sells, i == 0});
        }
    }

    /// Display type is spaced by its ink, as closely as its accents and descenders allow.
    Length set_baselines() {
        const Length gap = largest_ * 0.11;
        Length baseline;
        Length bottom;
        for (TitleLine& line : lines_) {
            const Rect ink = context_.type().ink_of(line.text, line.style);
            const Length capital = -context_.type().ink_of("H", line.style).top;
            const Length ascent = std::max(capital, -ink.top);
            if (&line == &lines_.front()) {
                baseline = std::max(ascent, line.style.size * 0.7);
            } else if (line.starts_part) {
                baseline = std::max(baseline + gap * 1.15, bottom + gap * 0.5) + ascent;
            } else {
                baseline = std::max(baseline + capital * (line.sells ? 1.24 : 1.45),
                                    bottom + line.style.size * 0.04 + ascent);
            }
            line.baseline = baseline;
            bottom = baseline + std::max(Length(), ink.bottom());
        }
        return bottom;
    }

    DrawContext& context_;
    const std::vector<TitlePart>& parts_;
    const TitleLook& look_;
    Length width_;
    std::vector<TitleLine> lines_;
    Length largest_;
};

}  // namespace

SetTitle set_title(DrawContext& context, const std::vector<TitlePart>& parts, const TitleLook& look,
                   Size room) {
    TitleSetter setter(context, parts, look, room.width);
    Length size = look.largest;
    Length height = setter.arrange(size);
    while (height > room.height && size > context.least().type) {
        size = size * 0.96;
        height = setter.arrange(size);
    }
    return setter.draw(height);
}

}  // namespace gridpress
