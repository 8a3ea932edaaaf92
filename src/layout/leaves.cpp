#include "layout/leaves.hpp"

#include <algorithm>

#include "text/setting.hpp"

namespace gridpress {
namespace {

/// Returns the dots that run from `start` to the page number, the number, and the link.
Frame leader_and_number(Typesetter& type, const TextStyle& style, Size line, Length start,
                        int page) {
    const Frame number = type.line(std::to_string(page), style);
    const Length pitch = style.size * 0.5;
    const Length top = line.height - style.size;
    Frame frame;
    // The dots of all lines fall on one pitch, so that they stand in columns down the page.
    for (int dot = static_cast<int>(start / pitch) + 2;
         pitch * (dot + 2) < line.width - number.size.width; ++dot) {
        frame.place(type.line(".", style), {pitch * dot, top});
    }
    frame.place(number, {line.width - number.size.width, top});
    frame.add(Link{{{}, {}, line.width, line.height}, page});
    return frame;
}

}  // namespace

Box leaf_box(Typesetter& type, const content::Heading& heading, Align align, Size room) {
    return Box(fitted(type, heading.text, heading.style,
                      {room.width, heading.most_lines, heading.least_size, align}));
}

Box leaf_box(Typesetter& type, const content::Label& label, Align /*align*/, Size /*room*/) {
    return Box(type.line(label.text, label.style));
}

Box leaf_box(Typesetter& type, const content::ContentsLine& line, Align /*align*/, Size room) {
    const TextStyle& style = line.style;
    std::vector<Frame> words =
        type.lines({{line.title, style.face}}, style.size, style.ink, room.width - style.size * 4);
    const Length end_of_words = words.back().size.width;
    Box box(stacked(std::move(words), room.width, Align::Left, 1.3));
    const auto rest = [&type, line, size = box.size,
                       end_of_words](const content::PageNumbers& pages) {
        return leader_and_number(type, line.style, size, end_of_words, pages.at(line.target));
    };
    box.place(Box(box.size, rest), {});
    return box;
}

Box leaf_box(Typesetter& /*type*/, const content::Grid& grid, Align /*align*/, Size /*room*/) {
    return {grid.art->size(),
            [art = grid.art](const content::PageNumbers& pages) { return art->draw(pages); }};
}

Box leaf_box(Typesetter& /*type*/, const content::Picture& picture, Align /*align*/, Size room) {
    const Picture& source = *picture.picture;
    const Size natural = source.natural_size();
    const Size size =
        source.size_within({std::min(room.width, natural.width),
                            std::min({room.height, picture.most_height, natural.height})});
    const Rect rect{{}, {}, size.width, size.height};
    return Box(Frame{.size = rect.size(), .items = {Image{picture.picture, rect}}});
}

Box leaf_box(Typesetter& /*type*/, const content::Drawing& drawing, Align /*align*/,
             Size /*room*/) {
    return Box(drawing.frame);
}

Box leaf_box(Typesetter& /*type*/, const content::Rule& rule, Align /*align*/, Size room) {
    // The square ends of a line reach half its weight beyond its points.
    const Length half = rule.weight / 2;
    const Lines line{{{{half, half}, {room.width - half, half}}}, rule.weight, rule.ink};
    return Box(Frame{.size = {room.width, rule.weight}, .items = {line}});
}

Box leaf_box(Typesetter& /*type*/, const content::Space& space, Align /*align*/, Size /*room*/) {
    return Box(Size{{}, space.height});
}

}  // namespace gridpress
