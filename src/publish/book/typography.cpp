#include "publish/book/typography.hpp"

#include <cmath>

#include "art/shapes.hpp"
#include "core/strings.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

Face face_of(const ProseRun& run, ProseBlock::Type type) {
    if (type == ProseBlock::Type::Heading) {
        return Face::Heading;
    }
    if (run.bold) {
        return run.italic ? Face::BoldItalic : Face::Bold;
    }
    return run.italic ? Face::Italic : Face::Text;
}

}  // namespace

TypeScale::TypeScale(const Studio& studio, Size page) {
    const double scale = std::sqrt(std::min(page.width / inch(6), page.height / inch(9)));
    text = studio.size(pt(10) * scale);
    small = studio.size(pt(8) * scale);
    subheading = std::max(pt(14) * scale, text * 1.2);
    heading = std::max(pt(23) * scale, text * 1.6);
    display = std::max(pt(36) * scale * scale, heading);
}

Frame draw_ornament(const Studio& studio, Length type_size, Ink ink) {
    const Length height = type_size * 0.5;
    Frame frame{.size = {type_size * 4, height}};
    if (studio.theme().marks == Theme::Marks::Diamonds) {
        frame.size.width = type_size * 8;
        const Length weight = studio.weight(pt(0.5));
        const Point middle{frame.size.width / 2, height / 2};
        frame.add(
            Lines{{{{weight, middle.y}, {middle.x - height * 1.3, middle.y}},
                   {{middle.x + height * 1.3, middle.y}, {frame.size.width - weight, middle.y}}},
                  weight,
                  ink});
        frame.add(filled(diamond(middle, height * 0.62), ink));
    } else {
        const Length weight =
            studio.theme().numbers == Theme::Numbers::Badge ? height * 0.8 : studio.weight(pt(0.6));
        frame.add(Block{{{}, (height - weight) / 2, frame.size.width, weight}, ink});
    }
    return frame;
}

void add_chapter_heading(Studio& studio, Flow& flow, const std::string& title,
                         const TypeScale& scale) {
    const Align align = studio.theme().headings;
    flow.add({.size = {flow.width(), flow.height() * 0.04}});
    flow.add(fitted(studio.type(), title, {Face::Heading, scale.heading},
                    {flow.width(), 3, scale.subheading, align}));
    flow.space(scale.text * 0.9);
    flow.add(draw_ornament(studio, scale.text), align);
    flow.space(scale.text * 2.2);
}

void add_subheading(Studio& studio, Flow& flow, const std::string& title, const TypeScale& scale,
                    Length keep) {
    flow.space(scale.text * 2.2);
    flow.need(scale.subheading + scale.text * 0.8 + keep);
    flow.add(fitted(studio.type(), title, {Face::Heading, scale.subheading},
                    {flow.width(), 3, scale.text}));
    flow.space(scale.text * 0.8);
}

void add_prose(Studio& studio, Flow& flow, const std::vector<ProseBlock>& blocks, Length size,
               Ink ink) {
    for (const ProseBlock& block : blocks) {
        const bool is_heading = block.type == ProseBlock::Type::Heading;
        const Length indent = block.type == ProseBlock::Type::Bullet ? size * 1.2 : Length();
        std::vector<Span> spans;
        spans.reserve(block.runs.size());
        for (const ProseRun& run : block.runs) {
            spans.push_back({run.text, studio.face(face_of(run, block.type))});
        }
        std::vector<Frame> lines =
            studio.type().lines(spans, is_heading ? size * 1.3 : size, ink, flow.width() - indent);
        if (indent > Length()) {
            lines.front().place(studio.line("•", Face::Text, size, ink), {-indent, {}});
        }
        if (is_heading) {
            flow.space(size * 2);
            flow.need(size * 6);
        }
        flow.add_lines(std::move(lines), indent);
        flow.space(size * (block.type == ProseBlock::Type::Paragraph ? 1.1 : 0.75));
    }
}

std::vector<ProseBlock> as_paragraphs(const std::string& text) {
    std::vector<ProseBlock> blocks;
    for (const std::string& line : split(text, '\n')) {
        if (!trimmed(line).empty()) {
            blocks.push_back({ProseBlock::Type::Paragraph, {{line}}});
        }
    }
    return blocks;
}

}  // namespace gridpress
