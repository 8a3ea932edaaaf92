#include <algorithm>

#include <fmt/core.h>

#include "config/job_keys.hpp"
#include "config/job_parts.hpp"
#include "config/pupils.hpp"

namespace gridpress {
namespace {

constexpr int kMostOnASheet = 6;

std::vector<Section> sheet_of(const Yaml& list, const Yaml& root, Job& job) {
    std::vector<Section> sections = read_sections(list, root, keys_of("sheet_section"), 1, job);
    int total = 0;
    for (Section& section : sections) {
        total += section.count = std::max(1, section.count);
    }
    if (total > kMostOnASheet) {
        list.fail(fmt::format("{} puzzles do not fit on one sheet", total),
                  fmt::format("ask for 1 to {}; `count` is for each pupil", kMostOnASheet));
    }
    return sections;
}

void read_page(const Yaml& root, WorksheetSpec& sheet, Job& job) {
    const Yaml* page = root.find("page");
    const Yaml* pupils = root.find("pupils-per-page");
    sheet.two_to_a_page = pupils != nullptr && pupils->whole(1, 2) == 2;
    sheet.booklet = root.flag_or("booklet", false);
    if (page != nullptr && (page->name() == "16:9" || page->name() == "whiteboard")) {
        // An edition for the whiteboard inherits these from the sheets, and has no use for them.
        sheet.two_to_a_page = sheet.booklet = false;
        sheet.whiteboard = true;
        sheet.page = {mm(320), mm(180)};
        sheet.page_place = page->place();
        // A projector loses lines that paper holds.
        job.printer.least.line = std::max(job.printer.least.line, pt(1));
        job.theme.box_line = job.theme.border_line = std::max(job.theme.border_line, 0.1);
        return;
    }
    sheet.page = page_in(root, parse_size("a4"), sheet.page_place);
    if (!sheet.two_to_a_page) {
        return;
    }
    if (sheet.booklet) {
        pupils->fail("a booklet is folded from a whole piece of paper, so pupils cannot share it",
                     "keep `booklet` or `pupils_per_page`");
    }
    const auto [shorter, longer] = std::minmax({sheet.page.width, sheet.page.height});
    sheet.page = {longer / 2, shorter};
}

}  // namespace

WorksheetSpec read_worksheet(const Yaml& root, Job& job) {
    root.allow(keys_of("worksheet"));
    WorksheetSpec sheet;
    read_page(root, sheet, job);
    sheet.class_name = own_text(root, "class", job);
    sheet.instructions = trimmed(own_text(root, "instructions", job));
    if (const Yaml* date = root.find("date")) {
        sheet.date = date->as(parse_date);
    }
    read_pupils_and_groups(
        root, [&](const Yaml& sections) { return sheet_of(sections, root, job); }, sheet, job);

    sheet.layout = layout_in(root, job);
    for (const Section& section : sheet.groups.front()) {
        if (section.layout) {
            sheet.layout = section.layout;
        }
    }
    sheet.answer_layout = answer_layout_in(root, job, sheet.answers);
    sheet.same_sheet = root.flag_or("same-sheet", false);
    sheet.show_level = root.flag_or("show-level", sheet.groups.size() == 1);
    sheet.rules = root.flag_or("rules", true);
    sheet.tiles = root.flag_or("tiles", false);
    sheet.sums_table = root.flag_or("sums-table", false);
    return sheet;
}

}  // namespace gridpress
