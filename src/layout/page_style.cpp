#include "layout/page_style.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

/// Letters overhang their boxes a little, so we stay this far inside the printer's margins.
constexpr Length kOverhang = mm(1.2);
/// A large page needs no more paper than this beyond its running head and its number.
constexpr Length kWidestEdge = mm(10);
constexpr Length kMarkLength = mm(5);
constexpr Length kMarkGap = mm(1);

/// A running head is a reminder, so a long title is cut short rather than shrunk.
Frame shortened(Typesetter& type, const std::string& text, const TextStyle& style, Length width) {
    Frame line = type.line(text, style);
    for (Strings characters = characters_of(text);
         line.size.width > width && !characters.empty();) {
        characters.resize(characters.size() - 1 - characters.size() / 20);
        line = type.line(std::string(trimmed(joined(characters, ""))) + "…", style);
    }
    return line;
}

Lines crop_marks(const Rect& trim, Length bleed, Length weight) {
    Lines marks{.weight = weight};
    const Rect near = trim.grown(bleed + kMarkGap);
    const Rect far = near.grown(kMarkLength - weight);
    for (const Length x : {trim.left, trim.right()}) {
        marks.segments.push_back({{x, far.top}, {x, near.top}});
        marks.segments.push_back({{x, near.bottom()}, {x, far.bottom()}});
    }
    for (const Length y : {trim.top, trim.bottom()}) {
        marks.segments.push_back({{far.left, y}, {near.left, y}});
        marks.segments.push_back({{near.right(), y}, {far.right(), y}});
    }
    return marks;
}

Page sheet_for(Frame page, const Printer& printer, Length bleed, Length left, Length right) {
    const Length slug = printer.crop_marks ? kMarkGap + kMarkLength : Length();
    Page sheet;
    sheet.trim = {slug + left, slug + bleed, page.size.width, page.size.height};
    sheet.bleed = {slug, slug, left + page.size.width + right, page.size.height + bleed * 2};
    sheet.frame.size = sheet.bleed.grown(slug).size();
    sheet.frame.place(std::move(page), sheet.trim.corner());
    if (printer.crop_marks) {
        sheet.frame.add(crop_marks(sheet.trim, bleed, std::max(printer.least.line, pt(0.25))));
    }
    return sheet;
}

}  // namespace

PageStyle::PageStyle(Size trim, const Printer& printer, Length inside, TextStyle head_style,
                     Length head_rule, const PageEdges& edges)
    : trim_(trim),
      head_style_(head_style),
      head_rule_(head_rule),
      bleed_(printer.bleed),
      inside_bleed_(printer.bleeds_inside ? printer.bleed : Length()),
      has_sides_(!printer.is_screen),
      border_depth_(edges.border_depth),
      draw_border_(edges.draw_border) {
    const Margins& margins = edges.margins;
    const Length least = printer.margin + kOverhang;
    const Length usual_edge = std::min(trim.height * 0.042, kWidestEdge);
    const Length usual_outside = border_depth_ > Length() ? usual_edge : trim.width * 0.078;
    outside_ = std::max(least, margins.outside.value_or(usual_outside));
    inside_ = std::max(inside + kOverhang,
                       margins.inside.value_or(outside_ + trim.width * (has_sides_ ? 0.028 : 0)));
    head_edge_ = std::max(least, margins.top.value_or(usual_edge));
    foot_edge_ = std::max(least, margins.bottom.value_or(usual_edge));
    for (Length* edge : {&outside_, &inside_, &head_edge_, &foot_edge_}) {
        *edge += border_depth_;
    }

    const Length head = head_style.size + std::max(head_style.size * 0.9, trim.height * 0.024);
    const Length foot = head_style.size + std::max(head_style.size * 0.7, trim.height * 0.017);
    top_ = head_edge_ + (edges.has_heads || !margins.top ? head : Length());
    bottom_ = foot_edge_ + (edges.has_page_numbers || !margins.bottom ? foot : Length());
}

Rect PageStyle::bleed_box(int number) const {
    return {number % 2 == 1 ? -inside_bleed_ : -bleed_, -bleed_,
            trim_.width + bleed_ + inside_bleed_, trim_.height + bleed_ * 2};
}

Frame PageStyle::compose(Typesetter& type, Frame body, int number,
                         const PageFurniture& furniture) const {
    const bool on_right = number % 2 == 1 || !has_sides_;
    const Length left = on_right ? inside_ : outside_;
    const Length width = body_size().width;
    const Align outer = on_right ? Align::Right : Align::Left;
    Frame page{.size = trim_};
    const auto place_line = [&](const Frame& line, Align align, Length top) {
        page.place(line, {left + offset_for(align, line.size.width, width), top});
    };
    if (furniture.has_border && border_depth_ > Length()) {
        const Rect area =
            Rect{left, head_edge_, width, trim_.height - head_edge_ - foot_edge_}.grown(
                border_depth_);
        page.place(draw_border_(area.size()), area.corner());
    }
    if (!furniture.head.empty()) {
        const bool ruled = head_rule_ > Length();
        place_line(shortened(type, furniture.head, head_style_, width),
                   ruled ? outer : Align::Centre, head_edge_);
        const Length level = head_edge_ + head_style_.size * 1.35;
        if (ruled) {
            page.add(Lines{{{{left, level}, {left + width, level}}}, head_rule_});
        }
    }
    page.place(std::move(body), {left, top_});
    const Length foot = trim_.height - foot_edge_ - head_style_.size;
    if (!furniture.footnote.empty()) {
        // It stands across the page from the page number, so that neither is read as the other.
        Frame line = shortened(type, furniture.footnote, head_style_, width - head_style_.size * 3);
        if (furniture.footnote_page > 0) {
            const Rect words{{}, {}, line.size.width, line.size.height};
            line.add(Link{words.grown(head_style_.size * 0.5), furniture.footnote_page});
        }
        place_line(line, on_right ? Align::Left : Align::Right, foot);
    }
    if (furniture.is_numbered) {
        place_line(type.line(std::to_string(number), {Face::Text, head_style_.size}), outer, foot);
    }
    return page;
}

Page on_sheet(Frame page, const Printer& printer, int number) {
    const Length inside = printer.bleeds_inside ? printer.bleed : Length();
    const bool on_right = number % 2 == 1;
    return sheet_for(std::move(page), printer, printer.bleed, on_right ? inside : printer.bleed,
                     on_right ? printer.bleed : inside);
}

Page on_sheet(Frame page, const Printer& printer, Length bleed) {
    return sheet_for(std::move(page), printer, bleed, bleed, bleed);
}

}  // namespace gridpress
