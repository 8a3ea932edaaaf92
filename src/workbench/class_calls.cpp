// The call that reads a class list for the page.
#include <algorithm>
#include <set>

#include "input/class_list.hpp"
#include "input/letters.hpp"
#include "workbench/calls.hpp"

namespace gridpress::workbench {
namespace {

/// A class has a few groups. An empty cell puts a pupil in none, and so tells pupils apart too.
bool could_hold_groups(const ListColumn& column) {
    constexpr std::size_t kMostGroups = 8;
    std::set<std::string> values;
    for (const std::string& cell : column.cells) {
        values.insert(caseless(cell));
    }
    return values.size() > 1 && values.size() - values.count("") <= kMostGroups;
}

}  // namespace

Json read_class(State& /*state*/, const Call& call) {
    constexpr std::size_t kMostListBytes = 16U << 20U;
    if (call.body.size() > kMostListBytes) {
        throw Error("the file is larger than the limit of 16 MB for a class list",
                    "check that it is the right file");
    }
    ClassListOptions options{.tab = call.text("tab"),
                             .encoding = call.text("encoding"),
                             .code_page = Wording(call.text("language")).say("code-page")};
    for (const std::string& column : split(call.text("name_column"), ',')) {
        if (!trimmed(column).empty()) {
            options.name_columns.emplace_back(trimmed(column));
        }
    }
    for (const std::string& rows : split(call.text("pupil_rows"), ',')) {
        if (!trimmed(rows).empty()) {
            options.pupil_rows.push_back(parse_line_range(trimmed(rows)));
        }
    }
    const ClassList list = parse_class_list(call.text("name"), std::string(call.body), options);
    Json answer{{"names", Json::array()}, {"leftOut", Json::array()}, {"groupings", Json::array()}};
    for (const ListedPupil& pupil : list.pupils) {
        answer["names"].push_back(pupil.name);
    }
    for (const LeftOutRow& row : list.left_out) {
        answer["leftOut"].push_back(row.text);
    }
    for (const ListColumn& column : list.other_columns) {
        if (could_hold_groups(column)) {
            answer["groupings"].push_back(
                {{"number", column.number}, {"heading", column.heading}, {"cells", column.cells}});
        }
    }
    return answer;
}

}  // namespace gridpress::workbench
