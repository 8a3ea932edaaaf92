#include "layout/paragraphs.hpp"

#include "text/setting.hpp"

namespace gridpress {

Pieces paragraph_pieces(Typesetter& type, const content::Paragraph& text,
                        const content::Block& block, Length width) {
    using Setting = content::Paragraph::Setting;
    const std::string words = text_of(text.spans);
    std::vector<Frame> lines;
    std::vector<bool> ends_within_word;
    Align align = block.align;
    if (text.setting == Setting::AsTyped) {
        lines = type.lines(text.spans, text.size, text.ink, width);
        ends_within_word.resize(lines.size());
    } else {
        const bool may_fill = text.setting == Setting::BodyProse && align == Align::Left;
        for (ProseLine& line : type.prose(text.spans, text.size, text.ink, width, may_fill)) {
            lines.push_back(std::move(line.frame));
            ends_within_word.push_back(line.ends_within_word);
        }
        if (align == Align::Left && is_right_to_left(words)) {
            align = Align::Right;
        }
    }

    const std::vector<Length> starts = line_starts(lines, words, width, align);
    Pieces pieces;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const bool is_last = i + 1 == lines.size();
        const bool holds_next = i == 0 || i + 2 == lines.size() || ends_within_word[i];
        const Length gap = lines[i].size.height * (is_last ? 0 : text.leading - 1);
        pieces.push_back({.box = Box(std::move(lines[i])),
                          .block = &block,
                          .left = starts[i],
                          .space_below = gap,
                          .keeps_with_next = !is_last && holds_next});
    }
    return pieces;
}

}  // namespace gridpress
