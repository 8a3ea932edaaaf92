#include "publish/book/matter.hpp"

#include <algorithm>

#include "kinds/judging.hpp"
#include "layout/engine.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/sentences.hpp"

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
        Block{{at(1, 1).x, at(1, 1).y, cell, cell}, context.tint(context.theme().reveal_tint)});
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

Matter::Matter(const BookSpec& book, Edition& edition, Size body)
    : book_(book),
      edition_(edition),
      context_(edition.context()),
      wording_(edition.wording()),
      body_(body),
      scale_(context_, book.page),
      align_(context_.theme().headings) {}

ChapterTitle Matter::title_of(const Chapter& chapter) const {
    const Puzzle& first = chapter.puzzles.front().puzzle;
    const auto all = [&](auto test) {
        return std::all_of(chapter.puzzles.begin(), chapter.puzzles.end(),
                           [&](const StyledPuzzle& styled) { return test(styled.puzzle); });
    };
    const bool one_kind = all([&](const Puzzle& puzzle) {
        return puzzle.kind == first.kind && puzzle.size == first.size &&
               puzzle.complete == first.complete;
    });
    ChapterTitle title{chapter.section->title};
    if (title.main.empty()) {
        title.main = one_kind ? kind_title(first, wording_) : wording_.say("book.mixed");
    }
    if (book_.parts.level_marks &&
        all([&](const Puzzle& puzzle) { return puzzle.level == first.level; })) {
        title.second = wording_.level(first.level);
        title.marks = level_marks(first);
    }
    return title;
}

content::Block Matter::display(const std::string& text, Face face, Length size,
                               int most_lines) const {
    return content::Block(
               content::Heading{text, context_.style(face, size), most_lines, scale_.text})
        .aligned(align_);
}

content::Block Matter::prose(std::span<const ProseBlock> text, Length size) const {
    return content::Column{content::blocks_of(text, prose_style(context_, size, body_))};
}

Length Matter::height_of(const content::Block& block) const {
    return measure(context_.type(), block, body_.width).height;
}

content::Block Matter::half_title() const {
    const content::Column page{
        {content::Space{body_.height * 0.22},
         display(edition_.job().title, Face::Heading, scale_.heading * 0.85, 6)}};
    return content::Block(page).called("the half title");
}

content::Block Matter::title_page() const {
    const Job& job = edition_.job();
    const Length text = scale_.text;
    content::Blocks blocks{content::Space{body_.height * 0.13},
                           display(job.title, Face::Heading, scale_.display, 4)};
    if (!book_.subtitle.empty()) {
        blocks.push_back(
            display(book_.subtitle, Face::Italic, scale_.subheading, 4).above(text * 1.5));
    }
    blocks.push_back(ornament(context_, text).above(text * 2.4));
    if (!job.author.empty()) {
        blocks.push_back(display(job.author, Face::Text, scale_.subheading, 3).above(text * 2.4));
    }
    content::Block publisher =
        display(book_.publisher, Face::Label, text, 2).above(text * 1.4).below(text);
    Frame logo = emblem(context_, std::max(text * 2.1, body_.width * 0.06));
    const Length foot = logo.size.height + text * 2.4 + height_of(publisher);
    // The emblem is left out where it would crowd the titles.
    if (height_of(content::Column{blocks}) + text * 2 + foot < body_.height) {
        blocks.push_back(content::drawing(std::move(logo)).aligned(align_).stretched(1));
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
    const Strings lines{job.title,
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
        const content::ContentsLine line{entries[i].title, entries[i].anchor, {Face::Text, size}};
        blocks.push_back(content::Block(line)
                             .wide(std::min(body_.width, size * 27))
                             .aligned(align_)
                             .above(size * (starts_group ? 1.9 : 0.85)));
    }
    return content::Column{std::move(blocks)};
}

content::Block Matter::own_text(const std::string& title, std::span<const ProseBlock> text) const {
    if (title.empty()) {
        // A short text, such as a dedication, looks lost at the very top of its page.
        return prose(text, scale_.text).stretched(0.3);
    }
    return content::Column{
        {chapter_heading(context_, title, scale_, body_), prose(text, scale_.text)}};
}

content::Block Matter::worked_example(const StyledPuzzle& example) const {
    const auto panel_for = [&](Role role, const char* key) {
        return Edition::panel(example, role, {.label = wording_.say(key), .label_is_number = false},
                              scale_.small);
    };
    std::vector<Panel> panels{panel_for(Role::Puzzle, "example.puzzle"),
                              panel_for(Role::Example, "example.solved")};
    const Length gap = scale_.text * 2;
    const Length least = least_cell_for(context_, panels.front(), Purpose::Checking);
    const auto cell_for = [&](Size room) {
        Length cell = std::max({scale_.text * 2.2, mm(54) / example.puzzle.size, least * 1.05});
        for (const Panel& panel : panels) {
            cell = std::min(cell, panel_cell_to_fit(context_, panel, room));
        }
        return cell;
    };
    Length cell = cell_for({(body_.width - gap) / 2, body_.height * 0.6});
    if (cell < least) {
        panels.erase(panels.begin());
        cell = cell_for({body_.width, body_.height * 0.8});
    }
    if (cell < least) {
        throw Error("the worked example does not fit on this page",
                    "choose a larger page, or `parts: {how_to_play: false}`");
    }

    content::Row row{.gap = gap};
    for (const Panel& panel : panels) {
        const ManifestGrid entry{.role = Role::Example, .unsolved = &panel != &panels.back()};
        row.children.push_back(grid_block(edition_, panel, example.puzzle, entry, cell));
    }
    const std::string caption = example_caption(example.puzzle, wording_, example.symbols);
    const content::Column figure{
        {content::Block(std::move(row)).aligned(align_).called("the worked example"),
         content::paragraph(caption, context_.style(Face::Italic, scale_.text * 0.9))
             .aligned(align_)
             .above(scale_.text)}};
    return content::Block(figure).kept_together();
}

content::Block Matter::how_to_play(const std::vector<Chapter>& chapters) const {
    const Length text = scale_.text;
    content::Blocks blocks{
        chapter_heading(context_, wording_.say("book.how-to-play"), scale_, body_),
        prose(plain_prose(wording_.say("book.promise")), text)};
    std::set<std::string> explained;
    for (const Chapter& chapter : chapters) {
        for (const StyledPuzzle& styled : chapter.puzzles) {
            const std::string title = kind_title(styled.puzzle, wording_);
            if (!explained.insert(title + joined(styled.symbols.names, " ")).second) {
                continue;
            }
            content::Block rules = prose(
                plain_prose(rules_for(styled.puzzle, "rules", wording_, styled.symbols)), text);
            content::Block figure = worked_example(edition_.example_for(styled)).above(text * 1.6);
            // A kind's rules and its example share a page whenever one page can hold them.
            const Length whole = height_of(rules) + text * 2.1 + height_of(figure);
            blocks.push_back(subheading(context_, title, scale_,
                                        whole < body_.height * 0.92 ? whole : text * 5));
            blocks.push_back(std::move(rules));
            blocks.push_back(std::move(figure));
        }
    }
    return content::Column{std::move(blocks)};
}

content::Block Matter::opener(const ChapterTitle& title, const std::string& note) const {
    const Length text = scale_.text;
    content::Blocks blocks{content::Space{body_.height * 0.26},
                           display(title.main, Face::Heading, scale_.display * 0.82, 4),
                           ornament(context_, text).above(text * 1.8).below(text * 1.8)};
    if (!title.second.empty()) {
        blocks.push_back(display(title.second, Face::Text, scale_.subheading * 1.25, 2));
        blocks.push_back(content::drawing(draw_level_marks(context_, title.marks, text * 0.9))
                             .aligned(align_)
                             .above(text * 1.2)
                             .below(text * 2.6));
    }
    if (!note.empty()) {
        blocks.push_back(display(note, Face::Italic, text, 2));
    }
    return content::Block(content::Column{std::move(blocks)})
        .called("the opening page of `" + excerpt(title.main) + "`");
}

content::Block Matter::hints(const std::vector<Chapter>& chapters) const {
    content::Blocks blocks{chapter_heading(context_, wording_.say("book.hints"), scale_, body_),
                           prose(plain_prose(wording_.say("hint.guide")), scale_.text)};
    const Length size = context_.size(scale_.text * 0.88);
    for (const Chapter& chapter : chapters) {
        blocks.push_back(subheading(context_, title_of(chapter).whole(), scale_, size * 4));
        int number = chapter.first_number;
        for (const StyledPuzzle& styled : chapter.puzzles) {
            const std::string hint =
                hint_for(path_of(styled.puzzle), styled.puzzle.size, wording_, styled.symbols);
            const content::Paragraph words{{{hint}}, size, Ink::black(), content::kProseLeading};
            const content::Label marker{std::to_string(number++), {Face::Bold, size}};
            blocks.push_back(
                content::Block(content::ListItem{marker, size * 2.9, {words}}).below(size * 0.95));
        }
    }
    return content::Column{std::move(blocks)};
}

content::Block Matter::notes(int pages) const {
    Lines ruling{.weight = context_.weight(pt(0.3))};
    const Length pitch = scale_.text * 2.5;
    for (Length level = scale_.subheading + pitch; level < body_.height; level += pitch) {
        ruling.segments.push_back({{ruling.weight, level}, {body_.width - ruling.weight, level}});
    }
    const content::Areas page{
        body_,
        {{{}, display(wording_.say("book.notes"), Face::Heading, scale_.subheading, 1)},
         {{}, content::drawing({.size = body_, .items = {ruling}})}}};
    return content::Column{content::Blocks(pages, page)};
}

}  // namespace gridpress
