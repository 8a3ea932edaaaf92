#include "publish/book/matter.hpp"

#include <algorithm>
#include <array>

#include "config/own_pages.hpp"
#include "layout/engine.hpp"
#include "publish/book/chapters.hpp"
#include "publish/prose_figures.hpp"

namespace gridpress {
namespace {

/// Returns the share of a page's spare height that lies above its content.
double share_above(OwnPage::Position position) {
    // What stands a little above the middle looks centred.
    constexpr std::array kShares{0.0, 0.42, 1.0};
    return kShares.at(static_cast<std::size_t>(position));
}

}  // namespace

Matter::Matter(const BookSpec& book, const LevelScale& levels, Edition& edition, Size body)
    : book_(book),
      levels_(levels),
      edition_(edition),
      context_(edition.context()),
      wording_(edition.wording()),
      body_(body),
      scale_(context_, book.page),
      align_(context_.theme().headings) {}

Reader Matter::reader_of(const std::vector<Chapter>& chapters) const {
    return is_for_children(book_, chapters) ? Reader::Child : Reader::Adult;
}

content::Block Matter::display(const std::string& text, Face face, Length size,
                               int most_lines) const {
    return content::Block(
               content::Heading{text, context_.style(face, size), most_lines, scale_.text})
        .aligned(align_);
}

content::Block Matter::prose(std::span<const ProseBlock> text, Length size) const {
    content::ProseStyle style = prose_style(context_, size, body_);
    style.figure = [&](const ProseBlock& figure) {
        return prose_figure(edition_, figure, size, {body_.width, style.most_picture_height});
    };
    return content::Column{content::blocks_of(text, style)};
}

Length Matter::height_of(const content::Block& block) const {
    return measure(context_.type(), block, body_.width).height;
}

content::Block Matter::minor_heading(const std::string& text) const {
    const content::Heading words{text, context_.style(Face::Heading, scale_.text * 1.12), 2,
                                 scale_.text};
    return content::Block(words).above(scale_.text * 1.7).below(scale_.text * 0.6).kept_with_next();
}

content::Block Matter::own_text(const OwnPage& page) const {
    const std::string heading = heading_of(page.text);
    Prose text(page.text.begin() + (heading.empty() ? 0 : 1), page.text.end());
    for (ProseBlock& block : text) {
        block.align = page.align.value_or(block.align);
    }
    content::Block words = prose(text, context_.size(page.type_size.value_or(scale_.text)));
    if (!heading.empty()) {
        words = content::Column{
            {chapter_heading(context_, heading, scale_, body_, page.align), std::move(words)}};
    }
    if (page.width) {
        words.width = std::min(*page.width, body_.width);
        words.align = page.align.value_or(Align::Centre);
    }
    // A short text with no heading, such as a dedication, looks lost at the very top of its page.
    const double usual = heading.empty() ? 0.3 : 0;
    return std::move(words).stretched(page.position ? share_above(*page.position) : usual);
}

content::Block Matter::picture_within(const std::shared_ptr<const Picture>& picture,
                                      Size room) const {
    const Size size = picture->size_within(room, context_.least().dpi);
    return content::drawing(
               {.size = size, .items = {Image{picture, {{}, {}, size.width, size.height}}}})
        .called("the picture `" + picture->name + "`");
}

content::Block Matter::own_picture(const OwnPage& page,
                                   const std::shared_ptr<const Picture>& picture) const {
    const Size room{std::min(page.width.value_or(body_.width), body_.width), body_.height};
    // A stated width is kept, and preflight says so if the picture is too coarse for it.
    const Size size = picture->size_within(room);
    content::Block block =
        page.width
            ? content::drawing(
                  {.size = size, .items = {Image{picture, {{}, {}, size.width, size.height}}}})
            : picture_within(picture, room);
    return std::move(block)
        .aligned(page.align.value_or(Align::Centre))
        .stretched(share_above(page.position.value_or(OwnPage::Position::Middle)));
}

content::Block Matter::ruled_notes(Size room, Length heading_size, Length pitch) const {
    Lines ruling{.weight = context_.weight(pt(0.3))};
    for (Length level = heading_size + pitch; level < room.height; level += pitch) {
        ruling.segments.push_back({{ruling.weight, level}, {room.width - ruling.weight, level}});
    }
    return content::Areas{
        room,
        {{{}, display(wording_.say("book.notes"), Face::Heading, heading_size, 1)},
         {{}, content::drawing({.size = room, .items = {ruling}})}}};
}

content::Block Matter::notes(int pages) const {
    return content::Column{
        content::Blocks(pages, ruled_notes(body_, scale_.subheading, scale_.text * 2.5))};
}

}  // namespace gridpress
