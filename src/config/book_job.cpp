#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "config/book_sections.hpp"
#include "config/job_keys.hpp"
#include "config/job_parts.hpp"
#include "config/looks.hpp"
#include "config/own_pages.hpp"
#include "config/own_pictures.hpp"
#include "config/resources.hpp"

namespace gridpress {
namespace {

/// Any other word is a yes or a no, which leaves the form to us.
void read_hints(const Yaml& value, BookParts& parts) {
    const Strings forms{"diagrams", "words", "nudges", "steps"};
    if (const auto form = std::ranges::find(forms, value.name()); form != forms.end()) {
        parts.hint_form = static_cast<HintForm>(form - forms.begin());
        parts.hints = true;
        return;
    }
    try {
        parts.hints = value.flag();
    } catch (const Error&) {
        value.fail("there are no hints of the form `" + excerpt(value.text()) + "`",
                   "write true, false, diagrams, words, nudges or steps");
    }
}

Walkthroughs walkthroughs_in(const Yaml& value) {
    using Of = Walkthroughs::Of;
    Walkthroughs chosen{.of = Of::Numbers, .place = value.place()};
    if (value.is_text() && value.text().find_first_of("0123456789") == std::string::npos) {
        if (value.name() == "first" || value.name() == "all") {
            chosen.of = value.name() == "all" ? Of::All : Of::FirstOfEachSection;
            return chosen;
        }
        try {
            chosen.of = value.flag() ? Of::FirstOfEachSection : Of::None;
        } catch (const Error&) {
            value.fail("`" + excerpt(value.text()) + "` does not say which puzzles to walk through",
                       "write first, all, false, or their numbers, as in [1, 8-10]");
        }
        return chosen;
    }
    std::set<int> numbers;
    for (const auto& [item, range] : ranges_in(value)) {
        if (range.least < 1 || range.most > kMostPuzzles) {
            item->fail(
                fmt::format("a book's puzzles are numbered from 1 to at most {}", kMostPuzzles),
                "write their numbers, as in [1, 8-10]");
        }
        for (int number = range.least; number <= range.most; ++number) {
            numbers.insert(number);
        }
    }
    chosen.numbers.assign(numbers.begin(), numbers.end());
    chosen.of = numbers.empty() ? Of::None : Of::Numbers;
    return chosen;
}

void read_parts(const Yaml& map, BookParts& parts) {
    const std::initializer_list<std::pair<const char*, bool*>> switches{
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
        {"banners", &parts.banners},
        {"answers", &parts.answers}};
    const std::initializer_list<std::pair<const char*, std::optional<bool>*>> choices{
        {"half-title", &parts.half_title},
        {"blank-pages", &parts.blank_pages},
        {"first-moves", &parts.first_moves},
        {"rules", &parts.rules}};
    map.allow(keys_of("parts"));
    for (const auto& [key, part] : switches) {
        *part = map.flag_or(key, *part);
    }
    if (const Yaml* hints = map.find("hints")) {
        read_hints(*hints, parts);
    }
    if (const Yaml* walkthroughs = map.find("walkthroughs")) {
        parts.walkthroughs = walkthroughs_in(*walkthroughs);
    }
    if (const Yaml* notes = map.find("notes")) {
        parts.notes = notes->whole(0, 1000);
    }
    for (const auto& [key, part] : choices) {
        if (const Yaml* value = map.find(key)) {
            *part = value->flag();
        }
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
    // An X stands for ten, and only as the check digit of an ISBN of ten digits.
    const std::size_t other = digits.find_first_not_of("0123456789");
    const bool well_formed =
        (is_long || digits.size() == 10) &&
        (other == std::string::npos || (!is_long && other == 9 && digits.back() == 'x'));
    if (!well_formed) {
        value.fail("`" + excerpt(value.text()) + "` is not an ISBN",
                   "write its 13 digits, with or without hyphens");
    }
    if (sum % (is_long ? 10 : 11) != 0) {
        value.fail("the check digit of this ISBN does not match", "one of its digits is mistyped");
    }
}

void read_logo(const Yaml& value, BookSpec& book, Job& job) {
    book.has_emblem = false;
    if (value.name() != "none") {
        book.logo = own_picture(value, job);
    }
}

/// The inside margin is checked later, as its least depends on the number of pages.
void read_margins(const Yaml& value, const Printer& printer, BookSpec& book) {
    book.margins_place = value.place();
    if (!value.is_text()) {
        value.allow(keys_of("margins"));
    }
    Margins& margins = book.margins;
    for (const auto& [key, margin] : {std::pair("top", &margins.top),
                                      {"bottom", &margins.bottom},
                                      {"inside", &margins.inside},
                                      {"outside", &margins.outside}}) {
        const Yaml* stated = value.is_text() ? &value : value.find(key);
        if (stated == nullptr) {
            continue;
        }
        const Length width = stated->as(parse_length);
        if (margin != &margins.inside && width < printer.margin - pt(0.01)) {
            stated->fail(fmt::format("the {} margin is {}; {} needs {}", key, length_text(width),
                                     printer.name, length_text(printer.margin)),
                         "widen it, or leave it out");
        }
        *margin = width;
    }
}

void check_page_total(const Yaml& value, const BookSpec& book, const Printer& printer) {
    const int pages = book.pages.value();
    const int multiple = book.page_multiple(printer.page_multiple);
    const int most = printer.page_limit(book.page, book.cover ? book.cover->paper : "");
    if (pages < printer.least_pages || pages > most) {
        value.fail(fmt::format("{}; {} binds from {} to {}", counted(pages, "page"), printer.name,
                               printer.least_pages, most),
                   "choose a number within those limits");
    }
    if (pages % multiple != 0) {
        const int below = pages - pages % multiple;
        value.fail(fmt::format("{}; {} needs a multiple of {}", counted(pages, "page"),
                               book.booklet ? "a booklet" : printer.name, multiple),
                   below == 0 ? fmt::format("choose {}", multiple)
                              : fmt::format("choose {} or {}", below, below + multiple));
    }
}

void read_length(const Yaml& root, const Printer& printer, BookSpec& book) {
    constexpr int kMostPages = 20'000;
    const Yaml* pages = root.find("pages");
    if (const Yaml* fill = root.find("fill")) {
        book.filling = static_cast<Filling>(fill->choice({"blank", "notes", "puzzles"}));
        if (book.filling == Filling::Puzzles && pages == nullptr) {
            fill->fail("the job does not say how many pages to fill", "add `pages`");
        }
    } else if (pages != nullptr && pages->name() != "none") {
        book.filling = Filling::Notes;
    }
    // A screen has no sheets to fill, so its edition is as long as its content.
    if (pages != nullptr && pages->name() != "none" && !printer.is_screen) {
        book.pages = pages->whole(1, kMostPages);
        book.pages_place = pages->place();
        check_page_total(*pages, book, printer);
    }
}

/// Large print has no light digits and no hairlines, so those of our faces give way to sturdier
/// ones.
void strengthen_faces(FontSet& fonts) {
    const std::map<std::string, std::string> sturdier{
        {"BebasNeue-Bold.otf", "Lato-Black.ttf"},
        {"EBGaramond08-Regular.otf", "Vollkorn-Regular.ttf"},
        {"EBGaramond12-Regular.otf", "Vollkorn-SemiBold.ttf"},
        {"Vollkorn-MediumItalic.ttf", "Vollkorn-SemiBold.ttf"},
        {"Inter-ExtraLight.otf", "Inter-Regular.otf"},
        {"Inter-Light.otf", "Inter-Regular.otf"},
        {"NotoSerifDisplay-Bold.ttf", "NotoSerif-Bold.ttf"}};
    for (FontFile& face : fonts.faces) {
        const auto other = sturdier.find(std::filesystem::path(face.path).filename());
        if (other != sturdier.end()) {
            face.path = resource_folder() / kFontSets.folder / other->second;
        }
    }
}

/// Some printers take a book with bleed or without, and must be told which it is.
void choose_bleed(const Yaml& root, const BookSpec& book, Job& job) {
    bool reaches_edge = false;
    for (const std::vector<OwnPage>* pages : {&book.front, &book.inserts, &book.back}) {
        reaches_edge = reaches_edge || std::ranges::any_of(*pages, &OwnPage::fills_page);
    }
    if (!root.flag_or("bleed", reaches_edge)) {
        return;
    }
    const Length before = job.printer.bleed;
    job.printer = job.printer.with_bleed();
    if (job.printer.bleed != before && root.find("bleed") == nullptr) {
        job.notes.push_back(
            fmt::format("a page is printed to its edge, so the interior has bleed; tell {} so when "
                        "you upload it",
                        job.printer.name));
    }
}

}  // namespace

BookSpec read_book(const Yaml& root, Job& job) {
    root.allow(keys_of("book"));
    BookSpec book;
    book.booklet = root.flag_or("booklet", false);
    book.page = page_in(root, parse_size(book.booklet ? "a5" : "6x9in"), book.page_place);
    if (book.booklet && job.printer.is_screen) {
        root.at("booklet").fail("a book for a screen cannot be a folded booklet",
                                "use `printer: office` for a booklet");
    }
    if (book.booklet && !job.printer.navigation) {
        root.at("booklet").fail(job.printer.name + " needs single pages, not a booklet",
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

    if (const Yaml* logo = root.find("logo")) {
        read_logo(*logo, book, job);
    }
    if (const Yaml* cover = root.find("cover")) {
        book.cover = read_cover(*cover, book, job);
    }
    at_place(book.page_place,
             [&] { job.printer.check_page_size(book.page, book.cover ? book.cover->paper : ""); });
    read_length(root, job.printer, book);
    read_book_sections(root, book, job);
    choose_bleed(root, book, job);
    book.margins_place = book.page_place;
    if (const Yaml* margins = root.find("margins")) {
        read_margins(*margins, job.printer, book);
    }
    if (const Yaml* parts = root.find("parts")) {
        read_parts(*parts, book.parts);
    }
    if (const Yaml* children = root.find("for-children")) {
        book.is_for_children = children->flag();
    }
    book.answer_layout = answer_layout_in(root, job, book.parts.answers);
    book.answers_place =
        root.find("answers") != nullptr ? root.at("answers").place() : book.page_place;
    if (book.answer_layout && !book.answer_layout->areas.empty()) {
        root.at("answers").fail("the answers cannot have a layout with `areas`",
                                "choose one such as `key-six`");
    }
    if (job.least_type >= kLeastLargePrint) {
        strengthen_faces(job.theme.fonts);
    }
    // On a screen, each puzzle has a link to its answer instead.
    book.parts.answer_pages = book.parts.answer_pages && !job.printer.is_screen;
    return book;
}

}  // namespace gridpress
