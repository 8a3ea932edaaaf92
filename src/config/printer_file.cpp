#include "config/looks.hpp"
#include "config/resources.hpp"

namespace gridpress {
namespace {

constexpr int kMostPages = 20'000;

Length length_or_zero(const Yaml& map, const char* key) {
    const Yaml* value = map.find(key);
    return value == nullptr ? Length() : value->as(parse_length);
}

std::vector<const Yaml*> items_or_none(const Yaml& map, const char* key) {
    const Yaml* list = map.find(key);
    return list == nullptr ? std::vector<const Yaml*>() : list->items();
}

std::optional<Size> size_if_given(const Yaml& map, const char* key) {
    const Yaml* value = map.find(key);
    return value == nullptr ? std::nullopt : std::optional(value->as(parse_size));
}

void read_pages(const Yaml& map, Printer& printer) {
    map.allow(
        {"least", "most", "multiple", "last-blank", "limits", "smallest", "largest", "sizes"});
    printer.least_pages = map.at("least").whole(1, kMostPages);
    printer.most_pages.push_back({std::nullopt, "", map.at("most").whole(1, kMostPages)});
    printer.page_multiple = map.at("multiple").whole(1, 64);
    printer.last_page_blank = map.flag_or("last-blank", false);
    for (const Yaml* size : items_or_none(map, "sizes")) {
        printer.listed_pages.push_back(size->as(parse_size));
    }
    if (printer.listed_pages.empty() || map.find("smallest") != nullptr ||
        map.find("largest") != nullptr) {
        printer.least_page = map.at("smallest").as(parse_size);
        printer.most_page = map.at("largest").as(parse_size);
    }
    for (const Yaml* limit : items_or_none(map, "limits")) {
        limit->allow({"page", "paper", "most", "largest"});
        const std::optional<Size> largest = size_if_given(*limit, "largest");
        const std::string paper = largest ? limit->at("paper").text() : limit->text_or("paper");
        printer.most_pages.push_back({size_if_given(*limit, "page"), plain_name(paper),
                                      limit->at("most").whole(1, kMostPages), largest});
    }
}

void read_picture_rules(const Yaml& map, Printer& printer) {
    if (const Yaml* dpi = map.find("least-dpi")) {
        printer.least.dpi = dpi->whole(1, 2400);
    }
    printer.takes_spot_inks = map.flag_or("spot-inks", true);
    printer.takes_transparency = map.flag_or("transparency", false);
    if (printer.pdf_x && printer.takes_transparency) {
        map.at("transparency").fail("PDF/X-1a allows no transparency", "remove this key");
    }
    for (const Yaml* name : items_or_none(map, "colour-profiles")) {
        printer.colour_profiles.push_back(name->text());
    }
}

CoverRules cover_rules(const Yaml& map) {
    map.allow({"bleed", "papers", "spine-extra", "spine-text-from", "spine-clearance", "barcode",
               "ink-limit", "barcode-margin", "adds-barcode", "margin", "overhang", "hinge"});
    CoverRules rules{.bleed = length_or_zero(map, "bleed"),
                     .spine_extra = length_or_zero(map, "spine-extra"),
                     .spine_text_from = map.at("spine-text-from").whole(0, kMostPages),
                     .spine_clearance = length_or_zero(map, "spine-clearance"),
                     .barcode = map.at("barcode").as(parse_size),
                     .adds_barcode = map.flag_or("adds-barcode", false),
                     .margin = length_or_zero(map, "margin"),
                     .overhang = size_if_given(map, "overhang").value_or(Size()),
                     .hinge = length_or_zero(map, "hinge")};
    rules.barcode_margin = size_if_given(map, "barcode-margin").value_or(rules.barcode_margin);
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

HardcoverRules hardcover_rules(const Yaml& map) {
    map.allow({"sizes", "least", "most", "cover"});
    HardcoverRules rules{.cover = cover_rules(map.at("cover")),
                         .least_pages = map.at("least").whole(1, kMostPages),
                         .most_pages = map.at("most").whole(1, kMostPages)};
    for (const Yaml* size : map.at("sizes").items()) {
        rules.pages.push_back(size->as(parse_size));
    }
    return rules;
}

}  // namespace

Printer read_printer(TextFile& file) {
    const Yaml map = Yaml::load(file);
    map.allow({"name",         "pdf-x",           "metadata",       "navigation",
               "crop-marks",   "bleed",           "bleeds-inside",  "pages",
               "margin",       "inside-margins",  "least-line",     "least-type",
               "least-tint",   "most-tint",       "least-dpi",      "spot-inks",
               "transparency", "colour-profiles", "optional-bleed", "margin-with-bleed",
               "screen",       "cover",           "hardcover"});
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
        .optional_bleed = length_or_zero(map, "optional-bleed"),
        .margin_with_bleed = length_or_zero(map, "margin-with-bleed"),
        .is_screen = map.flag_or("screen", false),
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
    if (const Yaml* hardcover = map.find("hardcover")) {
        printer.hardcover = hardcover_rules(*hardcover);
    }
    read_picture_rules(map, printer);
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
