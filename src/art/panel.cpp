#include "art/panel.hpp"

#include "art/qr_code.hpp"
#include "art/shapes.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

Length small_size(const DrawContext& context, const Panel& panel) {
    return context.size(panel.type_size * 0.62);
}

Frame draw_label(DrawContext& context, const Panel& panel, Length width) {
    const Captions& captions = panel.captions;
    if (!captions.label_is_number) {
        std::vector<Frame> lines;
        for (const std::string& words : split(captions.label, '\n')) {
            // The lines after the first say less, and are set lighter.
            const TextStyle style =
                context.style(lines.empty() ? Face::Label : Face::Text, panel.type_size);
            const Frame line = context.type().line(words, style);
            const Fit fit{width, 4, context.size(panel.type_size * 0.8)};
            lines.push_back(line.size.width <= width ? line
                                                     : fitted(context.type(), words, style, fit));
        }
        return lines.size() == 1 ? lines.front() : stacked(lines, width, Align::Left, 1.15);
    }
    if (context.theme().numbers == Theme::Numbers::Plain) {
        return context.line(captions.label, Face::Heading, panel.type_size);
    }
    const TextStyle style = context.style(Face::Given, panel.type_size * 0.8, Ink::white());
    const Length height = style.size * 1.45;
    const Length text_width = context.type().line(captions.label, style).size.width;
    Frame badge{.size = {std::max(height, text_width + style.size * 0.8), height},
                .baseline = height / 2 + style.size * 0.36};
    const Rect rect{{}, {}, badge.size.width, height};
    badge.add(filled(rounded_box(rect, height * 0.2), context.theme().accents.headings));
    context.type().centre(badge, captions.label, style, rect.centre());
    return badge;
}

/// Adds the kind's name after the label, in as many lines as it needs. Returns where it ends.
Length add_title(DrawContext& context, const Panel& panel, Length label_width, Frame& head) {
    const TextStyle style = context.style(Face::Heading, panel.type_size * 0.74);
    const Length left = label_width + style.size * 0.6;
    Length room = head.size.width - left;
    if (panel.captions.marks > 0) {
        const Length size = small_size(context, panel);
        room -= draw_level_marks(context, 0, panel.captions.most_marks, size * 0.72).size.width +
                size * 1.1;
    }
    // A long name on a narrow grid takes the place of the level marks.
    room = room < style.size * 6 ? std::max(head.size.width - left, style.size * 2) : room;
    Length top;
    Length widest;
    for (Frame& line :
         context.type().lines({{panel.captions.title, style.face}}, style.size, style.ink, room)) {
        top = widest == Length() ? head.baseline - line.baseline : top + line.size.height * 1.15;
        widest = std::max(widest, line.size.width);
        head.size.height = std::max(head.size.height, top + line.size.height);
        head.place(std::move(line), {left, top});
    }
    return left + widest;
}

/// The label at the left and the level at the right, on one baseline.
Frame draw_head(DrawContext& context, const Panel& panel, Length width) {
    const Captions& captions = panel.captions;
    if (captions.label.empty() && captions.marks == 0) {
        return {};
    }
    Frame label = draw_label(context, panel, width);
    Frame head{.size = {width, label.size.height}, .baseline = label.baseline};
    const Length size = small_size(context, panel);
    Length label_width = label.size.width;
    if (captions.link_page > 0 && captions.note.empty()) {
        head.add(Link{{{}, {}, label_width, head.size.height}, captions.link_page});
    }
    head.place(std::move(label), {});
    if (!captions.title.empty()) {
        label_width = add_title(context, panel, label_width, head);
    }

    Length right = width;
    if (captions.marks > 0) {
        Frame marks = draw_level_marks(context, captions.marks, captions.most_marks, size * 0.72);
        right -= marks.size.width;
        if (right > label_width + size) {
            head.place(marks, {right, head.baseline - marks.size.height});
        }
        right -= size * 0.6;
    }
    // Where both will not fit, the marks alone say the level.
    Frame level = context.line(captions.level, Face::Label, size);
    if (right - level.size.width > label_width + size) {
        head.place(level, {right - level.size.width, head.baseline - level.baseline});
    }
    return head;
}

Frame draw_notes(DrawContext& context, const Panel& panel, Length width) {
    const Captions& captions = panel.captions;
    if (captions.note.empty() && captions.blanks.empty()) {
        return {};
    }
    const Length size = context.size(panel.type_size * 0.56);
    const TextStyle style = context.style(Face::Italic, size);
    const Length note_width =
        captions.note.empty() ? Length()
                              : context.type().line(captions.note, style).size.width + size * 1.5;
    const auto blanks = static_cast<double>(captions.blanks.size());
    const bool share_a_line = width - note_width >= size * 9 * blanks;

    Frame foot{.size = {width, {}}};
    Length top = captions.blanks.empty() ? Length() : size * 0.7;
    Length left;
    for (const std::string& word : captions.blanks) {
        const Length each =
            std::min((share_a_line ? width - note_width : width + size) / blanks, size * 14);
        foot.place(draw_blank(context, word, size, each - size), {left, top});
        left += each;
    }
    foot.size.height = top + size;
    if (captions.note.empty()) {
        return foot;
    }
    if (!share_a_line && !captions.blanks.empty()) {
        top += size * 1.5;
    }
    Frame note = fitted(context.type(), captions.note, style, {width, 3, size, Align::Right});
    foot.size.height = top + note.size.height;
    if (captions.link_page > 0) {
        foot.add(Link{{std::max(Length(), width - note_width), top, std::min(width, note_width),
                       note.size.height},
                      captions.link_page});
    }
    foot.place(std::move(note), {{}, top});
    return foot;
}

/// The notes, and any QR code to their right.
Frame draw_foot(DrawContext& context, const Panel& panel, Length width) {
    if (panel.captions.url.empty()) {
        return draw_notes(context, panel, width);
    }
    Frame code = draw_qr_code(panel.captions.url);
    const Size size = code.size;
    Frame foot = draw_notes(context, panel, std::max(width - size.width, width / 2));
    foot.size = {width, std::max(foot.size.height, size.height)};
    foot.place(std::move(code), {width - size.width, {}});
    return foot;
}

/// The rules, and under them the rest of the foot.
Frame draw_rules_and_foot(DrawContext& context, const Panel& panel, Length width) {
    Frame rest = draw_foot(context, panel, width);
    if (panel.captions.rules.empty()) {
        return rest;
    }
    const Length size = context.size(std::max(panel.type_size * 0.53, pt(7)));
    Frame foot = stacked(context.type().lines({{panel.captions.rules}}, size, Ink::black(),
                                              std::max(width, size * 2)),
                         width, Align::Left, 1.3);
    if (!rest.items.empty()) {
        const Length top = foot.size.height + size * 0.5;
        foot.size.height = top + rest.size.height;
        foot.place(std::move(rest), {{}, top});
    }
    return foot;
}

/// Puts the strip of symbols above the rest of the foot.
Frame with_symbol_strip(DrawContext& context, const Panel& panel, Frame rest, Length cell,
                        Length width) {
    Frame strip = draw_symbol_strip(context, panel.symbols, cell, width);
    const Length gap = strip.size.height * 0.16;
    const Length rest_top = strip.size.height + gap * (rest.items.empty() ? 1 : 2.5);
    Frame foot{.size = {width, rest_top + rest.size.height}};
    foot.place(std::move(strip), {{}, gap});
    foot.place(std::move(rest), {{}, rest_top});
    return foot;
}

/// The captions, and where the grid goes between them.
struct PanelParts {
    GridMetrics metrics;
    Frame head;
    Frame foot;
    Length grid_top;
    Length foot_top;
    Size size;
};

PanelParts arrange(DrawContext& context, const Panel& panel, Length cell) {
    PanelParts parts{grid_metrics(context, panel.figure, cell)};
    const GridMetrics& metrics = parts.metrics;
    const Length width = metrics.cells.width + metrics.border_line;
    parts.head = draw_head(context, panel, width);
    parts.foot = draw_rules_and_foot(context, panel, width);
    const Length gap = context.size(panel.type_size) * 0.3;
    if (panel.has_symbol_strip) {
        parts.foot = with_symbol_strip(context, panel, std::move(parts.foot), cell, width);
    }
    if (!parts.head.items.empty()) {
        // Above edge clues, the label keeps a whole cell clear so that nobody reads it as one.
        const bool clues_on_top = metrics.cells.top > metrics.border_line;
        parts.grid_top = parts.head.size.height +
                         (clues_on_top ? std::max(gap / 2, cell - metrics.cells.top) : gap);
    }
    parts.foot_top =
        parts.grid_top + metrics.size.height + (parts.foot.items.empty() ? Length() : gap * 1.3);
    parts.size = {metrics.size.width, parts.foot_top + parts.foot.size.height};
    return parts;
}

}  // namespace

Length panel_cell_to_fit(DrawContext& context, const Panel& panel, Size room) {
    const Length least = least_cell(context, panel.figure, panel.symbols);
    Length cell = cell_to_fit(context, panel.figure, room);
    // A narrower grid can make its captions wrap, so their height is measured again each time.
    while (cell >= least) {
        const PanelParts parts = arrange(context, panel, cell);
        if (parts.size.height <= room.height) {
            break;
        }
        const Length captions = parts.size.height - parts.metrics.size.height;
        cell = std::min(cell * 0.999,
                        cell_to_fit(context, panel.figure, {room.width, room.height - captions}));
    }
    return cell;
}

Size panel_size(DrawContext& context, const Panel& panel, Length cell) {
    return arrange(context, panel, cell).size;
}

Frame draw_panel(DrawContext& context, const Panel& panel, Length cell) {
    PanelParts parts = arrange(context, panel, cell);
    const GridMetrics& metrics = parts.metrics;
    const Length left = metrics.cells.left - metrics.border_line / 2;
    Frame frame{.size = parts.size};
    frame.place(std::move(parts.head), {left, {}});
    frame.place(draw_grid(context, panel.figure, panel.symbols, metrics, panel.emphasis),
                {{}, parts.grid_top});
    frame.place(std::move(parts.foot), {left, parts.foot_top});
    Rect cells = metrics.cells;
    cells.top += parts.grid_top;
    frame.add(GridTag{panel.tag, cells, {{}, {}, parts.size.width, parts.size.height}});
    return frame;
}

Frame draw_level_marks(const DrawContext& context, int count, int most, Length height) {
    const Ink& ink = context.theme().accents.marks;
    const Theme::Marks style = context.theme().marks;
    const Length weight = context.weight(height * 0.09);
    const Length width = style == Theme::Marks::Bars ? height * 0.5 : height;
    const Length pitch = width + height * (style == Theme::Marks::Diamonds ? 0.16 : 0.28);
    Frame frame{.size = {pitch * (most - 1) + width, height}, .baseline = height};
    for (int i = 0; i < most; ++i) {
        const Rect rect = Rect{pitch * i, {}, width, height}.grown(-weight / 2);
        Shape mark = circle(rect.centre(), rect.height / 2);
        if (style == Theme::Marks::Diamonds) {
            mark = diamond(rect.centre(), rect.height * 0.6);
        }
        if (style == Theme::Marks::Bars) {
            // The bars rise, and one that is not reached is a thin line. Empty boxes would look
            // like missing glyphs.
            const Length bar = height * (0.4 + 0.6 * (i + 1) / most);
            const Length thickness = i < count ? std::max(width, weight) : weight;
            frame.add(
                Block{{pitch * i + (width - thickness) / 2, height - bar, thickness, bar}, ink});
            continue;
        }
        frame.add(outlined(i < count ? filled(mark, ink) : mark, weight, ink));
    }
    return frame;
}

Frame draw_blank(DrawContext& context, const std::string& word, Length type_size, Length width) {
    Frame frame = context.line(word, Face::Text, type_size);
    const Length weight = context.weight(pt(0.4));
    const Length start = frame.size.width + frame.size.height * 0.4;
    const Length level = frame.baseline + frame.size.height * 0.12;
    if (start < width) {
        frame.add(Lines{{{{start, level}, {width - weight / 2, level}}}, weight});
    }
    frame.size.width = width;
    return frame;
}

}  // namespace gridpress
