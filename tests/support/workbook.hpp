#pragma once

#include <map>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <zip.h>

#include "core/owned.hpp"

/// Writes small workbooks, for the tests and the fuzzer.
namespace gridpress::test {

inline std::string zipped(const std::map<std::string, std::string>& files) {
    const Owned<zip_source_t, zip_source_free> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr));
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    zip_source_keep(memory.get());
    for (const auto& [name, text] : files) {
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0),
                     0);
    }
    zip_close(archive);

    zip_stat_t facts{};
    zip_source_stat(memory.get(), &facts);
    std::string bytes(facts.size, '\0');
    zip_source_open(memory.get());
    zip_source_read(memory.get(), bytes.data(), bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

struct WorkbookTab {
    std::string name;
    std::string xml;
    std::string state = "visible";
};

inline std::string workbook_of(const std::vector<WorkbookTab>& tabs,
                               const std::string& shared_strings = "<sst/>") {
    const auto link = [](const std::string& id, const char* type, const std::string& target) {
        return fmt::format(
            "<Relationship Id='{}' Target='{}' "
            "Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/{}'/>",
            id, target, type);
    };
    std::map<std::string, std::string> files{{"xl/sharedStrings.xml", shared_strings}};
    std::string links = link("strings", "sharedStrings", "sharedStrings.xml");
    std::string sheets;
    for (const WorkbookTab& tab : tabs) {
        const std::string id = "sheet" + std::to_string(files.size());
        files["xl/worksheets/" + id + ".xml"] = tab.xml;
        links += link(id, "worksheet", "worksheets/" + id + ".xml");
        sheets += fmt::format("<sheet name='{}' state='{}' r:id='{}'/>", tab.name, tab.state, id);
    }
    files["xl/workbook.xml"] = "<workbook><sheets>" + sheets + "</sheets></workbook>";
    files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    files["_rels/.rels"] =
        "<Relationships>" + link("book", "officeDocument", "xl/workbook.xml") + "</Relationships>";
    return zipped(files);
}

}  // namespace gridpress::test
