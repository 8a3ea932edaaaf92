#include <algorithm>

#include <fmt/core.h>

#include "config/job_parts.hpp"
#include "config/pupils.hpp"

namespace gridpress {
namespace {

constexpr int kMostOnASheet = 6;

std::vector<Section> sheet_of(const Yaml& list, const Yaml& root, Job& job) {
    std::vector<Section> sections = read_sections(list, root, {"layout"}, 1, job);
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

}  // namespace

WorksheetSpec read_worksheet(const Yaml& root, Job& job) {
    root.allow(job_keys({"page", "class", "pupils", "name-column", "group-column", "pupil-rows",
                         "tab", "encoding", "sections", "groups", "same-sheet", "show-level",
                         "rules", "tiles", "sums-table", "booklet", "weeks"}));
    WorksheetSpec sheet;
    sheet.page = page_in(root, parse_size("a4"), sheet.page_place);
    sheet.class_name = own_text(root, "class", job);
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
    sheet.booklet = root.flag_or("booklet", false);
    return sheet;
}

}  // namespace gridpress
