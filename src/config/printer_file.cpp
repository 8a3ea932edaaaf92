#include "config/looks.hpp"
#include "config/resources.hpp"

namespace gridpress {
namespace {

constexpr int kMostPages = 20'000;

Length length_or_zero(const Yaml& map, const char* key) {
    const Yaml* value = map.find(key);
    return value == nullptr ? Length() : value->as(parse_length);
}

void read_pages(const Yaml& map, Printer& printer) {
    map.allow({"least", "most", "multiple", "last-blank", "limits", "smallest", "largest"});
    printer.least_pages = map.at("least").whole(1, kMostPages);
    printer.most_pages.push_back({std::nullopt, "", map.at("most").whole(1, kMostPages)});
    printer.page_multiple = map.at("multiple").whole(1, 64);
    printer.last_page_blank = map.flag_or("last-blank", false);
    printer.least_page = map.at("smallest").as(parse_size);
    printer.most_page = map.at("largest").as(parse_size);
    const Yaml* limits = map.find("limits");
    for (const Yaml* limit : limits != nullptr ? limits->items() : std::vector<const Yaml*>()) {
        limit->allow({"page", "paper", "most"});
        const Yaml* page = limit->find("page");
        printer.most_pages.push_back(
            {page != nullptr ? std::optional(page->as(parse_size)) : std::nullopt,
             plain_name(limit->text_or("paper")), limit->at("most").whole(1, kMostPages)});
    }
}

CoverRules cover_rules(const Yaml& map) {
    map.allow({"bleed", "papers", "spine-extra", "spine-text-from", "spine-clearance", "barcode",
               "ink-limit"});
    CoverRules rules{.bleed = length_or_zero(map, "bleed"),
                     .spine_extra = length_or_zero(map, "spine-extra"),
                     .spine_text_from = map.at("spine-text-from").whole(0, kMostPages),
                     .spine_clearance = length_or_zero(map, "spine-clearance"),
                     .barcode = map.at("barcode").as(parse_size)};
    if (const Yaml* limit = map.find("ink-limit")) {
        rules.ink_limit = limit->whole(150, 400) / 100.0;
    }
    if (const Yaml* papers = map.find("papers")) {
        for (const Yaml& paper : papers->entries()) {
            rules.papers[plain_name(paper.key())] = paper.as(parse_length);
        }
    }
    return rules;
}

}  // namespace

Printer read_printer(TextFile& file) {
    const Yaml map = Yaml::load(file);
    map.allow({"name", "pdf-x", "metadata", "navigation", "crop-marks", "bleed", "bleeds-inside",
               "pages", "margin", "inside-margins", "least-line", "least-type", "least-tint",
               "most-tint", "cover"});
    Printer printer{
        .key = std::filesystem::path(file.name()).stem().string(),
        .name = map.at("name").text(),
        .pdf_x = !map.text_or("pdf-x").empty(),
        .output_condition = map.text_or("pdf-x"),
        .metadata = map.flag_or("metadata", true),
        .navigation = map.flag_or("navigation", false),
        .crop_marks = map.flag_or("crop-marks", false),
        .bleed = length_or_zero(map, "bleed"),
        .bleeds_inside = map.flag_or("bleeds-inside", true),
        .margin = map.at("margin").as(parse_length),
        .least = {map.at("least-line").as(parse_length), map.at("least-type").as(parse_length),
                  map.at("least-tint").decimal(0, 0.45)},
        .cover = cover_rules(map.at("cover"))};
    if (printer.pdf_x && printer.navigation) {
        map.at("navigation").fail("PDF/X allows no links on a page", "set `navigation: false`");
    }
    if (const Yaml* tint = map.find("most-tint")) {
        printer.most_tint = tint->decimal(printer.least.tint, 1);
    }
    read_pages(map.at("pages"), printer);
    if (const Yaml* margins = map.find("inside-margins")) {
        for (const Yaml& margin : margins->entries()) {
            const auto from = parse_whole(margin.key());
            if (!from || *from > kMostPages) {
                margin.fail("`" + excerpt(margin.key()) + "` is not a page count",
                            "write lines such as `151: 0.5in`");
            }
            printer.inside_margins[static_cast<int>(*from)] = margin.as(parse_length);
        }
    }
    return printer;
}

Printer load_printer(const std::string& name, const std::filesystem::path& base) {
    const std::filesystem::path path = kPrinters.file(name, base);
    const std::string text = TextFile(path, Legacy::Refuse).rest(1U << 16U);
    TextFile file(path.string(), text, Legacy::Refuse);
    Printer printer = read_printer(file);
    if (path.parent_path() != resource_folder() / kPrinters.folder) {
        printer.own_profile = text;
    }
    return printer;
}

}  // namespace gridpress
