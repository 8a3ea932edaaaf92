#include "art/page_links.hpp"

namespace gridpress {

Frame draw_page_links(DrawContext& context, const std::vector<PageLink>& links, Length type_size) {
    const Length size = context.size(type_size);
    const Length gap = size * 1.6;
    const Length weight = context.weight(size * 0.045);
    Frame row{.size = {{}, size * 1.2}};
    Length left;
    for (const PageLink& link : links) {
        Frame words = context.line(link.text, Face::Label, size);
        const Rect area{left, {}, words.size.width, row.size.height};
        const Length level = words.baseline + size * 0.26;
        row.baseline = words.baseline;
        row.place(std::move(words), area.corner());
        row.add(Lines{{{{left + weight, level}, {area.right() - weight, level}}}, weight});
        // A finger needs more room than the words take.
        row.add(Link{area.grown(size * 0.5), link.page});
        row.size.width = area.right();
        left = area.right() + gap;
    }
    return row;
}

}  // namespace gridpress
