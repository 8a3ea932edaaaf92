#include "publish/book/matter.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "config/own_pages.hpp"
#include "kinds/judging.hpp"
#include "layout/engine.hpp"
#include "publish/book/screen_links.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/prose_figures.hpp"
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

/// Returns the share of a page's spare height that lies above its content.
double share_above(OwnPage::Position position) {
    // What stands a little above the middle looks centred.
    constexpr std::array kShares{0.0, 0.42, 1.0};
    return kShares.at(static_cast<std::size_t>(position));
}

/// Returns a sentence on the hardest reasoning that a chapter's puzzles need, if the wording has
/// one.
std::string advice_for(const Chapter& chapter, const Wording& wording) {
    Reach most{Rung::None, FleetRung::None};
    for (const StyledPuzzle& styled : chapter.puzzles) {
        if (const auto& grade = styled.puzzle.grade) {
            most = {std::max(most.digits, grade->needs.digits),
                    std::max(most.fleet, grade->needs.fleet)};
        }
    }
    const std::string key = chapter.puzzles.front().puzzle.has_digits()
                                ? "asks.rung-" + std::to_string(static_cast<int>(most.digits))
                                : "asks." + std::string(fleet_rung_name(most.fleet));
    return wording.phrases().contains(key) ? wording.say(key) : "";
}

/// A book is taken to be for children if some of its puzzles are made for them, and none is beyond
/// them.
bool is_for_children(std::span<const Chapter> chapters) {
    bool has_childrens = false;
    for (const Chapter& chapter : chapters) {
        for (const StyledPuzzle& styled : chapter.puzzles) {
            const Puzzle& puzzle = styled.puzzle;
            const bool is_childrens = puzzle.level == "starter" || puzzle.level == "gentle" ||
                                      puzzle.size == 4 || styled.symbols.drawn;
            if (!is_childrens && puzzle.size > 6 && puzzle.level != "easy") {
                return false;
            }
            has_childrens = has_childrens || is_childrens;
        }
    }
    return has_childrens;
}

/// Returns the first puzzle of each kind, size and set of symbols.
std::vector<const StyledPuzzle*> puzzles_to_explain(const std::vector<Chapter>& chapters,
                                                    const Wording& wording) {
    std::set<std::string> seen;
    std::vector<const StyledPuzzle*> firsts;
    for (const Chapter& chapter : chapters) {
        for (const StyledPuzzle& styled : chapter.puzzles) {
            const Symbols symbols = symbols_in_rules(styled.puzzle, styled.symbols);
            if (seen.insert(kind_title(styled.puzzle, wording) + joined(symbols.names, " "))
                    .second) {
                firsts.push_back(&styled);
            }
        }
    }
    return firsts;
}

/// Whether every section's puzzles come in order of rising effort.
bool is_sorted_by_effort(const std::vector<Chapter>& chapters) {
    return std::ranges::all_of(chapters, [](const Chapter& chapter) {
        return !chapter.section->keep_order && chapter.section->turns.size() < 2;
    });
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

ChapterTitle Matter::title_of(const Chapter& chapter) const {
    const Puzzle& first = chapter.puzzles.front().puzzle;
    const auto all = [&](auto test) {
        return std::all_of(chapter.puzzles.begin(), chapter.puzzles.end(),
                           [&](const StyledPuzzle& styled) { return test(styled.puzzle); });
    };
    ChapterTitle title{chapter.section->title};
    if (title.main.empty()) {
        title.main = chapter.is_mixed() ? wording_.say("book.mixed") : kind_title(first, wording_);
    }
    if (book_.parts.level_marks &&
        all([&](const Puzzle& puzzle) { return puzzle.level == first.level; })) {
        title.second = wording_.level(first.level);
        title.marks = levels_.marks(first);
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
    content::ProseStyle style = prose_style(context_, size, body_);
    style.figure = [&](const ProseBlock& figure) {
        return prose_figure(edition_, figure, size, {body_.width, style.most_picture_height});
    };
    return content::Column{content::blocks_of(text, style)};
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
        // The caption then goes on to the next page.
        cell = cell_for(body_);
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
        chapter_heading(context_, wording_.say("book.how-to-play"), scale_, body_)};
    // A user's wording file may lack the second phrase, and then nothing is promised.
    const std::string promise =
        is_sorted_by_effort(chapters) ? "book.promise" : "book.promise-unsorted";
    if (wording_.phrases().contains(promise)) {
        blocks.push_back(prose(plain_prose(wording_.say(promise)), text));
    }
    const std::size_t opening_count = blocks.size();
    const auto explain = [&](const std::string& title, const std::string& words,
                             const StyledPuzzle& styled) {
        content::Block rules = prose(plain_prose(words), text);
        content::Block figure = worked_example(edition_.example_for(styled)).above(text * 1.6);
        // A kind's rules and its example share a page whenever one page can hold them.
        const Length whole = height_of(rules) + text * 2.1 + height_of(figure);
        // The first rules stay under the chapter's heading, which would otherwise stand alone.
        const bool stays_whole = whole < body_.height * 0.92 && blocks.size() > opening_count;
        blocks.push_back(subheading(context_, title, scale_, stays_whole ? whole : text * 5));
        blocks.push_back(std::move(rules));
        blocks.push_back(std::move(figure));
    };
    const bool for_children = is_for_children(chapters);
    std::vector<const StyledPuzzle*> puzzles = puzzles_to_explain(chapters, wording_);
    const auto is_classic = [](const StyledPuzzle* styled) {
        return styled->puzzle.is_classic() && !styled->puzzle.word;
    };
    if (for_children && std::ranges::count_if(puzzles, is_classic) > 1 &&
        wording_.phrases().contains("set.numbers")) {
        // One rule serves for every size and every set of symbols.
        const bool has_symbols = std::ranges::any_of(
            puzzles, [](const StyledPuzzle* styled) { return !styled->symbols.names.empty(); });
        const std::string set =
            wording_.say(has_symbols ? "set.numbers-or-symbols" : "set.numbers");
        const StyledPuzzle& first = **std::ranges::find_if(puzzles, is_classic);
        explain(wording_.say("kind." + first.puzzle.kind),
                wording_.say("child.grid", {{"set", set}}), first);
        std::erase_if(puzzles, is_classic);
    }
    for (const StyledPuzzle* styled : puzzles) {
        explain(kind_title(styled->puzzle, wording_),
                rules_for(styled->puzzle, for_children ? "child" : "rules", wording_,
                          symbols_in_rules(styled->puzzle, styled->symbols)),
                *styled);
    }
    return content::Column{std::move(blocks)};
}

content::Block Matter::opener(const ChapterTitle& title, const std::string& note,
                              const std::string& advice) const {
    const Length text = scale_.text;
    content::Blocks blocks{content::Space{body_.height * 0.26},
                           display(title.main, Face::Heading, scale_.display * 0.82, 4),
                           ornament(context_, text).above(text * 1.8).below(text * 1.8)};
    if (!title.second.empty()) {
        blocks.push_back(
            display(title.second, Face::Text, scale_.subheading * 1.25, 2).below(text * 1.2));
    }
    if (title.marks > 0) {
        blocks.push_back(content::drawing(draw_level_marks(context_, title.marks,
                                                           levels_.most_marks(), text * 0.9))
                             .aligned(align_));
    }
    if (!note.empty()) {
        blocks.push_back(display(note, Face::Italic, text, 2).above(text * 2.6));
    }
    if (!advice.empty()) {
        blocks.push_back(content::paragraph(advice, context_.style(Face::Text, text))
                             .wide(std::min(body_.width, text * 24))
                             .aligned(align_)
                             .above(text * 1.4));
        if (height_of(content::Column{blocks}) > body_.height) {
            blocks.pop_back();
        }
    }
    return content::Block(content::Column{std::move(blocks)})
        .called("the opening page of `" + excerpt(title.main) + "`");
}

content::Block Matter::opener(const Chapter& chapter, bool leads_with_level) const {
    const int last = chapter.first_number + static_cast<int>(chapter.puzzles.size()) - 1;
    const std::string range = wording_.say(
        last == chapter.first_number ? "book.puzzle" : "book.puzzles",
        {{"first", std::to_string(chapter.first_number)}, {"last", std::to_string(last)}});
    ChapterTitle title = title_of(chapter);
    if (title.second.empty()) {
        return opener(title, range);
    }
    if (leads_with_level) {
        std::swap(title.main, title.second);
    }
    return opener(title, range,
                  is_for_children({&chapter, 1}) ? "" : advice_for(chapter, wording_));
}

content::Block Matter::hints(const std::vector<Chapter>& chapters) const {
    content::Blocks blocks{chapter_heading(context_, wording_.say("book.hints"), scale_, body_),
                           prose(plain_prose(wording_.say("hint.guide")), scale_.text)};
    const Length size = context_.size(scale_.text * 0.88);
    // A trial layout has many copies of a few stand-ins, and each is solved only once.
    std::map<std::string, std::string> known;
    for (const Chapter& chapter : chapters) {
        known.clear();
        blocks.push_back(subheading(context_, title_of(chapter).whole(), scale_, size * 4));
        int number = chapter.first_number;
        for (const StyledPuzzle& styled : chapter.puzzles) {
            std::string& hint = known[puzzle_id(styled.puzzle)];
            if (hint.empty()) {
                hint =
                    hint_for(path_of(styled.puzzle), styled.puzzle.size, wording_, styled.symbols);
            }
            const content::Paragraph words{{{hint}}, size, Ink::black(), content::kProseLeading};
            const content::Label marker{std::to_string(number), {Face::Bold, size}};
            content::ListItem item{marker, size * 2.9, {words}};
            if (edition_.job().printer.is_screen) {
                item.children.push_back(
                    hint_links(number, size * 0.9, context_, edition_.job()).above(size * 0.3));
            }
            content::Block entry =
                content::Block(std::move(item)).below(size * 0.95).anchored(hint_anchor(number++));
            entry.keeps_together = edition_.job().printer.is_screen;
            blocks.push_back(std::move(entry));
        }
    }
    return content::Column{std::move(blocks)};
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
