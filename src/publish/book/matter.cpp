#include "publish/book/matter.hpp"

#include <algorithm>

#include "kinds/judging.hpp"
#include "publish/fitting.hpp"
#include "publish/sentences.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

Frame spacer(Length height) {
    return {.size = {{}, height}};
}

Frame only_page(Flow& flow, const std::string& what) {
    std::vector<Frame> pages = flow.take_pages();
    if (pages.size() != 1) {
        throw Error("the " + what + " does not fit on one page",
                    "shorten its text, or choose a larger page");
    }
    return std::move(pages.front());
}

/// One box of a grid, as a publisher's device.
Frame emblem(Studio& studio, Length cell) {
    const Length heavy = std::max(studio.weight(cell * 0.02) * 2.1, cell * 0.06);
    Frame frame{.size = {cell * 3 + heavy, cell * 3 + heavy}};
    const auto at = [&](double x, double y) {
        return Point{heavy / 2 + cell * x, heavy / 2 + cell * y};
    };
    frame.add(Block{{at(1, 1).x, at(1, 1).y, cell, cell}, studio.tint(studio.theme().reveal_tint)});
    for (int line = 0; line <= 3; ++line) {
        frame.add(Lines{{{at(line, 0), at(line, 3)}, {at(0, line), at(3, line)}},
                        line % 3 == 0 ? heavy : studio.weight(cell * 0.02)});
    }
    const TextStyle style = studio.style(Face::Given, cell * 0.6);
    studio.type().centre(frame, "1", style, at(0.5, 0.5));
    studio.type().centre(frame, "5", style, at(1.5, 1.5));
    studio.type().centre(frame, "9", style, at(2.5, 2.5));
    return frame;
}

}  // namespace

Matter::Matter(const BookSpec& book, Edition& edition, Size body)
    : book_(book),
      edition_(edition),
      studio_(edition.studio()),
      wording_(edition.wording()),
      body_(body),
      scale_(studio_, book.page),
      align_(studio_.theme().headings) {}

ChapterTitle Matter::title_of(const Chapter& chapter) const {
    const Puzzle& first = chapter.puzzles.front().puzzle;
    const auto all = [&](auto test) {
        return std::all_of(chapter.puzzles.begin(), chapter.puzzles.end(),
                           [&](const Shown& shown) { return test(shown.puzzle); });
    };
    const bool one_kind = all([&](const Puzzle& puzzle) {
        return puzzle.kind == first.kind && puzzle.size == first.size;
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

Frame Matter::display(const std::string& text, Face face, Length size, int most_lines) {
    return fitted(studio_.type(), text, studio_.style(face, size),
                  {body_.width, most_lines, scale_.text, align_});
}

Frame Matter::half_title() {
    Flow flow(body_);
    flow.add(spacer(body_.height * 0.22));
    flow.add(display(edition_.job().title, Face::Heading, scale_.heading * 0.85, 6));
    return only_page(flow, "half title");
}

Frame Matter::title_page() {
    const Job& job = edition_.job();
    Flow flow(body_);
    flow.add(spacer(body_.height * 0.13));
    flow.add(display(job.title, Face::Heading, scale_.display, 4));
    if (!book_.subtitle.empty()) {
        flow.space(scale_.text * 1.5);
        flow.add(display(book_.subtitle, Face::Italic, scale_.subheading, 4));
    }
    flow.space(scale_.text * 2.4);
    flow.add(draw_ornament(studio_, scale_.text), align_);
    if (!job.author.empty()) {
        flow.space(scale_.text * 2.4);
        flow.add(display(job.author, Face::Text, scale_.subheading, 3));
    }
    const Frame publisher = display(book_.publisher, Face::Label, scale_.text, 2);
    const Frame device = emblem(studio_, std::max(scale_.text * 2.1, body_.width * 0.06));
    const Length foot =
        device.size.height + scale_.text * 1.4 + publisher.size.height + scale_.text;
    if (flow.room() > foot + scale_.text * 2) {
        flow.space(flow.room() - foot);
        flow.add(device, align_);
    }
    flow.space(scale_.text * 1.4);
    flow.add(publisher);
    return only_page(flow, "title page");
}

Frame Matter::copyright_page() {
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
    std::vector<ProseBlock> blocks = as_paragraphs(joined(lines, "\n"));
    blocks.front().runs.front().bold = true;

    const Size column{
        studio_.is_large_print() ? body_.width : std::min(body_.width, scale_.small * 32),
        body_.height};
    Flow flow(column);
    add_prose(studio_, flow, blocks, scale_.small);
    const Length spare = std::max(Length(), flow.room());
    Frame page{.size = body_};
    page.place(only_page(flow, "copyright page"), {{}, spare});
    return page;
}

std::vector<Frame> Matter::contents(const std::vector<ContentsLine>& lines) {
    Flow flow(body_);
    add_chapter_heading(studio_, flow, wording_.say("book.contents"), scale_);
    const Length size = scale_.text * (studio_.is_large_print() ? 1 : 1.08);
    const Length width = std::min(body_.width, size * 27);
    const Length pitch = size * 0.5;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const Frame number = studio_.line(std::to_string(lines[i].page), Face::Text, size);
        std::vector<Frame> words =
            studio_.type().lines({{lines[i].title}}, size, Ink::black(), width - size * 4);
        const Length end_of_words = words.back().size.width;
        Frame row = stacked(std::move(words), width, Align::Left, 1.3);
        const Length top = row.size.height - size;
        // Leaders fall on one pitch down the page.
        for (int dot = static_cast<int>(end_of_words / pitch) + 2;
             pitch * (dot + 2) < width - number.size.width; ++dot) {
            row.place(studio_.line(".", Face::Text, size), {pitch * dot, top});
        }
        row.place(number, {width - number.size.width, top});
        row.add(Link{{{}, {}, width, row.size.height}, std::max(1, lines[i].page)});
        flow.space(size * (i > 0 && lines[i].group != lines[i - 1].group ? 1.9 : 0.85));
        flow.add(std::move(row), align_);
    }
    return flow.take_pages();
}

std::vector<Frame> Matter::introduction(const std::string& title) {
    Flow flow(body_);
    add_chapter_heading(studio_, flow, title, scale_);
    const bool has_own_title = book_.introduction.front().type == ProseBlock::Type::Heading;
    add_prose(studio_, flow,
              {book_.introduction.begin() + (has_own_title ? 1 : 0), book_.introduction.end()},
              scale_.text);
    return flow.take_pages();
}

Frame Matter::worked_example(const Shown& example) {
    const auto panel_for = [&](Role role, const char* key) {
        return Edition::panel(example, role, {.label = wording_.say(key), .label_is_number = false},
                              scale_.small);
    };
    std::vector<Panel> panels{panel_for(Role::Puzzle, "example.puzzle"),
                              panel_for(Role::Example, "example.solved")};
    const Length gap = scale_.text * 2;
    const Length least = least_cell_for(studio_, panels.front(), Purpose::Checking);
    const auto cell_for = [&](Size room) {
        Length cell = std::max({scale_.text * 2.2, mm(54) / example.puzzle.size, least * 1.05});
        for (const Panel& panel : panels) {
            cell = std::min(cell, panel_cell_to_fit(studio_, panel, room));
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

    Frame row;
    for (const Panel& panel : panels) {
        const ManifestGrid entry{.role = Role::Example, .unsolved = &panel != &panels.back()};
        Frame drawn = draw_panel(studio_, edition_.listed(panel, example.puzzle, entry), cell);
        const Length left = row.items.empty() ? Length() : row.size.width + gap;
        row.size = {left + drawn.size.width, std::max(row.size.height, drawn.size.height)};
        row.place(std::move(drawn), {left, {}});
    }
    return row;
}

std::vector<Frame> Matter::how_to_play(const std::vector<Chapter>& chapters) {
    Flow flow(body_);
    add_chapter_heading(studio_, flow, wording_.say("book.how-to-play"), scale_);
    add_prose(studio_, flow, as_paragraphs(wording_.say("book.promise")), scale_.text);
    std::set<std::string> explained;
    for (const Chapter& chapter : chapters) {
        for (const Shown& shown : chapter.puzzles) {
            const std::string title = kind_title(shown.puzzle, wording_);
            if (!explained.insert(title + joined(shown.symbols.names, " ")).second) {
                continue;
            }
            const Shown example = edition_.example_for(shown);
            const std::vector<ProseBlock> rules =
                as_paragraphs(rules_for(shown.puzzle, "rules", wording_, shown.symbols));
            Frame grids = worked_example(example);
            Frame caption = paragraph(
                studio_.type(), example_caption(example.puzzle, wording_, example.symbols),
                studio_.style(Face::Italic, scale_.text * 0.9), body_.width, align_);
            const Length figure = grids.size.height + scale_.text + caption.size.height;

            // A kind's rules and its example share a page whenever one page can hold them.
            Flow trial({body_.width, body_.height * 10});
            add_prose(studio_, trial, rules, scale_.text);
            const Length whole = trial.height() - trial.room() + scale_.text + figure;
            add_subheading(studio_, flow, title, scale_,
                           whole < body_.height * 0.92 ? whole : scale_.text * 5);
            add_prose(studio_, flow, rules, scale_.text);
            flow.space(scale_.text * 1.6);
            flow.need(figure);
            flow.add(std::move(grids), align_);
            flow.space(scale_.text);
            flow.add(std::move(caption));
        }
    }
    return flow.take_pages();
}

Frame Matter::opener(const ChapterTitle& title, const std::string& note) {
    Flow flow(body_);
    flow.add(spacer(body_.height * 0.26));
    flow.add(display(title.main, Face::Heading, scale_.display * 0.82, 4));
    flow.space(scale_.text * 1.8);
    flow.add(draw_ornament(studio_, scale_.text), align_);
    flow.space(scale_.text * 1.8);
    if (!title.second.empty()) {
        flow.add(display(title.second, Face::Text, scale_.subheading * 1.25, 2));
        flow.space(scale_.text * 1.2);
        flow.add(draw_level_marks(studio_, title.marks, scale_.text * 0.9), align_);
        flow.space(scale_.text * 2.6);
    }
    if (!note.empty()) {
        flow.add(display(note, Face::Italic, scale_.text, 2));
    }
    return only_page(flow, "section's opening page");
}

std::vector<Frame> Matter::hints(const std::vector<Chapter>& chapters) {
    Flow flow(body_);
    add_chapter_heading(studio_, flow, wording_.say("book.hints"), scale_);
    add_prose(studio_, flow, as_paragraphs(wording_.say("hint.guide")), scale_.text);
    const Length size = studio_.size(scale_.text * 0.88);
    const Length indent = size * 2.9;
    for (const Chapter& chapter : chapters) {
        add_subheading(studio_, flow, title_of(chapter).whole(), scale_, size * 4);
        int number = chapter.first_number;
        for (const Shown& shown : chapter.puzzles) {
            const std::string hint =
                hint_for(path_of(shown.puzzle), shown.puzzle.size, wording_, shown.symbols);
            std::vector<Frame> lines =
                studio_.type().lines({{hint}}, size, Ink::black(), body_.width - indent);
            lines.front().place(studio_.line(std::to_string(number++), Face::Bold, size),
                                {-indent, {}});
            flow.add_lines(std::move(lines), indent);
            flow.space(size * 0.95);
        }
    }
    return flow.take_pages();
}

Frame Matter::notes_page() {
    Frame page{.size = body_};
    page.place(display(wording_.say("book.notes"), Face::Heading, scale_.subheading, 1), {});
    Lines ruling{.weight = studio_.weight(pt(0.3))};
    const Length pitch = scale_.text * 2.5;
    for (Length level = scale_.subheading + pitch; level < body_.height; level += pitch) {
        ruling.segments.push_back({{ruling.weight, level}, {body_.width - ruling.weight, level}});
    }
    page.add(ruling);
    return page;
}

}  // namespace gridpress
