#include "config/pupils.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/job_keys.hpp"
#include "input/class_list.hpp"
#include "input/letters.hpp"

namespace gridpress {
namespace {

ClassListOptions list_options_in(const Yaml& root, const Job& job) {
    ClassListOptions options{.group_column = root.text_or("group-column"),
                             .tab = root.text_or("tab")};
    if (const Yaml* columns = root.find("name-column")) {
        for (const Yaml* item : columns->items()) {
            options.name_columns.push_back(item->text());
        }
    }
    if (const Yaml* rows = root.find("pupil-rows")) {
        for (const Yaml* item : rows->items()) {
            options.pupil_rows.push_back(item->as(parse_line_range));
        }
    }
    if (const Yaml* encoding = root.find("encoding")) {
        options.encoding = encoding->as([](const std::string& text) {
            std::string name = lowered(trimmed(text));
            const Decoder is_known(name);
            return name;
        });
    }
    // A user's own wording file may name no code page.
    if (job.wording.phrases().contains("code-page")) {
        options.code_page = job.wording.say("code-page");
    }
    return options;
}

bool names_a_file(const Yaml* pupils) {
    return pupils != nullptr && !pupils->is_list() &&
           !parse_whole(with_plain_spaces(pupils->text()));
}

/// Reads `pupils`, which is a list of names, a number of unnamed sheets, or a file.
ClassList class_in(const Yaml& root, Job& job) {
    const Yaml* value = root.find("pupils");
    if (const Yaml* column = root.find("group-column"); column != nullptr && !names_a_file(value)) {
        column->fail("`group_column` needs a class list", "set `pupils` to the list's file");
    }
    ClassList list;
    if (value == nullptr) {
        list.pupils.resize(1);
        return list;
    }
    std::string file = value->place().file;
    if (names_a_file(value)) {
        if (!std::filesystem::exists(value->path())) {
            value->fail("there is no class list `" + excerpt(value->text()) + "`",
                        "name a file, give a number, or list names in brackets: [Ada, Ben]");
        }
        file = value->path().string();
        list = read_class_list(value->path(), list_options_in(root, job));
    } else if (value->is_list()) {
        for (const Yaml* item : value->items()) {
            list.pupils.push_back({.name = tidied(item->text()), .line = item->place().line});
        }
    } else {
        list.pupils.resize(value->whole(1, kMostPupils));
    }
    if (list.pupils.empty() || list.pupils.size() > kMostPupils) {
        value->fail(fmt::format("a class has 1 to {} pupils", kMostPupils),
                    "list their names, or give a number");
    }
    for (const ListedPupil& pupil : list.pupils) {
        if (pupil.name.size() > 300) {
            throw Error(
                "the name `" + excerpt(pupil.name) + "` is longer than the limit of 300 bytes",
                "check the column of names", {file, pupil.line});
        }
        job.own_words.emplace_back(SourceLocation{file, pupil.line}, pupil.name);
    }
    job.notes.insert(job.notes.end(), list.report.begin(), list.report.end());
    return list;
}

std::vector<Section> at_level(std::vector<Section> sections, const std::string& level,
                              const SourceLocation& place) {
    for (Section& section : sections) {
        section.request = {.kind = section.request.kind,
                           .level = level,
                           .size = section.request.size,
                           .place = place};
    }
    return sections;
}

/// `Elm, Ada` and `Ada Elm` give the same words.
Strings name_words(const std::string& name) {
    Strings words = words_of(replaced(caseless(name), ",", " "));
    std::ranges::sort(words);
    return words;
}

class GroupReader {
public:
    GroupReader(const ClassList& list, WorksheetSpec& sheet, Job& job)
        : list_(list), sheet_(sheet), job_(job) {
        for (const ListedPupil& pupil : list.pupils) {
            keys_.push_back({caseless(pupil.name), name_words(pupil.name), caseless(pupil.number)});
        }
    }

    void read_group(const Yaml& group, const Yaml* column, const SheetReader& read_sheet) {
        group.allow(keys_of("group"));
        const Yaml* name = group.find("name");
        if (name != nullptr) {
            add_name(*name, column);
        }
        if (name == nullptr || group.find("pupils") != nullptr) {
            for (const Yaml* pupil : group.at("pupils").items()) {
                add_pupil(*pupil);
            }
        }
        const Yaml* own = group.find("sections");
        std::vector<Section> sections = own != nullptr ? read_sheet(*own) : sheet_.groups.front();
        if (const Yaml* level = own == nullptr ? &group.at("level") : group.find("level")) {
            sections = at_level(std::move(sections), level->name(), level->place());
        }
        sheet_.groups.push_back(std::move(sections));
    }

    /// Gives a group to each pupil whom the job's own groups do not name.
    void follow_column(const Yaml& column) {
        for (std::size_t i = 0; i < list_.pupils.size(); ++i) {
            const std::string& cell = list_.pupils[i].group;
            if (sheet_.pupils[i].group == 0 && !cell.empty()) {
                sheet_.pupils[i].group = group_of(cell, column);
            }
        }
        const auto size_of = [&](std::size_t group) {
            return counted(std::ranges::count(sheet_.pupils, group, &Pupil::group), "pupil");
        };
        for (const NamedGroup& group : named_) {
            job_.notes.push_back(fmt::format("group `{}`: {}{}", excerpt(group.name),
                                             size_of(group.index), group.remark));
        }
        if (std::ranges::count(sheet_.pupils, std::size_t{0}, &Pupil::group) > 0) {
            job_.notes.push_back("in no group: " + size_of(0) + ", with the job's own sections");
        }
    }

private:
    /// The names and numbers by which a group in the job may refer to a pupil.
    struct PupilKeys {
        std::string name;
        Strings words;
        std::string number;
    };

    struct NamedGroup {
        std::string name;
        std::string key;
        std::size_t index = 0;
        std::string remark;
    };

    void add_name(const Yaml& name, const Yaml* column) {
        if (column == nullptr) {
            name.fail("a group's `name` needs `group_column`",
                      "set `group_column` to the class list's column of groups");
        }
        const std::string key = caseless(name.text());
        Strings known;
        for (const ListedPupil& pupil : list_.pupils) {
            if (!pupil.group.empty() && std::ranges::count(known, caseless(pupil.group)) == 0) {
                known.push_back(caseless(pupil.group));
            }
        }
        if (std::ranges::count(known, key) == 0) {
            name.fail("no pupil of the class list is in the group `" + excerpt(name.text()) + "`",
                      known.empty() ? "check `group_column`: that column is empty"
                                    : suggestion(key, known));
        }
        if (std::ranges::count(named_, key, &NamedGroup::key) > 0) {
            name.fail("the group `" + excerpt(name.text()) + "` is repeated",
                      "keep one of the two");
        }
        named_.push_back({name.text(), key, sheet_.groups.size()});
    }

    std::size_t group_of(const std::string& cell, const Yaml& column) {
        const std::string key = caseless(cell);
        if (const auto known = std::ranges::find(named_, key, &NamedGroup::key);
            known != named_.end()) {
            return known->index;
        }
        const auto is_meant = [&](const Recipe& recipe) {
            return plain_name(key) == recipe.level ||
                   key == caseless(job_.wording.level(recipe.level));
        };
        const auto level = std::ranges::find_if(job_.levels.all(), is_meant);
        const bool is_level = level != job_.levels.all().end();
        named_.push_back({cell, key, sheet_.groups.size(),
                          is_level
                              ? ", at the level " + level->level
                              : ", with the job's own sections, as `groups` has no entry for it"});
        std::vector<Section> sections = sheet_.groups.front();
        sheet_.groups.push_back(is_level ? at_level(sections, level->level, column.place())
                                         : sections);
        return named_.back().index;
    }

    template <typename Test>
    [[nodiscard]] std::vector<std::size_t> pupils_where(Test test) const {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < list_.pupils.size(); ++i) {
            if (test(keys_[i])) {
                found.push_back(i);
            }
        }
        return found;
    }

    /// IDs leave the places in the list free for use, unless one of them could be taken for a
    /// place.
    [[nodiscard]] bool counts_by_place() const {
        return std::ranges::all_of(list_.pupils, [&](const ListedPupil& pupil) {
            const auto number = parse_whole(pupil.number);
            return !number || (list_.numbers_are_ids && *number > list_.pupils.size());
        });
    }

    [[nodiscard]] std::vector<std::size_t> pupils_meant_by(const std::string& text) const {
        const auto number = parse_whole(text);
        if (number && *number >= 1 && *number <= list_.pupils.size() && counts_by_place()) {
            return {*number - 1};
        }
        const std::string wanted = number ? std::to_string(*number) : caseless(text);
        if (wanted.empty()) {
            return {};
        }
        auto found = pupils_where([&](const PupilKeys& keys) {
            return keys.number == wanted || (!number && keys.name == wanted);
        });
        if (found.empty() && !number) {
            const Strings words = name_words(text);
            found = pupils_where([&](const PupilKeys& keys) { return keys.words == words; });
        }
        return found;
    }

    void add_pupil(const Yaml& name) {
        const std::string text = tidied(name.text());
        const std::vector<std::size_t> found = pupils_meant_by(text);
        const bool by_place = counts_by_place();
        if (found.size() > 1) {
            Strings numbers;
            for (const std::size_t i : found) {
                numbers.push_back(by_place ? std::to_string(i + 1) : list_.pupils[i].number);
            }
            name.fail(
                fmt::format("`{}` is ambiguous: {} pupils share it", excerpt(text), found.size()),
                parse_whole(text) ? "write the pupil's name"
                                  : "write the pupil's number: " + joined(numbers, " or "));
        }
        if (found.empty() || sheet_.pupils[found.front()].group != 0) {
            name.fail(fmt::format("`{}` is {}", excerpt(text),
                                  found.empty() ? "not in the class list" : "already in a group"),
                      by_place ? "write each pupil once, by name or by number in the list"
                               : "write each pupil once, by name or by the list's own number");
        }
        sheet_.pupils[found.front()].group = sheet_.groups.size();
    }

    const ClassList& list_;
    WorksheetSpec& sheet_;
    Job& job_;
    std::vector<PupilKeys> keys_;
    std::vector<NamedGroup> named_;
};

}  // namespace

void read_pupils_and_groups(const Yaml& root, const SheetReader& read_sheet, WorksheetSpec& sheet,
                            Job& job) {
    const ClassList list = class_in(root, job);
    for (const ListedPupil& pupil : list.pupils) {
        sheet.pupils.push_back({.name = pupil.name, .number = pupil.number});
    }
    sheet.groups.push_back(read_sheet(root.at("sections")));

    GroupReader reader(list, sheet, job);
    const Yaml* column = root.find("group-column");
    if (const Yaml* groups = root.find("groups")) {
        for (const Yaml* group : groups->items()) {
            reader.read_group(*group, column, read_sheet);
        }
    }
    if (column != nullptr) {
        reader.follow_column(*column);
    }
}

}  // namespace gridpress
