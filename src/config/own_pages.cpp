#include "config/own_pages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/job_keys.hpp"
#include "config/job_parts.hpp"
#include "config/own_pictures.hpp"

namespace gridpress {
namespace {

using Pictures = std::vector<std::shared_ptr<const Picture>>;

Strings contents_of(const Yaml& entry) {
    // A lesson's `text` is a part of that lesson.
    Strings keys{entry.find("lesson") == nullptr ? "text" : "lesson", "picture", "pdf"};
    std::erase_if(keys, [&](const std::string& key) { return entry.find(key) == nullptr; });
    return keys;
}

std::optional<bool> flag_in(const Yaml& map, const char* key) {
    const Yaml* value = map.find(key);
    return value == nullptr ? std::nullopt : std::optional(value->flag());
}

void refuse_keys(const Yaml& entry, const Strings& keys, const std::string& subject) {
    for (const std::string& key : keys) {
        if (const Yaml* value = entry.find(key)) {
            value->fail(fmt::format("`{}` does not apply to {}", value->key(), subject),
                        "remove it");
        }
    }
}

Pictures chosen_pages(const Yaml& choice, const Pictures& all) {
    Pictures chosen;
    for (const auto& [item, range] : ranges_in(choice)) {
        if (range.least < 1 || range.most > std::ssize(all)) {
            item->fail(fmt::format("this PDF has {}, so it has no page {}",
                                   counted(std::ssize(all), "page"),
                                   range.least < 1 ? range.least : range.most),
                       "count its pages from 1, whatever numbers they show");
        }
        chosen.insert(chosen.end(), all.begin() + range.least - 1, all.begin() + range.most);
    }
    if (chosen.empty()) {
        choice.fail("`pages` names no page", "write `pages: 2` or `pages: [1, 3-4]`");
    }
    return chosen;
}

void read_pictures(const Yaml& entry, OwnPage& page, Job& job) {
    page.is_pdf = entry.find("pdf") != nullptr;
    refuse_keys(entry, {"type-size"}, page.is_pdf ? "a PDF" : "a picture");
    if (page.is_pdf) {
        page.pictures = own_pdf_pages(entry.at("pdf"), job);
    } else {
        refuse_keys(entry, {"pages"}, "a picture");
        page.pictures = {own_picture(entry.at("picture"), job)};
    }
    if (const Yaml* choice = entry.find("pages")) {
        page.pictures = chosen_pages(*choice, page.pictures);
    }
    const Yaml* fit = entry.find("fit");
    page.fills_page = fit == nullptr ? page.is_pdf : fit->choice({"margins", "page"}) == 1;
    if (page.fills_page) {
        refuse_keys(entry, {"width", "align", "position"},
                    "a picture or PDF that fills the whole page");
    }
}

void read_lesson(const Yaml& entry, OwnPage& page, Job& job) {
    refuse_keys(entry, {"pages", "fit", "align", "position", "width", "type-size"}, "a lesson");
    LessonRequest request{.name = entry.at("lesson").name()};
    if (const Yaml* kind = entry.find("kind")) {
        request.kind = kind->name();
    }
    if (const Yaml* size = entry.find("size")) {
        request.size = size->whole(4, kMaxSize);
    }
    page.lesson = request;
    if (entry.find("text") != nullptr) {
        page.text = required_prose(entry, job);
    }
}

void read_placing(const Yaml& entry, OwnPage& page) {
    if (const Yaml* align = entry.find("align")) {
        page.align = align->name() == "center"
                         ? Align::Centre
                         : static_cast<Align>(align->choice({"left", "centre", "right"}));
    }
    if (const Yaml* position = entry.find("position")) {
        page.position =
            static_cast<OwnPage::Position>(position->choice({"top", "middle", "bottom"}));
    }
    if (const Yaml* width = entry.find("width")) {
        page.width = width->as(parse_length);
        if (*page.width < mm(10)) {
            width->fail("this `width` is under 10 mm", "make it wider");
        }
    }
    if (const Yaml* size = entry.find("type-size")) {
        page.type_size = size->as(parse_length);
        if (*page.type_size < pt(4) || *page.type_size > pt(96)) {
            size->fail("type must be from 4 pt to 96 pt", "write a size such as `14pt`");
        }
    }
}

void read_listing(const Yaml& entry, OwnPage& page, Job& job) {
    page.title = own_text(entry, "title", job);
    page.is_in_contents = entry.flag_or("contents", true);
    page.has_running_head = flag_in(entry, "running-head");
    page.has_page_number = flag_in(entry, "page-number");
    if (flag_in(entry, "contents").value_or(false) && page.title.empty() && !page.lesson &&
        heading_of(page.text).empty()) {
        entry.at("contents")
            .fail("this page has no heading or title for the contents to list", "add `title`");
    }
}

}  // namespace

std::vector<std::pair<const Yaml*, Range<int>>> ranges_in(const Yaml& value) {
    std::vector<std::pair<const Yaml*, Range<int>>> ranges;
    for (const Yaml* item : value.items()) {
        for (const std::string& part : split(with_plain_spaces(item->text()), ',')) {
            ranges.emplace_back(item, at_place(item->place(), [&] { return parse_range(part); }));
        }
    }
    return ranges;
}

std::string heading_of(const Prose& text) {
    const bool has_heading = !text.empty() && text.front().type == ProseBlock::Type::Heading;
    return has_heading ? text.front().text() : "";
}

bool is_own_page(const Yaml& entry) {
    return entry.is_map() && !contents_of(entry).empty();
}

PageSide side_in(const Yaml& map) {
    const Yaml* side = map.find("side");
    if (side == nullptr) {
        return PageSide::Either;
    }
    return side->choice({"left", "right"}) == 0 ? PageSide::Left : PageSide::Right;
}

Prose required_prose(const Yaml& map, Job& job) {
    Prose text = own_prose(map, "text", job);
    if (text.empty()) {
        map.at("text").fail("this page has nothing to print",
                            "write its text, or remove the entry");
    }
    return text;
}

OwnPage read_own_page(const Yaml& entry, Job& job) {
    entry.allow(keys_of("own_page"));
    const Strings contents = contents_of(entry);
    if (contents.empty()) {
        entry.fail("this entry does not say what its page holds",
                   "add `text`, `picture`, `pdf` or `lesson`");
    }
    if (contents.size() > 1) {
        entry.fail(
            fmt::format("one entry cannot have both `{}` and `{}`", contents[0], contents[1]),
            "make two entries, or show the picture in the text with `![](picture.png)`");
    }
    OwnPage page{.place = entry.place(), .side = side_in(entry)};
    if (contents.front() != "lesson") {
        refuse_keys(entry, {"kind", "size"}, "a page that is no lesson");
    }
    if (contents.front() == "lesson") {
        read_lesson(entry, page, job);
    } else if (contents.front() == "text") {
        refuse_keys(entry, {"pages", "fit"}, "a text");
        page.text = required_prose(entry, job);
    } else {
        read_pictures(entry, page, job);
    }
    read_placing(entry, page);
    read_listing(entry, page, job);
    return page;
}

std::vector<OwnPage> read_own_pages(const Yaml& root, std::string_view key, Job& job) {
    const Yaml* list = root.find(key);
    if (list == nullptr) {
        return {};
    }
    std::vector<OwnPage> pages;
    for (const Yaml* item : list->items()) {
        if (!item->is_map()) {
            item->fail(
                fmt::format("each entry of `{}` must say what it holds", key),
                fmt::format("write `{}: [{{text: page.md}}]`, or use `picture` or `pdf`", key));
        }
        pages.push_back(read_own_page(*item, job));
    }
    return pages;
}

}  // namespace gridpress
