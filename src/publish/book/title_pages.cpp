// The title pages and the contents.
#include <algorithm>

#include "publish/book/matter.hpp"
#include "text/quotation_marks.hpp"

namespace gridpress {
namespace {

/// Draws one box of a grid, which stands where a publisher's logo would.
Frame emblem(DrawContext& context, Length cell) {
    const Length heavy = std::max(context.weight(cell * 0.02) * 2.1, cell * 0.06);
    Frame frame{.size = {cell * 3 + heavy, cell * 3 + heavy}};
    const auto at = [&](double x, double y) {
        return Point{heavy / 2 + cell * x, heavy / 2 + cell * y};
    };
    frame.add(
        Block{{at(1, 1).x, at(1, 1).y, cell, cell}, context.shading(context.theme().reveal_tint)});
    for (int line = 0; line <= 3; ++line) {
        frame.add(Lines{{{at(line, 0), at(line, 3)}, {at(0, line), at(3, line)}},
                        line % 3 == 0 ? heavy : context.weight(cell * 0.02)});
    }
    const TextStyle style = context.style(Face::Given, cell * 0.6);
    context.type().centre(frame, "1", style, at(0.5, 0.5));
    context.type().centre(frame, "5", style, at(1.5, 1.5));
    context.type().centre(frame, "9", style, at(2.5, 2.5));
    return frame;
}

}  // namespace

content::Block Matter::half_title() const {
    const content::Column page{
        {content::Space{body_.height * 0.22}, display(with_curly_apostrophes(edition_.job().title),
                                                      Face::Heading, scale_.heading * 0.85, 6)}};
    return content::Block(page).called("the half title");
}

content::Block Matter::title_page() const {
    const Job& job = edition_.job();
    const Length text = scale_.text;
    content::Blocks blocks{
        content::Space{body_.height * 0.13},
        display(with_curly_apostrophes(job.title), Face::Heading, scale_.display, 4)};
    if (!book_.subtitle.empty()) {
        blocks.push_back(
            display(with_curly_apostrophes(book_.subtitle), Face::Italic, scale_.subheading, 4)
                .above(text * 1.5));
    }
    blocks.push_back(ornament(context_, text).above(text * 2.4));
    if (!job.author.empty()) {
        blocks.push_back(display(job.author, Face::Text, scale_.subheading, 3).above(text * 2.4));
    }
    content::Block publisher =
        display(book_.publisher, Face::Label, text, 2).above(text * 1.4).below(text);
    const Length room =
        body_.height - height_of(content::Column{blocks}) - text * 4.4 - height_of(publisher);
    if (book_.logo) {
        if (room < mm(8)) {
            throw Error("the titles leave no room for the logo on the title page",
                        "shorten them, or choose a larger page");
        }
        const Size most{body_.width * 0.42, std::min(room, body_.width * 0.24)};
        blocks.push_back(picture_within(book_.logo, most).aligned(align_).stretched(1));
    } else if (Frame grid = emblem(context_, std::max(text * 2.1, body_.width * 0.06));
               book_.has_emblem && grid.size.height < room) {
        // The emblem is left out where it would crowd the titles.
        blocks.push_back(content::drawing(std::move(grid)).aligned(align_).stretched(1));
    } else if (!book_.has_emblem) {
        publisher.stretch = 1;
    }
    blocks.push_back(std::move(publisher));
    return content::Block(content::Column{std::move(blocks)}).called("the title page");
}

content::Block Matter::copyright_page() const {
    const Job& job = edition_.job();
    const int year = static_cast<int>(
        std::chrono::year_month_day(std::chrono::floor<std::chrono::days>(edition_.moment()))
            .year());
    const std::string holder = job.author.empty() ? book_.publisher : job.author;
    const std::string notice =
        wording_.say("book.copyright", {{"year", std::to_string(year)}, {"holder", holder}});
    const Strings lines{with_curly_apostrophes(job.title),
                        book_.copyright.empty() ? std::string(trimmed(notice)) : book_.copyright,
                        wording_.say("book.rights"),
                        wording_.say("book.proved"),
                        book_.publisher,
                        book_.isbn.empty() ? "" : "ISBN " + book_.isbn};
    Prose paragraphs = plain_prose(joined(lines, "\n"));
    paragraphs.front().runs.front().bold = true;
    return prose(paragraphs, scale_.small)
        .wide(context_.is_large_print() ? body_.width : std::min(body_.width, scale_.small * 32))
        .stretched(1)
        .called("the copyright page");
}

content::Block Matter::contents(const std::vector<ContentsEntry>& entries) const {
    content::Blocks blocks{chapter_heading(context_, wording_.say("book.contents"), scale_, body_)};
    const Length size = scale_.text * (context_.is_large_print() ? 1 : 1.08);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const bool starts_group = i > 0 && entries[i].group != entries[i - 1].group;
        const content::ContentsLine line{
            with_curly_apostrophes(entries[i].title), entries[i].anchor, {Face::Text, size}};
        blocks.push_back(content::Block(line)
                             .wide(std::min(body_.width, size * 27))
                             .aligned(align_)
                             .above(size * (starts_group ? 1.9 : 0.85)));
    }
    return content::Column{std::move(blocks)};
}

}  // namespace gridpress
