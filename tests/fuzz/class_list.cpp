#include "input/class_list.hpp"

#include <cstdint>
#include <cstdlib>
#include <set>

#include "core/error.hpp"
#include "support/workbook.hpp"

namespace {

using namespace gridpress;

ClassListOptions options_for(std::size_t size) {
    switch (size % 8) {
        case 0:
            return {.name_columns = {"2"}};
        case 1:
            return {.group_column = "Group"};
        case 2:
            return {.pupil_rows = {{2, 3}, {5}}};
        case 3:
            return {.code_page = "windows-1250"};
        case 4:
            return {.encoding = "shift_jis"};
        default:
            return {};
    }
}

/// Changed bytes of a zip file fail its checksum, so XML is zipped here to get through to the
/// reader. A form feed ends the tab's XML, and the shared strings follow.
std::string as_file(const std::string& bytes) {
    if (!bytes.starts_with("<worksheet")) {
        return bytes;
    }
    const Strings parts = split(bytes, '\f');
    return test::workbook_of({{"Class", parts.front()}}, parts.size() > 1 ? parts[1] : "<sst/>");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const ClassList list =
            parse_class_list("fuzz", as_file(std::string(data, data + size)), options_for(size));
        std::set<int> lines;
        for (const ListedPupil& pupil : list.pupils) {
            if (pupil.name.empty() || !is_utf8(pupil.name) || !lines.insert(pupil.line).second) {
                std::abort();
            }
        }
        for (const LeftOutRow& row : list.left_out) {
            if (row.reason.empty() || !is_utf8(row.text) || !lines.insert(row.line).second) {
                std::abort();
            }
        }
        if (list.pupils.empty() || list.report.size() <= list.left_out.size()) {
            std::abort();
        }
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
