#include "publish/book/interior.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "art/border.hpp"
#include "publish/book/book_content.hpp"
#include "publish/book/chapters.hpp"
#include "publish/book/filling.hpp"
#include "publish/book/typography.hpp"
#include "publish/teaching/step_words.hpp"

namespace gridpress {
namespace {

PageStyle page_style_of(const BookSpec& book, Edition& edition, Length inside_margin) {
    const DrawContext& context = edition.context();
    const bool is_ruled = context.theme().head_rule;
    const TextStyle head =
        context.style(is_ruled ? Face::Label : Face::Italic, TypeScale(context, book.page).small);
    const PageEdges edges{.margins = book.margins,
                          .has_heads = book.parts.running_heads,
                          .has_page_numbers = book.parts.page_numbers,
                          .border_depth = border_depth(context.theme(), book.page),
                          .draw_border = [&context, page = book.page](Size area) {
                              return draw_border(context, page, area);
                          }};
    PageStyle style(book.page, edition.job().printer, inside_margin, head,
                    is_ruled ? context.weight(pt(0.4)) : Length(), edges);
    const Size body = style.body_size();
    if (std::min(body.width, body.height) < mm(30)) {
        throw Error(fmt::format("the margins leave only {} by {} to print on",
                                length_text(std::max(Length(), body.width)),
                                length_text(std::max(Length(), body.height))),
                    "make them narrower, or choose a larger page", book.margins_place);
    }
    return style;
}

/// A book's pages, with the blank last one that some printers need but with no other padding.
struct Draft {
    Pagination pages;
    std::vector<PageUse> sections;
};

Draft draft_of(const BookSpec& book, Edition& edition, const std::vector<Chapter>& chapters,
               Length inside_margin, BookRoom room) {
    return at_place(book.page_place, [&] {
        const PageStyle style = page_style_of(book, edition, inside_margin);
        room.body = style.body_size();
        const BookContent whole = book_content(book, chapters, room, edition);
        Draft draft{{edition.context().type(), style, whole.divisions}, whole.sections};
        if (edition.job().printer.last_page_blank) {
            draft.pages.add_blank_page();
        }
        return draft;
    });
}

int rounded_up(int count, int multiple) {
    return (count + multiple - 1) / multiple * multiple;
}

/// Returns advice on how many puzzles to take from the longest section, if that can be enough.
std::string puzzles_to_remove(const BookSpec& book, Edition& edition,
                              const std::vector<Chapter>& chapters) {
    const auto removable = [](const Chapter& chapter) {
        const bool has_own_areas =
            !chapter.section->texts.empty() || !chapter.section->pictures.empty();
        return has_own_areas ? 0 : static_cast<int>(chapter.puzzles.size()) - 1;
    };
    const auto longest = std::ranges::max_element(chapters, {}, removable);
    const int too_few = most_that_holds(removable(*longest), [&](int removed) {
        std::vector<Chapter> fewer = chapters;
        fewer[longest - chapters.begin()].puzzles.resize(longest->puzzles.size() - removed);
        renumber(fewer);
        return pages_needed(book, edition, fewer) > book.pages.value();
    });
    if (too_few == removable(*longest)) {
        return "remove a section";
    }
    return fmt::format("remove {} from the section on line {}", counted(too_few + 1, "puzzle"),
                       longest->section->place.line);
}

[[noreturn]] void refuse_length(const BookSpec& book, Edition& edition,
                                const std::vector<Chapter>& chapters, int needed) {
    const int multiple = book.page_multiple(edition.job().printer.page_multiple);
    throw Error(
        fmt::format("the content takes {} pages, which is {} more than `pages: {}`", needed,
                    needed - book.pages.value(), book.pages.value()),
        fmt::format("{}, put more on a page, or write `pages: {}`",
                    puzzles_to_remove(book, edition, chapters), rounded_up(needed, multiple)),
        book.pages_place);
}

bool leaves_first_moves_to_us(const BookSpec& book) {
    return book.parts.how_to_play && !book.parts.first_moves;
}

bool leaves_hints_to_us(const BookSpec& book) {
    return book.parts.hints && !book.parts.hint_form;
}

/// Artwork or a stated spine was made for the book as thick as it was. The build before it, which
/// gives the artist a template or the printer a page count, must come out just as thick.
/// A book for a screen has no spine.
bool is_spine_fixed(const BookSpec& book, const Printer& printer) {
    return book.cover && !printer.is_screen &&
           (book.cover->art || book.cover->spine || book.cover->has_template ||
            printer.cover.papers.empty());
}

std::string name_in_notes(const Job& job) {
    return job.edition.empty() ? "the book" : "the edition `" + job.edition + "`";
}

/// Says why a book does not take its fullest form.
std::string reason_for_omissions(const BookSpec& book, const Printer& printer) {
    if (is_spine_fixed(book, printer)) {
        return "so that extra pages do not change the width of the spine";
    }
    if (book.pages) {
        return fmt::format("to fit in `pages: {}`", book.pages.value());
    }
    return "for lack of room";
}

/// Returns the forms that a book may take, from the fullest.
std::vector<Fullness> choices_of_fullness(const BookSpec& book, const Edition& edition) {
    const bool may_grow =
        can_teach_in(edition.wording()) && !is_spine_fixed(book, edition.job().printer);
    std::vector<Fullness> choices;
    if (may_grow && (leaves_first_moves_to_us(book) || leaves_hints_to_us(book))) {
        choices.push_back(Fullness::Full);
    }
    if (may_grow && leaves_hints_to_us(book)) {
        choices.push_back(Fullness::Words);
    }
    choices.push_back(Fullness::Brief);
    if (book.parts.hints) {
        choices.push_back(Fullness::Tight);
    }
    return choices;
}

}  // namespace

int pages_needed(const BookSpec& book, Edition& edition, const std::vector<Chapter>& chapters,
                 const BookRoom& room) {
    const Length inside = edition.job().printer.inside_margin(book.pages.value_or(1));
    return draft_of(book, edition, chapters, inside, room).pages.page_count();
}

std::vector<PageUse> page_use(const BookSpec& book, Edition& edition,
                              const std::vector<Chapter>& chapters) {
    const Length inside = edition.job().printer.inside_margin(book.pages.value_or(1));
    return draft_of(book, edition, chapters, inside, {}).sections;
}

Interior::Interior(const BookSpec& book, Edition& edition, const std::vector<Chapter>& chapters)
    : book_(book), edition_(edition) {
    const std::vector<Fullness> choices = choices_of_fullness(book, edition);
    for (const Fullness choice : choices) {
        fullness_ = choice;
        may_shorten_ = choice != choices.back();
        if (!may_shorten_) {
            arrange(chapters);
        } else if (fits(chapters)) {
            break;
        }
    }
    check_page_count(puzzles_a_page_);
    check_inside_margin();
}

bool Interior::fits(const std::vector<Chapter>& chapters) {
    try {
        arrange(chapters);
        check_inside_margin();
    } catch (const Error&) {
        // A fault that has nothing to do with the room is met again in the shortest form.
        return false;
    }
    return page_count() <=
           edition_.job().printer.page_limit(book_.page, book_.cover ? book_.cover->paper : "");
}

void Interior::arrange(const std::vector<Chapter>& chapters) {
    const Printer& printer = edition_.job().printer;
    // The inside margin depends on the page count and the page count on the margin, but both only
    // grow.
    Length inside = printer.inside_margin(book_.pages.value_or(1));
    is_spread_out_ = false;
    puzzles_a_page_ = lay_out(chapters, inside);
    if (page_count() < printer.least_pages) {
        is_spread_out_ = true;
        puzzles_a_page_ = lay_out(chapters, inside);
    }
    while (printer.inside_margin(page_count()) > inside) {
        inside = printer.inside_margin(page_count());
        puzzles_a_page_ = lay_out(chapters, inside);
    }
}

int Interior::lay_out(const std::vector<Chapter>& chapters, Length inside_margin) {
    const Printer& printer = edition_.job().printer;
    Draft plain = draft_of(book_, edition_, chapters, inside_margin,
                           {.is_spread_out = is_spread_out_, .fullness = fullness_});
    const int needed = plain.pages.page_count();
    const bool adds_notes = book_.filling != Filling::Blank && !printer.is_screen;
    const int total =
        book_.pages.value_or(adds_notes ? rounded_up(std::max(needed, printer.least_pages),
                                                     book_.page_multiple(printer.page_multiple))
                                        : rounded_up(needed, printer.page_multiple));
    if (needed > total && may_shorten_) {
        throw Error("the book is too long in this form");
    }
    if (needed > total) {
        refuse_length(book_, edition_, chapters, needed);
    }
    pages_.emplace(std::move(plain.pages));
    // A back page that waits for its side may give up its blank page to the notes, or need one.
    added_notes_ = adds_notes && needed < total ? total - needed + 1 : 0;
    for (; added_notes_ > 0; --added_notes_) {
        Draft filled = draft_of(book_, edition_, chapters, inside_margin,
                                {.extra_notes = added_notes_, .fullness = fullness_});
        if (filled.pages.page_count() <= total) {
            pages_.emplace(std::move(filled.pages));
            break;
        }
    }
    while (page_count() < total) {
        pages_->add_blank_page();
    }
    return plain.sections.back().puzzles_a_page;
}

void Interior::check_inside_margin() const {
    const Printer& printer = edition_.job().printer;
    const Length least = printer.inside_margin(page_count());
    if (book_.margins.inside.value_or(least) < least - pt(0.01)) {
        throw Error(fmt::format("the inside margin is {}; at {} pages, {} needs {}",
                                length_text(book_.margins.inside.value()), page_count(),
                                printer.name, length_text(least)),
                    "widen it, or leave `inside` out", book_.margins_place);
    }
}

std::string Interior::reason_for_padding() const {
    const Printer& printer = edition_.job().printer;
    if (book_.pages) {
        return fmt::format("to make {} pages", page_count());
    }
    if (book_.booklet) {
        return "to fill the booklet's last sheet";
    }
    const std::string multiple = printer.page_multiple == 2
                                     ? "an even number of"
                                     : fmt::format("a multiple of {}", printer.page_multiple);
    return fmt::format("as {} needs {}{} pages{}", printer.name,
                       added_notes_ > 0 && page_count() == printer.least_pages
                           ? fmt::format("at least {} and ", printer.least_pages)
                           : "",
                       multiple, printer.last_page_blank ? " with the last one blank" : "");
}

void Interior::report_omissions(Reporter& reporter) const {
    if (fullness_ == Fullness::Full || !can_teach_in(edition_.wording())) {
        return;
    }
    const auto report = [&](std::string_view omitted, std::string_view setting) {
        reporter.note(fmt::format("{} leaves out {}, {}; to have them, write `parts: {{{}}}`",
                                  name_in_notes(edition_.job()), omitted,
                                  reason_for_omissions(book_, edition_.job().printer), setting));
    };
    if (leaves_hints_to_us(book_)) {
        report(fullness_ == Fullness::Words ? "the diagrams in its hints"
                                            : "the nudges and diagrams in its hints",
               "hints: diagrams");
    }
    if (leaves_first_moves_to_us(book_)) {
        report("the diagrams of first moves in its rules", "first_moves: true");
    }
}

void Interior::report_padding(Reporter& reporter) const {
    constexpr int kConspicuousPadding = 3;
    const std::string name = name_in_notes(edition_.job());
    if (added_notes_ > 0) {
        reporter.note(fmt::format("{} has {} added, {}", name, counted(added_notes_, "notes page"),
                                  reason_for_padding()));
    }
    int last_printed = page_count();
    while (pages_->is_blank(last_printed)) {
        --last_printed;
    }
    Strings within;
    for (int number = 1; number < last_printed; ++number) {
        if (pages_->is_blank(number)) {
            within.push_back(std::to_string(number));
        }
    }
    if (!within.empty()) {
        reporter.note(fmt::format("{} has {}, so that the next part starts on the correct side: {}",
                                  name, counted(std::ssize(within), "blank page"),
                                  summary_of(within)));
    }
    const int at_end = rounded_up(page_count(), book_.page_multiple(1)) - last_printed;
    const std::string ending =
        fmt::format("{} ends in {}, {}", name, counted(at_end, "blank page"), reason_for_padding());
    if (at_end >= kConspicuousPadding && !book_.pages && book_.filling == Filling::Blank) {
        reporter.warn(
            ending,
            fmt::format("to use them, write `fill: notes`, or `pages: {}` and `fill: puzzles`",
                        last_printed + at_end),
            book_.sections_place);
    } else if (at_end > 0) {
        reporter.note(ending);
    }
}

void Interior::check_page_count(int puzzles_a_page) const {
    const Printer& printer = edition_.job().printer;
    const int most = printer.page_limit(book_.page, book_.cover ? book_.cover->paper : "");
    if (page_count() < printer.least_pages) {
        // Blank pages at the end give way to new ones, so they do not count towards the minimum.
        int printed = page_count();
        while (pages_->is_blank(printed)) {
            --printed;
        }
        const int lacking = printer.least_pages - printed - (printer.last_page_blank ? 1 : 0);
        throw Error(fmt::format("{}; {} needs {}", counted(page_count(), "page"), printer.name,
                                printer.least_pages),
                    fmt::format("add {}, or notes pages with `parts: {{notes: {}}}`",
                                counted(std::int64_t{lacking + 1} * puzzles_a_page, "puzzle"),
                                book_.parts.notes + lacking),
                    book_.sections_place);
    }
    if (page_count() > most) {
        throw Error(
            fmt::format("{} pages; {} binds at most {}", page_count(), printer.name, most),
            fmt::format("remove {}, put more on a page, or make two volumes",
                        counted(std::int64_t{page_count() - most} * puzzles_a_page, "puzzle")),
            book_.sections_place);
    }
}

Page Interior::draw_page(int number) const {
    Frame frame = at_place(book_.page_place, [&] { return pages_->draw_page(number); });
    Page page = on_sheet(std::move(frame), edition_.job().printer, number);
    page.bookmark = pages_->bookmark(number);
    return page;
}

std::vector<Page> Interior::draw() const {
    std::vector<Page> pages;
    for (int number = 1; number <= page_count(); ++number) {
        pages.push_back(draw_page(number));
    }
    return pages;
}

}  // namespace gridpress
