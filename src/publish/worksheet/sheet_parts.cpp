#include "publish/worksheet/sheet_parts.hpp"

#include <algorithm>
#include <cmath>

#include "art/panel.hpp"
#include "layout/engine.hpp"

namespace gridpress {

content::Block field(DrawContext& context, const std::string& word, const std::string& value,
                     Length text, Length width) {
    Frame blank = draw_blank(context, word, text * 0.9, width);
    const Length start = context.line(word, Face::Text, text * 0.9).size.width + text * 0.7;
    const content::Heading written{value, context.style(Face::Bold, text * 1.2), 4,
                                   context.size(text * 0.75)};
    const Length written_height = measure(context.type(), written, width - start).height;
    const Length height = std::max(written_height, text * 1.2);
    const Point blank_corner{{}, height - blank.size.height};
    return content::Areas{{width, height},
                          {{blank_corner, content::drawing(std::move(blank))},
                           {{start, height - written_height - text * 0.1}, written}}};
}

void add_dashes(Lines& lines, Point from, Point to) {
    constexpr Length kPitch = mm(2.8);
    constexpr double kHalfDash = 0.27;
    const Length across = to.x - from.x;
    const Length down = to.y - from.y;
    const int count = std::max(2, static_cast<int>(std::lround((across + down) / kPitch)));
    const auto along = [&](double pitches) {
        const double share = std::clamp(pitches / count, 0.0, 1.0);
        return from + Point{across * share, down * share};
    };
    // The dashes at the ends are half as long, so that lines which meet make whole ones.
    for (int dash = 0; dash <= count; ++dash) {
        lines.segments.push_back({along(dash - kHalfDash), along(dash + kHalfDash)});
    }
}

}  // namespace gridpress
