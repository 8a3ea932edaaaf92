#include <fmt/core.h>

#include "config/job_parts.hpp"
#include "config/looks.hpp"
#include "config/own_pictures.hpp"

namespace gridpress {
namespace {

void read_parts(const Yaml& map, BookParts& parts) {
    const std::initializer_list<std::pair<const char*, bool*>> switches{
        {"half-title", &parts.half_title},
        {"title", &parts.title},
        {"copyright", &parts.copyright},
        {"contents", &parts.contents},
        {"how-to-play", &parts.how_to_play},
        {"openers", &parts.openers},
        {"running-heads", &parts.running_heads},
        {"page-numbers", &parts.page_numbers},
        {"level-marks", &parts.level_marks},
        {"answer-pages", &parts.answer_pages},
        {"time-line", &parts.time_line},
        {"date-line", &parts.date_line},
        {"hints", &parts.hints},
        {"answers", &parts.answers}};
    Strings keys{"notes"};
    for (const auto& entry : switches) {
        keys.emplace_back(entry.first);
    }
    map.allow(keys);
    for (const auto& [key, part] : switches) {
        *part = map.flag_or(key, *part);
    }
    if (const Yaml* notes = map.find("notes")) {
        parts.notes = notes->whole(0, 1000);
    }
}

/// Verifies the check digit, because a mistyped ISBN would be printed in every copy.
void check_isbn(const Yaml& value) {
    const std::string digits =
        replaced(replaced(lowered(with_plain_spaces(value.text())), "-", ""), " ", "");
    const bool is_long = digits.size() == 13;
    int sum = 0;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        const int digit = digits[i] == 'x' ? 10 : digits[i] - '0';
        sum += digit * (is_long ? 1 + 2 * static_cast<int>(i % 2) : 10 - static_cast<int>(i));
    }
    const bool well_formed = (is_long || digits.size() == 10) &&
                             digits.find_first_not_of("0123456789x") == std::string::npos;
    if (!well_formed) {
        value.fail("`" + excerpt(value.text()) + "` is not an ISBN",
                   "write its 13 digits, with or without hyphens");
    }
    if (sum % (is_long ? 10 : 11) != 0) {
        value.fail("the check digit of this ISBN does not match", "one of its digits is mistyped");
    }
}

std::optional<CoverSpec> read_cover(const Yaml& value, Job& job) {
    CoverSpec cover{.place = value.place()};
    if (value.is_text()) {
        return value.text().empty() || (value.name() != "none" && value.flag())
                   ? std::optional(cover)
                   : std::nullopt;
    }
    value.allow({"paper", "spine", "colour", "picture", "back"});
    if (const Yaml* paper = value.find("paper")) {
        Strings papers;
        for (const auto& known : job.printer.cover.papers) {
            papers.push_back(known.first);
        }
        cover.paper = papers.empty() ? paper->name() : papers[paper->choice(papers)];
    }
    if (const Yaml* spine = value.find("spine")) {
        cover.spine = spine->as(parse_length);
    }
    if (const Yaml* colour = value.find("colour")) {
        cover.colour = colour->as(parse_colour);
    }
    if (const Yaml* picture = value.find("picture")) {
        cover.picture = own_picture(*picture, job);
    }
    cover.back = own_prose(value, "back", job);
    return cover;
}

std::vector<OwnPage> read_own_pages(const Yaml& root, std::string_view key, Job& job) {
    const Yaml* list = root.find(key);
    if (list == nullptr || (list->is_text() && list->text().empty())) {
        return {};
    }
    std::vector<OwnPage> pages;
    for (const Yaml* item : list->items()) {
        if (!item->is_map()) {
            item->fail(fmt::format("each entry of `{}` must say what it holds", key),
                       fmt::format("write `{}: [{{text: page.md}}]`", key));
        }
        item->allow({"text", "side"});
        const Yaml& text = item->at("text");
        OwnPage& page = pages.emplace_back(OwnPage{.text = own_prose(*item, "text", job)});
        if (page.text.empty()) {
            text.fail("this page has nothing to print", "write its text, or remove the entry");
        }
        if (const Yaml* side = item->find("side")) {
            page.side = side->choice({"left", "right"}) == 0 ? PageSide::Left : PageSide::Right;
        }
    }
    return pages;
}

}  // namespace

BookSpec read_book(const Yaml& root, Job& job) {
    root.allow(job_keys({"subtitle", "publisher", "isbn", "copyright", "introduction", "front",
                         "back", "page", "sections", "parts", "cover", "booklet"}));
    BookSpec book;
    book.booklet = root.flag_or("booklet", false);
    book.page = page_in(root, parse_size(book.booklet ? "a5" : "6x9in"), book.page_place);
    if (book.booklet && !job.printer.navigation) {
        root.at("booklet").fail(
            job.printer.name + " arranges the pages on its sheets itself, so it takes no booklet",
            "use `printer: office` for a booklet");
    }
    book.subtitle = own_text(root, "subtitle", job);
    book.publisher = own_text(root, "publisher", job);
    book.copyright = own_text(root, "copyright", job);
    book.isbn = own_text(root, "isbn", job);
    if (!book.isbn.empty()) {
        check_isbn(root.at("isbn"));
    }
    book.introduction = own_prose(root, "introduction", job);
    book.front = read_own_pages(root, "front", job);
    book.back = read_own_pages(root, "back", job);

    book.sections = read_sections(root.at("sections"), root, {"title", "layout", "order"}, 0, job);
    book.sections_place = root.at("sections").place();
    const std::optional<Layout> usual = layout_in(root, job);
    for (Section& section : book.sections) {
        if (!section.layout) {
            section.layout = usual;
        }
    }
    if (const Yaml* parts = root.find("parts")) {
        read_parts(*parts, book.parts);
    }
    book.answer_layout = answer_layout_in(root, job, book.parts.answers);
    book.answers_place =
        root.find("answers") != nullptr ? root.at("answers").place() : book.page_place;
    if (const Yaml* cover = root.find("cover")) {
        book.cover = read_cover(*cover, job);
    }
    at_place(book.page_place,
             [&] { job.printer.check_page_size(book.page, book.cover ? book.cover->paper : ""); });
    return book;
}

}  // namespace gridpress
