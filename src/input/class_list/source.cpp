#include "input/class_list/source.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "input/class_list/words.hpp"
#include "input/letters.hpp"
#include "input/text_file.hpp"
#include "input/xlsx.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kMostListBytes = 1U << 20U;

bool has_heading_of_names(const CellTable& table) {
    constexpr std::ptrdiff_t kRowsSearched = 20;
    const auto heads_names = [](const std::string& cell) {
        const ColumnHeading heading = heading_in(cell);
        return heading.is_of_names() && !heading.may_be_surname;
    };
    return std::any_of(
        table.rows.begin(), table.rows.begin() + std::min(std::ssize(table.rows), kRowsSearched),
        [&](const TableRow& row) { return std::ranges::any_of(row.cells, heads_names); });
}

ListSource open_workbook(const std::string& file, const std::string& bytes,
                         const std::string& tab) {
    std::vector<CellTable> tables = read_workbook(file, bytes);
    std::erase_if(tables, [](const CellTable& table) { return table.rows.empty(); });
    if (tables.empty()) {
        return {};
    }
    Strings names;
    std::vector<const CellTable*> chosen;
    for (const CellTable& table : tables) {
        names.push_back(excerpt(table.tab));
        if (tab.empty() ? !table.is_hidden : caseless(table.tab) == caseless(tab)) {
            chosen.push_back(&table);
        }
    }
    if (chosen.size() > 1) {
        std::erase_if(chosen, [](const CellTable* table) { return !has_heading_of_names(*table); });
    }
    if (chosen.size() != 1) {
        throw Error(tab.empty() ? "it is unclear which tab of this workbook holds the class"
                                : "this workbook has no tab `" + excerpt(tab) + "` with rows in it",
                    "set `tab` (--tab) to one of: " + joined(names, ", "), {file});
    }
    names.erase(names.begin() + (chosen.front() - tables.data()));
    return {.table = *chosen.front(), .other_tabs = names};
}

}  // namespace

ListSource open_list(const std::string& file, const std::string& bytes,
                     const ClassListOptions& options) {
    if (bytes.starts_with("PK\x03\x04")) {
        return open_workbook(file, bytes, options.tab);
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw Error("this is an old .xls or .doc file, or a workbook with a password",
                    "save the list as .xlsx or CSV, with no password", {file});
    }
    for (const char* start : {"{\\rtf", "%PDF", "<?xml", "<html", "<!doctype", "<table"}) {
        if (lowered(trimmed(std::string_view(bytes).substr(0, 100))).starts_with(lowered(start))) {
            throw Error("this is a formatted document or a web page, not plain text",
                        "save the list as .xlsx, CSV or plain text", {file, 1});
        }
    }
    ListSource source;
    std::string text = bytes;
    if (wide_encoding_of(bytes).empty() && !is_utf8(bytes)) {
        source.encoding = options.encoding.empty() ? options.code_page : options.encoding;
    }
    // TextFile knows Windows-1252 itself, and copes with lines of it pasted among lines of UTF-8.
    if (!source.encoding.empty() && source.encoding != kWindows1252) {
        Decoder decoder(source.encoding);
        text = decoder.decode(bytes, true);
        if (decoder.failed()) {
            throw Error("this line is not valid " + source.encoding,
                        "save the list as CSV UTF-8, or set `encoding` (--encoding)",
                        {file, 1 + static_cast<int>(std::ranges::count(text, '\n'))});
        }
    }
    TextFile lines(file, std::move(text), Legacy::Windows1252);
    source.table = read_text_table(file, lines.rest(kMostListBytes));
    return source;
}

}  // namespace gridpress
