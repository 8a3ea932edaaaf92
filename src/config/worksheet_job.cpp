#include <algorithm>

#include <fmt/core.h>

#include "config/job_parts.hpp"
#include "input/class_list.hpp"

namespace gridpress {
namespace {

constexpr int kMostOnASheet = 6;

/// A list of names, a number of unnamed sheets, or a file.
Strings names_of(const Yaml& value, const Yaml& root, Job& job) {
    Strings names;
    Place place = value.place();
    if (value.is_list()) {
        for (const Yaml* item : value.items()) {
            names.push_back(joined(words_of(item->text()), " "));
        }
    } else if (parse_whole(with_plain_spaces(value.text()))) {
        names.resize(value.whole(1, kMostPupils));
    } else {
        Strings columns;
        if (const Yaml* column = root.find("name-column")) {
            for (const Yaml* item : column->items()) {
                columns.push_back(item->text());
            }
        }
        if (!std::filesystem::exists(value.path())) {
            value.fail("there is no class list `" + excerpt(value.text()) + "`",
                       "name a file, give a number, or list names in brackets: [Ada, Ben]");
        }
        TextFile file(value.path(), Legacy::Windows1252);
        names = read_class_list(file, columns);
        place = {file.name()};
    }
    if (names.empty() || names.size() > kMostPupils) {
        value.fail(fmt::format("a class has 1 to {} pupils", kMostPupils),
                   "list their names, or give a number");
    }
    for (const std::string& name : names) {
        if (name.size() > 300) {
            throw Error("the name `" + excerpt(name) + "` is longer than the limit of 300 bytes",
                        "check the column of names", place);
        }
        job.own_words.emplace_back(place, name);
    }
    return names;
}

std::vector<Section> sheet_of(const Yaml& list, const Yaml& root, Job& job) {
    std::vector<Section> sections = read_sections(list, root, {"layout"}, 1, job);
    int total = 0;
    for (Section& section : sections) {
        total += section.count = std::max(1, section.count);
    }
    if (total > kMostOnASheet) {
        list.fail(fmt::format("{} puzzles will not go on one sheet", total),
                  fmt::format("ask for 1 to {}; `count` is for each pupil", kMostOnASheet));
    }
    return sections;
}

void add_to_group(const Yaml& name, WorksheetSpec& sheet) {
    const std::string wanted = joined(words_of(name.text()), " ");
    const auto number = parse_whole(wanted);
    Strings names;
    for (std::size_t i = 0; i < sheet.pupils.size(); ++i) {
        Pupil& pupil = sheet.pupils[i];
        names.push_back(pupil.name);
        if (pupil.group == 0 &&
            (number ? *number == i + 1 : lowered(pupil.name) == lowered(wanted))) {
            pupil.group = sheet.groups.size();
            return;
        }
    }
    const bool is_listed = std::find(names.begin(), names.end(), wanted) != names.end();
    name.fail(fmt::format("`{}` is {}", excerpt(wanted),
                          is_listed ? "already in a group" : "not in the class list"),
              "write each pupil once, by name or by number in the list");
}

void read_groups(const Yaml& groups, const Yaml& root, WorksheetSpec& sheet, Job& job) {
    for (const Yaml* group : groups.items()) {
        group->allow({"pupils", "level", "sections"});
        for (const Yaml* name : group->at("pupils").items()) {
            add_to_group(*name, sheet);
        }
        const Yaml* own = group->find("sections");
        std::vector<Section> sections =
            own != nullptr ? sheet_of(*own, root, job) : sheet.groups.front();
        if (const Yaml* level = own == nullptr ? &group->at("level") : group->find("level")) {
            for (Section& section : sections) {
                section.request = {.kind = section.request.kind,
                                   .level = level->name(),
                                   .size = section.request.size,
                                   .place = level->place()};
            }
        }
        sheet.groups.push_back(std::move(sections));
    }
}

}  // namespace

WorksheetSpec read_worksheet(const Yaml& root, Job& job) {
    root.allow(job_keys({"page", "class", "pupils", "name-column", "sections", "groups",
                         "same-sheet", "show-level", "rules", "tiles", "sums-table", "booklet"}));
    WorksheetSpec sheet;
    sheet.page = page_in(root, parse_size("a4"), sheet.page_place);
    sheet.class_name = own_text(root, "class", job);
    const Yaml* pupils = root.find("pupils");
    for (const std::string& name : pupils != nullptr ? names_of(*pupils, root, job) : Strings(1)) {
        sheet.pupils.push_back({name});
    }
    sheet.groups.push_back(sheet_of(root.at("sections"), root, job));
    if (const Yaml* groups = root.find("groups")) {
        read_groups(*groups, root, sheet, job);
    }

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
