#include <algorithm>

#include <fmt/core.h>

#include "config/editions.hpp"
#include "config/job_inks.hpp"
#include "config/job_keys.hpp"
#include "config/job_parts.hpp"
#include "config/looks.hpp"
#include "config/page_looks.hpp"
#include "config/resources.hpp"
#include "core/spelling.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

const Strings& format_names() {
    static const Strings names{"pdf", "png", "svg", "eps", "tif", "html"};
    return names;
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
    map.allow(keys_of("web"));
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
            formats->fail("`formats` is an empty list", "write `formats: [pdf]`");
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
        read_levels(value, job.levels, check, &job.house_terms);
        return;
    }
    const fs::path file =
        value.as([&](const std::string& name) { return kLevelFiles.file(name, folder_of(job)); });
    read_levels(Yaml::load(file), job.levels, check, &job.house_terms);
}

void read_weeks(const Yaml& root, WorksheetSpec& worksheet) {
    constexpr int kMostWeeks = 99;
    const Yaml* weeks = root.find("weeks");
    if (weeks == nullptr) {
        return;
    }
    const int count = weeks->whole(1, kMostWeeks);
    worksheet.weeks = count;
    int total = 0;
    for (const Pupil& pupil : worksheet.pupils) {
        for (const Section& section : worksheet.groups.at(pupil.group)) {
            total += section.count * count;
        }
    }
    if (total > kMostPuzzles && !worksheet.same_sheet) {
        weeks->fail(fmt::format("more than the limit of {} puzzles a job", kMostPuzzles),
                    "ask for fewer weeks");
    }
}

Job job_from(const Yaml& root, const Yaml* edition, const Overrides& overrides,
             const RecipeCheck& check) {
    Job job{.file = root.place().file, .levels = default_levels()};
    if (root.find("product") == nullptr) {
        for (const Yaml& entry : root.entries()) {
            if (closest_choice(entry.key(), {"product"})) {
                entry.fail("unknown key `" + entry.key() + "`", "did you mean `product`?");
            }
        }
        root.fail("`product` is missing",
                  "start with `product: book`, `daily` or `worksheet`; `gridpress new book` writes "
                  "a whole job");
    }
    const int product = root.at("product").choice({"book", "daily", "worksheet"});
    job.product = root.at("product").name();
    if (const Yaml* dedication = root.find("dedication");
        dedication != nullptr && job.product == "book") {
        dedication->fail(
            "unknown key `dedication`",
            "a dedication is one of your own pages: `front: [{text: \"For Ada\", align: centre}]`");
    }
    job.name = root.text_or("name", fs::path(job.file).stem().string());
    job.states_name = root.find("name") != nullptr;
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
    job.inks = read_job_inks(root, job.printer);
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
        job.spec = read_daily(root, edition, overrides, job);
    }
    if (product == 2) {
        WorksheetSpec worksheet = read_worksheet(root, job);
        read_weeks(root, worksheet);
        job.spec = std::move(worksheet);
    }
    read_page_looks(root, job);
    if ((overrides.from || overrides.to) && product != 1) {
        throw Error("only a daily has dates", "leave --from and --to out");
    }
    if (overrides.spine) {
        set_spine(*overrides.spine, job);
    }
    return job;
}

/// Those of an edition's keys that the job itself lacks, apart from its numbering.
Yaml keys_to_borrow(const Yaml& edition, const Yaml& root) {
    Strings left_out{"first", "number"};
    for (const Yaml& entry : root.entries()) {
        left_out.push_back(plain_name(entry.key()));
    }
    return edition.without(left_out);
}

/// What a job tells pupils to do on paper, such as to cut out tiles, does not suit its whiteboard.
void drop_instructions_for_paper(const Yaml& edition, Job& job) {
    auto* sheet = std::get_if<WorksheetSpec>(&job.spec);
    if (sheet != nullptr && sheet->whiteboard && edition.find("page") != nullptr &&
        edition.find("instructions") == nullptr) {
        sheet->instructions.clear();
    }
}

/// Any value may be a file's name.
void add_named_files(const Yaml& value, std::vector<fs::path>& files) {
    if (value.is_map()) {
        for (const Yaml& entry : value.entries()) {
            add_named_files(entry, files);
        }
    } else if (value.is_list()) {
        for (const Yaml* item : value.items()) {
            add_named_files(*item, files);
        }
    } else if (fs::path(value.text()).has_extension()) {
        files.push_back(fs::path(value.place().file).parent_path() / trimmed(value.text()));
    }
}

void add_pictures(const Job& job, std::vector<fs::path>& files) {
    for (const auto& picture : job.pictures) {
        files.push_back(picture.first);
    }
    for (const auto& pdf : job.supplied_pdfs) {
        files.push_back(pdf.first);
    }
    for (const Job& edition : job.editions) {
        files.insert(files.end(), edition.inputs.begin(), edition.inputs.end());
        add_pictures(edition, files);
    }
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

Job read_job(TextFile& file, const Overrides& overrides, const RecipeCheck& check) {
    const Yaml root = Yaml::load(file);
    const std::vector<Yaml> editions = editions_in(root);
    // A key that every edition has, such as a panel's width, need not stand outside them too.
    const Yaml shared =
        editions.empty() ? root : root.overridden_by(keys_to_borrow(editions.front(), root));
    Job job = job_from(shared, nullptr, overrides, check);
    for (const Yaml& edition : editions) {
        job.editions.push_back(job_from(root.merged_with(edition), &edition, overrides, check));
        job.editions.back().edition = edition.key();
        drop_instructions_for_paper(edition, job.editions.back());
    }
    job.puzzle_keys = puzzle_keys_in(root, job.product == "daily");
    job.inputs.insert(job.inputs.end(), {job.file, job.catalogue});
    add_named_files(root, job.inputs);
    add_pictures(job, job.inputs);
    return job;
}

}  // namespace gridpress
