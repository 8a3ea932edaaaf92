#include <algorithm>

#include <fmt/core.h>

#include "config/job_parts.hpp"
#include "config/looks.hpp"
#include "config/resources.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

const Strings& format_names() {
    static const Strings names{"pdf", "png", "svg", "eps", "tif", "html"};
    return names;
}

fs::path folder_of(const Job& job) {
    return fs::path(job.file).parent_path();
}

/// Loads a shipped or own file that a key names, or the default.
template <typename Load>
auto named_in(const Yaml& root, const char* key, const std::string& otherwise, const Job& job,
              Load load) {
    const Yaml* value = root.find(key);
    if (value == nullptr) {
        return load(otherwise, folder_of(job));
    }
    return value->as([&](const std::string& name) { return load(name, folder_of(job)); });
}

void note_words(const Yaml& value, Job& job) {
    if (value.is_text()) {
        job.own_words.emplace_back(value.place(), value.text());
        return;
    }
    for (const Yaml& entry : value.entries()) {
        note_words(entry, job);
    }
}

SymbolChoice symbols_of(const Yaml& value, Job& job) {
    SymbolChoice choice{.type = SymbolChoice::Type::Own, .place = value.place()};
    if (value.is_list()) {
        for (const Yaml* item : value.items()) {
            choice.own.emplace_back(trimmed(item->text()));
        }
    } else if (value.is_map()) {
        value.allow({"word"});
        choice.own = characters_of(trimmed(value.at("word").text()));
    } else if (value.name() == "digits" || value.name() == "letters" || value.name() == "shapes") {
        choice.type =
            static_cast<SymbolChoice::Type>(value.choice({"digits", "letters", "shapes"}));
    } else {
        choice.own = characters_of(trimmed(value.text()));
    }
    if (choice.own.size() > kMaxSize) {
        value.fail("there are more symbols than any grid has digits", "give one for each digit");
    }
    for (const std::string& symbol : choice.own) {
        if (trimmed(symbol).empty() ||
            std::count(choice.own.begin(), choice.own.end(), symbol) > 1) {
            value.fail(fmt::format("the symbol `{}` is blank or comes twice", excerpt(symbol)),
                       "write `letters`, `shapes`, a word with no repeated letter, or a list");
        }
        job.own_words.emplace_back(value.place(), symbol);
    }
    return choice;
}

Section read_section(const Yaml& map, const Yaml& root, int default_count, Job& job) {
    Section section{.place = map.place(),
                    .request = read_request(map),
                    .title = own_text(map, "title", job),
                    .layout = layout_in(map, job)};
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
                value->fail("`" + key + "` has no say over puzzles from a file", "remove it");
            }
        }
    }
    if (const Yaml* count = map.find("count")) {
        section.count = count->whole(1, kMostPuzzles);
    } else if (section.file.empty()) {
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
        section.symbols = symbols_of(*symbols, job);
    }
    section.pencil_marks = map.flag_or("pencil-marks", root.flag_or("pencil-marks", false));
    return section;
}

std::string url_of(const Yaml& value) {
    constexpr std::size_t kLongest = 200;
    const std::string url(trimmed(value.text()));
    const auto is_odd = [](unsigned char byte) {
        return byte <= ' ' || byte >= 0x7F || byte == '?' || byte == '#';
    };
    const bool has_scheme = url.starts_with("https://") || url.starts_with("http://");
    if (!has_scheme || url.ends_with("//") || url.ends_with(".html") || url.size() > kLongest ||
        std::any_of(url.begin(), url.end(), is_odd)) {
        value.fail("`" + excerpt(url) + "` is not the address of a folder",
                   "write it as in https://example.org/sudoku/, in up to 200 plain characters");
    }
    return url.ends_with('/') ? url : url + "/";
}

WebSpec web_of(const Yaml& map, bool is_daily) {
    map.allow({"url", "qr", "mistakes", "until"});
    WebSpec web{.shows_mistakes = map.flag_or("mistakes", true)};
    if (const Yaml* url = map.find("url")) {
        web.url = url_of(*url);
    }
    web.qr_codes = map.flag_or("qr", !web.url.empty());
    if (web.qr_codes && web.url.empty()) {
        map.fail("a QR code needs an address", "add `url`");
    }
    if (const Yaml* until = map.find("until")) {
        if (!is_daily) {
            until->fail("only a daily has dates", "remove `until`");
        }
        web.until = until->as(parse_date);
    }
    return web;
}

void read_outputs(const Yaml& root, Job& job) {
    if (const Yaml* formats = root.find("formats")) {
        job.formats.clear();
        for (const Yaml* format : formats->items()) {
            job.formats.insert(format->as(parse_file_format));
        }
        if (job.formats.empty()) {
            formats->fail("`formats` lists none", "write `formats: [pdf]`");
        }
    }
    if (job.formats.erase(FileFormat::Html) > 0) {
        job.web.emplace();
    }
    if (const Yaml* web = root.find("web")) {
        job.web = web_of(*web, job.product == "daily");
    }
    if (job.formats.empty()) {
        job.formats.insert(FileFormat::Pdf);
    }
    job.dpi_place = root.place();
    if (const Yaml* dpi = root.find("dpi")) {
        job.dpi = dpi->whole(30, 4800);
        job.dpi_place = dpi->place();
    }
    const Yaml* catalogue = root.find("catalogue");
    job.catalogue = catalogue == nullptr ? folder_of(job) / "catalogue.db" : catalogue->path();
    if (catalogue != nullptr && catalogue->name() == "none") {
        job.catalogue.clear();
    }
}

void set_spine(Length spine, Job& job) {
    auto* book = std::get_if<BookSpec>(&job.spec);
    if (book == nullptr || !book->cover) {
        throw Error("this job has no cover", "leave --spine out");
    }
    if (!job.printer.cover.papers.empty()) {
        throw Error("the spine for " + job.printer.name + " follows from the page count",
                    "leave --spine out");
    }
    book->cover->spine = spine;
}

void read_house_levels(const Yaml& value, Job& job, const RecipeCheck& check) {
    if (value.is_map()) {
        read_levels(value, job.levels, check);
        return;
    }
    const fs::path file =
        value.as([&](const std::string& name) { return kLevelFiles.file(name, folder_of(job)); });
    read_levels(Yaml::load(file), job.levels, check);
}

}  // namespace

FileFormat parse_file_format(std::string_view name) {
    const std::string plain = plain_name(name) == "tiff" ? "tif" : plain_name(name);
    const auto found = std::find(format_names().begin(), format_names().end(), plain);
    if (found == format_names().end()) {
        throw Error("gridpress cannot write the format `" + excerpt(name) + "`",
                    suggestion(name, format_names()));
    }
    return static_cast<FileFormat>(found - format_names().begin());
}

std::string extension_of(FileFormat format) {
    return "." + format_names().at(static_cast<std::size_t>(format));
}

Strings job_keys(const Strings& more) {
    Strings keys{"product",   "name",   "title",   "author",  "language",    "wording", "seed",
                 "printer",   "theme",  "fonts",   "levels",  "formats",     "dpi",     "web",
                 "catalogue", "layout", "answers", "symbols", "pencil-marks"};
    keys.insert(keys.end(), more.begin(), more.end());
    return keys;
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

std::vector<ProseBlock> own_prose(const Yaml& map, std::string_view key, Job& job) {
    const Yaml* value = map.find(key);
    if (value == nullptr) {
        return {};
    }
    std::string text = map.text_or(key);
    const bool names_file = text.find('\n') == std::string::npos &&
                            (lowered(text).ends_with(".md") || lowered(text).ends_with(".txt"));
    if (names_file) {
        text = TextFile(value->path(), Legacy::Refuse).rest(1U << 18U);
    }
    int line = 0;
    for (const std::string& words : split(text, '\n')) {
        job.own_words.emplace_back(
            names_file ? Place{value->path().string(), ++line} : value->place(), words);
    }
    return parse_prose(text);
}

std::optional<Layout> layout_in(const Yaml& map, Job& job) {
    if (map.find("layout") == nullptr) {
        return std::nullopt;
    }
    Layout layout = named_in(map, "layout", "", job, load_layout);
    job.least_type = std::max(job.least_type, layout.least_type);
    return layout;
}

std::optional<Layout> answer_layout_in(const Yaml& root, Job& job, bool& wanted) {
    const Yaml* answers = root.find("answers");
    if (answers == nullptr) {
        return std::nullopt;
    }
    if (answers->is_map()) {
        answers->allow({"layout"});
        return layout_in(*answers, job);
    }
    if (answers->name().starts_with("key-")) {
        answers->fail("a layout goes under `layout`",
                      "write `answers: {layout: " + answers->name() + "}`");
    }
    wanted = answers->name() != "none" && answers->flag();
    return std::nullopt;
}

Size page_in(const Yaml& root, Size otherwise, Place& place) {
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

std::vector<Section> read_sections(const Yaml& list, const Yaml& root, const Strings& more_keys,
                                   int default_count, Job& job) {
    Strings keys = request_keys();
    keys.insert(keys.end(), {"count", "file", "starters", "symbols", "pencil-marks"});
    keys.insert(keys.end(), more_keys.begin(), more_keys.end());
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

Job read_job(TextFile& file, const Overrides& overrides, const RecipeCheck& check) {
    const Yaml root = Yaml::load(file);
    Job job{.file = file.name(), .levels = default_levels()};
    if (root.find("product") == nullptr) {
        for (const Yaml& entry : root.entries()) {
            if (suggestion(entry.key(), {"product"}).starts_with("did")) {
                entry.fail("unknown key `" + entry.key() + "`", "did you mean `product`?");
            }
        }
        root.fail("`product` is missing",
                  "start with `product: book`, `daily` or `worksheet`; `gridpress new book` writes "
                  "a whole job");
    }
    const int product = root.at("product").choice({"book", "daily", "worksheet"});
    job.product = root.at("product").name();
    job.name = root.text_or("name", fs::path(job.file).stem().string());
    job.title = own_text(root, "title", job);
    job.author = own_text(root, "author", job);
    if (const Yaml* seed = root.find("seed")) {
        job.seed = seed->large_whole();
    }
    job.wording =
        named_in(root, "language", "en", job,
                 [](const std::string& name, const fs::path& base) { return Wording(name, base); });
    if (const Yaml* wording = root.find("wording")) {
        job.wording.override_with(*wording);
        note_words(*wording, job);
    }
    if (job.title.empty()) {
        job.title = job.wording.say("untitled");
    }
    if (const Yaml* levels = root.find("levels")) {
        read_house_levels(*levels, job, check);
    }
    job.printer = overrides.printer.empty() ? named_in(root, "printer", "office", job, load_printer)
                                            : load_printer(overrides.printer);
    const std::array default_themes{"classic", "modern", "ink-saver"};
    job.theme = named_in(root, "theme", default_themes.at(product), job, load_theme);
    if (const Yaml* fonts = root.find("fonts")) {
        read_fonts(*fonts, job.theme.fonts);
    }
    read_outputs(root, job);

    if (product == 0) {
        job.spec = read_book(root, job);
    }
    if (product == 1) {
        job.spec = read_daily(root, overrides, job);
    }
    if (product == 2) {
        job.spec = read_worksheet(root, job);
    }
    if ((overrides.from || overrides.to) && product != 1) {
        throw Error("only a daily has dates", "leave --from and --to out");
    }
    if (overrides.spine) {
        set_spine(*overrides.spine, job);
    }
    return job;
}

}  // namespace gridpress
