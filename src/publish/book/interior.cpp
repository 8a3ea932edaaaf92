#include "publish/book/interior.hpp"

#include <fmt/core.h>

#include "layout/slots.hpp"
#include "publish/fitting.hpp"

namespace gridpress {
namespace {

enum ContentsGroup { kFront, kPuzzles, kBack };

/// Puzzles that look alike take the same room.
std::string shape_of(const Shown& shown) {
    const std::size_t ships = shown.puzzle.fleet ? shown.puzzle.fleet->lengths.size() : 0;
    return fmt::format("{} {} {} {}", shown.puzzle.kind, shown.puzzle.size, ships,
                       joined(shown.symbols.names, " "));
}

std::string title_of_introduction(const BookSpec& book, const Wording& wording) {
    const ProseBlock& first = book.introduction.front();
    if (first.type != ProseBlock::Type::Heading) {
        return wording.say("book.introduction");
    }
    std::string title;
    for (const ProseRun& run : first.runs) {
        title += run.text;
    }
    return title;
}

}  // namespace

Interior::Interior(const BookSpec& book, Edition& edition, const std::vector<Chapter>& chapters)
    : book_(book), edition_(edition), chapters_(chapters) {
    const Printer& printer = edition.job().printer;
    at_place(book.page_place, [&] {
        // The inside margin depends on the page count and the page count on the margin, but both
        // only grow. The contents need a second pass too, to know how long they are.
        Length inside = printer.inside_margin(1);
        for (std::size_t lines = 0;;) {
            plan(inside);
            const Length needed = printer.inside_margin(page_count());
            if (std::exchange(lines, contents_.size()) == contents_.size() && needed <= inside) {
                break;
            }
            inside = std::max(inside, needed);
        }
    });
    check_page_count();
}

void Interior::turn_to_right_page() {
    if (leaves_.size() % 2 == 1) {
        leaves_.emplace_back();
    }
}

void Interior::begin_part(const std::string& title, int group) {
    contents_.push_back({title, page_count() + 1, group});
}

void Interior::add_text_pages(std::vector<Frame> pages, const std::string& title) {
    for (std::size_t i = 0; i < pages.size(); ++i) {
        leaves_.push_back(
            {[page = std::move(pages[i])] { return page; }, i == 0 ? "" : title, true, ""});
    }
}

void Interior::plan(Length inside_margin) {
    Studio& studio = edition_.studio();
    const TypeScale scale(studio, book_.page);
    const bool ruled = studio.theme().head_rule;
    style_ =
        std::make_unique<PageStyle>(book_.page, edition_.job().printer, inside_margin,
                                    studio.style(ruled ? Face::Label : Face::Italic, scale.small),
                                    ruled ? studio.weight(pt(0.4)) : Length());
    matter_ = std::make_unique<Matter>(book_, edition_, style_->body_size());
    leaves_.clear();
    plan_front_matter();
    for (const Chapter& chapter : chapters_) {
        plan_chapter(chapter);
    }

    const Wording& wording = edition_.wording();
    if (book_.parts.hints) {
        turn_to_right_page();
        begin_part(wording.say("book.hints"), kBack);
        add_text_pages(matter_->hints(chapters_), wording.say("book.hints"));
    }
    if (book_.parts.answers) {
        plan_answers();
    }
    if (book_.parts.notes > 0) {
        begin_part(wording.say("book.notes"), kBack);
    }
    for (int i = 0; i < book_.parts.notes; ++i) {
        leaves_.push_back({[this] { return matter_->notes_page(); }, "", true, ""});
    }

    const Printer& printer = edition_.job().printer;
    if (printer.last_page_blank) {
        leaves_.emplace_back();
    }
    while (page_count() % printer.page_multiple != 0) {
        leaves_.emplace_back();
    }
    for (const ContentsLine& line : contents_) {
        leaves_.at(line.page - 1).bookmark = line.title;
    }
}

void Interior::plan_front_matter() {
    const BookParts& parts = book_.parts;
    const Wording& wording = edition_.wording();
    const std::vector<ContentsLine> earlier = std::exchange(contents_, {});
    if (parts.half_title) {
        leaves_.push_back({[this] { return matter_->half_title(); }, "", false, ""});
    }
    if (parts.title) {
        turn_to_right_page();
        leaves_.push_back(
            {[this] { return matter_->title_page(); }, "", false, edition_.job().title});
    }
    if (parts.copyright) {
        leaves_.push_back({[this] { return matter_->copyright_page(); }, "", false, ""});
    }
    if (parts.contents) {
        turn_to_right_page();
        const std::size_t count = matter_->contents(earlier).size();
        for (std::size_t i = 0; i < count; ++i) {
            leaves_.push_back({[this, i] { return matter_->contents(contents_).at(i); }, "", false,
                               i == 0 ? wording.say("book.contents") : ""});
        }
    }
    if (!book_.introduction.empty()) {
        const std::string title = title_of_introduction(book_, wording);
        turn_to_right_page();
        begin_part(title, kFront);
        add_text_pages(matter_->introduction(title), title);
    }
    if (parts.how_to_play) {
        if (book_.introduction.empty()) {
            turn_to_right_page();
        }
        begin_part(wording.say("book.how-to-play"), kFront);
        add_text_pages(matter_->how_to_play(chapters_), wording.say("book.how-to-play"));
    }
}

Panel Interior::panel_for(const Shown& shown, int number, Role role, int other_page) const {
    const BookParts& parts = book_.parts;
    const Wording& wording = edition_.wording();
    Captions captions = role == Role::Puzzle && parts.level_marks
                            ? edition_.level_captions(shown.puzzle)
                            : Captions();
    captions.label = std::to_string(number);
    captions.link_page = other_page;
    if (role == Role::Answer) {
        return Edition::panel(shown, role, captions, matter_->scale().text * 0.95);
    }
    captions.url = edition_.qr_url(edition_.labelled(captions.label, {}));
    if (parts.date_line) {
        captions.blanks.push_back(wording.say("blank.date"));
    }
    if (parts.time_line) {
        captions.blanks.push_back(wording.say("blank.time"));
    }
    if (parts.answers && parts.answer_pages && parts.page_numbers) {
        captions.note = wording.say("book.answer-on", {{"page", std::to_string(other_page)}});
    }
    return Edition::panel(
        shown, role, captions,
        matter_->scale().subheading * (edition_.studio().is_large_print() ? 1.15 : 0.95));
}

std::vector<Interior::Slot> Interior::fit(const std::vector<const Chapter*>& chapters, Role role,
                                          std::optional<Layout>& layout) {
    constexpr int kWidestNumber = 8888;
    std::map<std::string, std::size_t> shapes;
    std::vector<Panel> samples;
    for (const Chapter* chapter : chapters) {
        for (const Shown& shown : chapter->puzzles) {
            if (shapes.emplace(shape_of(shown), samples.size()).second) {
                samples.push_back(panel_for(shown, kWidestNumber, role, kWidestNumber));
            }
        }
    }
    const Fitted fitted = fit_layout(edition_.studio(), samples, layout, style_->body_size(),
                                     role == Role::Puzzle ? Purpose::Solving : Purpose::Checking);
    layout = fitted.layout;
    std::vector<Slot> slots;
    for (const Chapter* chapter : chapters) {
        int number = chapter->first_number;
        for (const Shown& shown : chapter->puzzles) {
            const Length cell = fitted.cells[shapes.at(shape_of(shown))];
            // Grids of another size start a new row.
            const bool differs =
                !slots.empty() && std::abs(slots.back().cell * slots.back().shown->puzzle.size /
                                               (cell * shown.puzzle.size) -
                                           1) > 0.02;
            while (differs && slots.size() % fitted.layout.columns != 0) {
                slots.emplace_back();
            }
            slots.push_back({&shown, number++, cell});
        }
    }
    return slots;
}

void Interior::add_grid_pages(const std::vector<Slot>& slots, const Layout& layout, Role role,
                              const std::function<std::string(int, int)>& head) {
    for (std::size_t start = 0; start < slots.size(); start += layout.slots()) {
        const auto first = slots.begin() + static_cast<std::ptrdiff_t>(start);
        const std::vector<Slot> on_page(
            first, first + std::min<std::ptrdiff_t>(layout.slots(), slots.end() - first));
        int last_number = 0;
        for (const Slot& slot : on_page) {
            (role == Role::Puzzle ? puzzle_pages_ : answer_pages_)[slot.number] = page_count() + 1;
            last_number = std::max(last_number, slot.number);
        }
        const auto body = [this, on_page, layout, role] {
            std::vector<Frame> frames(on_page.size());
            for (std::size_t i = 0; i < on_page.size(); ++i) {
                const Slot& slot = on_page[i];
                if (slot.shown == nullptr) {
                    continue;
                }
                const int other_page =
                    (role == Role::Puzzle ? answer_pages_ : puzzle_pages_)[slot.number];
                const Panel panel = panel_for(*slot.shown, slot.number, role, other_page);
                const ManifestGrid entry{
                    .role = role, .answer_page = panel.captions.note.empty() ? 0 : other_page};
                frames[i] =
                    draw_panel(edition_.studio(), edition_.listed(panel, slot.shown->puzzle, entry),
                               slot.cell);
            }
            return fill_slots(layout, style_->body_size(), std::move(frames));
        };
        leaves_.push_back({body, head(on_page.front().number, last_number), true, ""});
    }
}

void Interior::plan_chapter(const Chapter& chapter) {
    const ChapterTitle title = matter_->title_of(chapter);
    if (book_.parts.openers) {
        turn_to_right_page();
    }
    begin_part(title.whole(), kPuzzles);
    if (book_.parts.openers) {
        const int last = chapter.first_number + static_cast<int>(chapter.puzzles.size()) - 1;
        const std::string range = edition_.wording().say(
            last == chapter.first_number ? "book.puzzle" : "book.puzzles",
            {{"first", std::to_string(chapter.first_number)}, {"last", std::to_string(last)}});
        leaves_.push_back(
            {[this, title, range] { return matter_->opener(title, range); }, "", false, ""});
    }
    std::optional<Layout> layout = chapter.section->layout;
    const std::vector<Slot> slots =
        at_place(chapter.section->place, [&] { return fit({&chapter}, Role::Puzzle, layout); });
    puzzles_a_page_ = layout.value_or(Layout()).slots();
    add_grid_pages(slots, layout.value_or(Layout()), Role::Puzzle,
                   [&](int /*first*/, int /*last*/) {
                       return page_count() % 2 == 0 ? title.whole() : edition_.job().title;
                   });
}

void Interior::plan_answers() {
    const std::string title = edition_.wording().say("book.answers");
    if (book_.parts.openers) {
        turn_to_right_page();
    }
    begin_part(title, kBack);
    if (book_.parts.openers) {
        leaves_.push_back({[this, title] { return matter_->opener({title}, ""); }, "", false, ""});
    }
    std::vector<const Chapter*> all;
    all.reserve(chapters_.size());
    for (const Chapter& chapter : chapters_) {
        all.push_back(&chapter);
    }
    std::optional<Layout> layout = book_.answer_layout;
    const std::vector<Slot> slots =
        at_place(book_.answers_place, [&] { return fit(all, Role::Answer, layout); });
    add_grid_pages(slots, layout.value_or(Layout()), Role::Answer, [&](int first, int last) {
        return first == last ? fmt::format("{} {}", title, first)
                             : fmt::format("{} {}–{}", title, first, last);
    });
}

void Interior::check_page_count() const {
    const Printer& printer = edition_.job().printer;
    const int most = printer.page_limit(book_.page, book_.cover ? book_.cover->paper : "");
    if (page_count() < printer.least_pages) {
        // Blank pages at the end give way to new ones, so they do not count towards the minimum.
        int printed = page_count();
        while (!leaves_[printed - 1].body) {
            --printed;
        }
        const int lacking = printer.least_pages - printed - (printer.last_page_blank ? 1 : 0);
        throw Error(fmt::format("{}; {} needs {}", counted(page_count(), "page"), printer.name,
                                printer.least_pages),
                    fmt::format("add {}, or notes pages with `parts: {{notes: {}}}`",
                                counted(std::int64_t{lacking + 1} * puzzles_a_page_, "puzzle"),
                                book_.parts.notes + lacking),
                    book_.sections_place);
    }
    if (page_count() > most) {
        throw Error(
            fmt::format("{} pages; {} binds at most {}", page_count(), printer.name, most),
            fmt::format("remove {}, put more on a page, or make two volumes",
                        counted(std::int64_t{page_count() - most} * puzzles_a_page_, "puzzle")),
            book_.sections_place);
    }
}

std::vector<Page> Interior::draw() {
    std::vector<Page> pages;
    for (const Leaf& leaf : leaves_) {
        const int number = static_cast<int>(pages.size()) + 1;
        Frame body = leaf.body ? at_place(book_.page_place, leaf.body) : Frame();
        Frame page = style_->dress(edition_.studio().type(), std::move(body), number,
                                   book_.parts.running_heads ? leaf.head : "",
                                   leaf.numbered && book_.parts.page_numbers);
        pages.push_back(on_sheet(std::move(page), edition_.job().printer, number));
        pages.back().bookmark = leaf.bookmark;
    }
    return pages;
}

}  // namespace gridpress
