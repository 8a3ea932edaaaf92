#include "publish/book/interior.hpp"

#include <fmt/core.h>

#include "publish/book/book_content.hpp"
#include "publish/book/typography.hpp"

namespace gridpress {
namespace {

PageStyle page_style_of(const BookSpec& book, Edition& edition, Length inside_margin) {
    const DrawContext& context = edition.context();
    const bool is_ruled = context.theme().head_rule;
    const TextStyle head =
        context.style(is_ruled ? Face::Label : Face::Italic, TypeScale(context, book.page).small);
    return {book.page, edition.job().printer, inside_margin, head,
            is_ruled ? context.weight(pt(0.4)) : Length()};
}

}  // namespace

Interior::Interior(const BookSpec& book, Edition& edition, const std::vector<Chapter>& chapters)
    : book_(book), edition_(edition) {
    const Printer& printer = edition.job().printer;
    int puzzles_a_page = 1;
    at_place(book.page_place, [&] {
        // The inside margin depends on the page count and the page count on the margin, but both
        // only grow.
        for (Length inside = printer.inside_margin(1);;
             inside = printer.inside_margin(page_count())) {
            const PageStyle style = page_style_of(book, edition, inside);
            const BookContent whole = book_content(book, chapters, style.body_size(), edition);
            puzzles_a_page = whole.puzzles_a_page;
            pages_.emplace(edition.context().type(), style, whole.divisions);
            add_blank_pages();
            if (printer.inside_margin(page_count()) <= inside) {
                break;
            }
        }
    });
    check_page_count(puzzles_a_page);
}

void Interior::add_blank_pages() {
    const Printer& printer = edition_.job().printer;
    if (printer.last_page_blank) {
        pages_->add_blank_page();
    }
    while (page_count() % printer.page_multiple != 0) {
        pages_->add_blank_page();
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
