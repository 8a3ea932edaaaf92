#include "publish/book/typography.hpp"

#include <cmath>

#include "art/shapes.hpp"
#include "publish/prose_figures.hpp"
#include "text/quotation_marks.hpp"

namespace gridpress {

TypeScale::TypeScale(const DrawContext& context, Size page) {
    const double scale = std::sqrt(std::min(page.width / inch(6), page.height / inch(9)));
    text = context.size(pt(10) * scale);
    small = context.size(pt(8) * scale);
    subheading = std::max(pt(14) * scale, text * 1.2);
    heading = std::max(pt(23) * scale, text * 1.6);
    display = std::max(pt(36) * scale * scale, heading);
}

content::Block ornament(const DrawContext& context, Length type_size, std::optional<Ink> own_ink) {
    const Ink ink = own_ink.value_or(context.theme().accents.marks);
    const Length height = type_size * 0.5;
    Frame frame{.size = {type_size * 4, height}};
    if (context.theme().marks == Theme::Marks::Diamonds) {
        frame.size.width = type_size * 8;
        const Length weight = context.weight(pt(0.5));
        const Point middle{frame.size.width / 2, height / 2};
        frame.add(
            Lines{{{{weight, middle.y}, {middle.x - height * 1.3, middle.y}},
                   {{middle.x + height * 1.3, middle.y}, {frame.size.width - weight, middle.y}}},
                  weight,
                  ink});
        frame.add(filled(diamond(middle, height * 0.62), ink));
    } else {
        const Length weight = context.theme().numbers == Theme::Numbers::Badge
                                  ? height * 0.8
                                  : context.weight(pt(0.6));
        frame.add(Block{{{}, (height - weight) / 2, frame.size.width, weight}, ink});
    }
    return content::drawing(std::move(frame))
        .aligned(context.theme().headings)
        .called("the ornament");
}

content::Block chapter_heading(const DrawContext& context, const std::string& title,
                               const TypeScale& scale, Size body, std::optional<Align> align) {
    const Align side = align.value_or(context.theme().headings);
    const content::Heading words{with_curly_apostrophes(title),
                                 context.style(Face::Heading, scale.heading), 3, scale.subheading};
    return content::Column{{content::Space{body.height * 0.04}, content::Block(words).aligned(side),
                            ornament(context, scale.text)
                                .aligned(side)
                                .above(scale.text * 0.9)
                                .below(scale.text * 2.2)}};
}

content::Block subheading(const DrawContext& context, const std::string& title,
                          const TypeScale& scale, Length keep) {
    const content::Heading words{title, context.style(Face::Heading, scale.subheading), 3,
                                 scale.text};
    return content::Block(words)
        .above(scale.text * 2.2)
        .below(scale.text * 0.8)
        .needing(scale.subheading + scale.text * 0.8 + keep);
}

content::ProseStyle prose_style(const DrawContext& context, Length size, Size body) {
    // A picture leaves room on its page for a chapter's heading and for a caption.
    constexpr double kMostPictureHeight = 0.7;
    return {.size = size,
            .has_italics = !context.is_large_print(),
            .line_weight = context.weight(pt(0.4)),
            .most_picture_height = body.height * kMostPictureHeight,
            .heading_ink = context.theme().accents.headings,
            .language = context.theme().typography.language,
            .figure = qr_code_figure};
}

}  // namespace gridpress
