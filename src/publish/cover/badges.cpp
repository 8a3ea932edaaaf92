#include "publish/cover/badges.hpp"

#include <algorithm>
#include <cmath>

#include "art/shapes.hpp"
#include "publish/cover/ornaments.hpp"

namespace gridpress {

Frame draw_badge(DrawContext& context, const NumberedPhrase& phrase, const BadgeLook& look) {
    const double inner_share = look.points > 0 ? 0.86 : 1;
    const Length inner = look.diameter * inner_share;
    const Length gap = inner * 0.05;
    struct Row {
        std::string text;
        TextStyle style;
        Rect ink;
    };
    std::vector<Row> rows;
    Length height = -gap;
    const auto add_row = [&](const std::string& text, Face face, double size, double width) {
        if (text.empty()) {
            return;
        }
        const Length filling =
            inner * (pt(width) / context.type().ink_of(text, {face, pt(1)}).width);
        const TextStyle style =
            context.style(face, std::min(inner * size, filling), text_on(look.fill));
        rows.push_back({text, style, context.type().ink_of(text, style)});
        height += gap - rows.back().ink.top;
    };
    const bool has_small_number = !phrase.before.empty();
    add_row(phrase.before, Face::Label, 0.19, 0.6);
    add_row(phrase.number, Face::Heading, has_small_number ? 0.56 : 0.5, 0.68);
    add_row(phrase.after, Face::Label, 0.16, 0.62);

    Frame words;
    Length reach = inner / 2;
    Length baseline = -height / 2 - gap;
    for (const Row& row : rows) {
        baseline += gap - row.ink.top;
        const Frame line = context.type().line(row.text, row.style);
        words.place(line, {-row.ink.centre().x, baseline - line.baseline});
        const Length furthest = std::max(-(baseline + row.ink.top), baseline + row.ink.bottom());
        reach =
            std::max(reach, pt(std::hypot(row.ink.width.points() / 2, furthest.points())) * 1.04);
    }

    const Length radius = reach / inner_share;
    const Length rim = look.rim ? radius * 0.07 : Length();
    const Point centre{radius + rim, radius + rim};
    const auto outline = [&](Length size) {
        return look.points > 0 ? starburst(centre, size, look.points, inner_share)
                               : circle(centre, size);
    };
    Frame badge{.size = {centre.x * 2, centre.y * 2}};
    if (look.rim) {
        badge.add(filled(outline(radius + rim), *look.rim));
    }
    badge.add(filled(outline(radius), look.fill));
    badge.place(std::move(words), centre);
    return badge;
}

void add_badge(const Canvas& canvas, Frame& sheet, const std::optional<NumberedPhrase>& phrase,
               const BadgeLook& look, Point centre, const Rect& bounds) {
    if (!phrase) {
        return;
    }
    const Frame badge = draw_badge(canvas.context, *phrase, look);
    const Length side = badge.size.width;
    const auto held = [&](Length middle, Length least, Length most) {
        return std::min(std::max(middle - side / 2, least), most - side);
    };
    sheet.place(badge, {held(centre.x, bounds.left, bounds.right()),
                        held(centre.y, bounds.top, bounds.bottom())});
}

}  // namespace gridpress
