#include "config/job_parts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/job_keys.hpp"
#include "config/looks.hpp"
#include "config/own_pictures.hpp"
#include "config/pattern_choice.hpp"
#include "config/symbol_choice.hpp"

namespace gridpress {
namespace {

void read_reprint(const Yaml& map, Section& section) {
    const Yaml* name = map.find("reprint");
    if (name == nullptr) {
        for (const char* key : {"from", "to"}) {
            if (const Yaml* value = map.find(key)) {
                value->fail("`from` and `to` apply only to a section with `reprint`",
                            "add `reprint`, or remove this key");
            }
        }
        return;
    }
    Strings idle = request_keys();
    std::erase_if(idle, [](const std::string& key) {
        return key == "kind" || key == "level" || key == "size";
    });
    idle.insert(idle.end(), {"file", "starters"});
    for (const std::string& key : idle) {
        if (const Yaml* value = map.find(key)) {
            value->fail("`" + key + "` does not apply to a reprint",
                        "choose puzzles by `from`, `to`, `kind`, `size` and `level`");
        }
    }
    Reprint reprint{std::string(trimmed(name->text()))};
    if (const Yaml* from = map.find("from")) {
        reprint.from = from->as(parse_date);
    }
    if (const Yaml* to = map.find("to")) {
        reprint.to = to->as(parse_date);
    }
    section.reprint = reprint;
}

Section read_section(const Yaml& map, const Yaml& root, int default_count, Job& job) {
    Section section{.place = map.place(),
                    .request = read_request(map),
                    .title = own_text(map, "title", job),
                    .layout = layout_in(map, job)};
    read_reprint(map, section);
    section.byline = own_text(map, "byline", job);
    if (const Yaml* file = map.find("file")) {
        section.file = file->path();
    }
    if (const Yaml* file = map.find("starters")) {
        section.starters = file->path();
    }
    if (!section.file.empty() || !section.starters.empty()) {
        Strings idle = request_keys();
        if (!section.file.empty()) {
            idle.emplace_back("starters");
        }
        for (const std::string& key : idle) {
            if (const Yaml* value = map.find(key)) {
                value->fail("`" + key + "` does not apply to puzzles from a file", "remove it");
            }
        }
    }
    for (const char* key : {"input-format", "as-classic", "ignore-remarks"}) {
        const Yaml* value = map.find(key);
        if (value != nullptr && section.file.empty() && section.starters.empty()) {
            value->fail("`" + value->key() +
                            "` applies only to a file of puzzles, and this section names none",
                        "remove it, or add `file`");
        }
    }
    read_patterns_and_words(map, section, job);
    section.input_format = map.text_or("input-format");
    section.as_classic = map.flag_or("as-classic", false);
    section.ignore_remarks = map.flag_or("ignore-remarks", false);
    if (const Yaml* count = map.find("count")) {
        section.count = count->whole(1, kMostPuzzles);
    } else if (section.file.empty() && !section.reprint) {
        if (default_count == 0) {
            map.fail("this section has no `count`",
                     "say how many puzzles it has, such as `count: 24`");
        }
        section.count = default_count;
    }
    if (const Yaml* order = map.find("order")) {
        section.keep_order = order->choice({"effort", "file"}) == 1;
    }
    const Yaml* symbols =
        map.find("symbols") != nullptr ? map.find("symbols") : root.find("symbols");
    if (symbols != nullptr) {
        section.symbols = read_symbols(*symbols, job);
    }
    section.pencil_marks = map.flag_or("pencil-marks", root.flag_or("pencil-marks", false));
    return section;
}

}  // namespace

void note_words(const Yaml& value, Job& job) {
    if (value.is_text()) {
        job.own_words.emplace_back(value.place(), value.text());
        return;
    }
    for (const Yaml& entry : value.entries()) {
        note_words(entry, job);
    }
}

std::string own_text(const Yaml& map, std::string_view key, Job& job) {
    constexpr std::size_t kLongest = 2000;
    const Yaml* value = map.find(key);
    if (value == nullptr) {
        return {};
    }
    if (value->text().size() > kLongest) {
        value->fail(fmt::format("`{}` is longer than the limit of {} bytes", key, kLongest),
                    "shorten it");
    }
    note_words(*value, job);
    return map.text_or(key);
}

Prose own_prose(const Yaml& map, std::string_view key, Job& job) {
    const Yaml* value = map.find(key);
    if (value == nullptr) {
        return {};
    }
    std::string text = map.text_or(key);
    const bool names_file = text.find('\n') == std::string::npos &&
                            (lowered(text).ends_with(".md") || lowered(text).ends_with(".txt"));
    const Strings unread{".doc", ".docx",  ".htm", ".html", ".markdown",
                         ".odt", ".pages", ".pdf", ".rtf"};
    const std::string extension = lowered(std::filesystem::path(text).extension().string());
    if (text.find_first_of(":\n") == std::string::npos &&
        std::ranges::count(unread, extension) > 0) {
        value->fail(
            "`" + excerpt(text) + "` is the name of a file that gridpress cannot read as text",
            "save it as plain text (.txt) or Markdown (.md); a PDF's pages go under `pdf`");
    }
    if (names_file) {
        text = TextFile(existing_file(*value), Legacy::Refuse).rest(1U << 18U);
    }
    int line = 0;
    for (const std::string& words : split(text, '\n')) {
        job.own_words.emplace_back(
            names_file ? SourceLocation{value->path().string(), ++line} : value->place(), words);
    }
    const std::filesystem::path folder = names_file ? value->path().parent_path() : folder_of(job);
    const auto picture_named = [&](const std::string& name) {
        return picture_at(folder / name, job);
    };
    const auto note_input = [&](const std::filesystem::path& file) { job.inputs.push_back(file); };
    return parse_prose(text, {names_file ? SourceLocation{value->path().string()} : value->place(),
                              picture_named, folder, note_input});
}

std::optional<Layout> layout_in(const Yaml& map, Job& job) {
    if (map.find("layout") == nullptr) {
        return std::nullopt;
    }
    Layout layout = named_in(map, "layout", "", job, load_layout);
    if (!layout.areas.empty() && job.product != "book") {
        map.at("layout").fail("only a book can have a layout with `areas`",
                              "choose one such as `two-up`");
    }
    job.least_type = std::max(job.least_type, layout.least_type);
    return layout;
}

std::optional<Layout> answer_layout_in(const Yaml& root, Job& job, bool& wanted) {
    const Yaml* answers = root.find("answers");
    if (answers == nullptr) {
        return std::nullopt;
    }
    if (answers->is_map()) {
        answers->allow(keys_of("key"));
        return layout_in(*answers, job);
    }
    if (answers->name().starts_with("key-")) {
        answers->fail("a layout goes under `layout`",
                      "write `answers: {layout: " + answers->name() + "}`");
    }
    wanted = answers->name() != "none" && answers->flag();
    return std::nullopt;
}

Size page_in(const Yaml& root, Size otherwise, SourceLocation& place) {
    const Yaml* value = root.find("page");
    place = value == nullptr ? root.place() : value->place();
    const Size page = value == nullptr ? otherwise : value->as(parse_size);
    for (const char* paper : {"a3", "a4", "letter", "legal"}) {
        if (root.flag_or("booklet", false) && nearly_equal(page, parse_size(paper))) {
            return {page.height / 2, page.width};
        }
    }
    return page;
}

std::vector<Section> read_sections(const Yaml& list, const Yaml& root, const Strings& keys,
                                   int default_count, Job& job) {
    std::vector<Section> sections;
    int total = 0;
    for (const Yaml* item : list.items()) {
        item->allow(keys);
        sections.push_back(read_section(*item, root, default_count, job));
        total += sections.back().count;
        if (total > kMostPuzzles) {
            item->fail(fmt::format("more than the limit of {} puzzles a job", kMostPuzzles),
                       "split the job");
        }
    }
    if (sections.empty()) {
        list.fail("`" + list.key() + "` is empty",
                  "add one such as {kind: classic, level: easy, count: 2}");
    }
    return sections;
}

}  // namespace gridpress
