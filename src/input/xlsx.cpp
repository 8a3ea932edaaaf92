#include "input/xlsx.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>
#include <pugixml.hpp>
#include <zip.h>

#include "core/owned.hpp"
#include "input/letters.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kMostUnpackedBytes = 32U << 20U;
constexpr std::size_t kMostTabs = 100;
constexpr std::size_t kLastRowNumber = 1U << 20U;

/// Some programs give every element a prefix, such as `x:row`.
std::string_view local_name(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> elements(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node child : parent.children()) {
        if (local_name(child.name()) == name) {
            found.push_back(child);
        }
    }
    return found;
}

pugi::xml_node element(pugi::xml_node parent, std::string_view name) {
    return parent.find_child(
        [&](pugi::xml_node child) { return local_name(child.name()) == name; });
}

/// Joins the runs of a string, and leaves out the readings (`rPh`) that Japanese Excel adds.
std::string string_item_text(pugi::xml_node item) {
    std::string text = element(item, "t").text().get();
    for (const pugi::xml_node run : elements(item, "r")) {
        text += element(run, "t").text().get();
    }
    for (const char* escape : {"_x000D_", "_x000A_", "_x0009_", "_x000d_", "_x000a_"}) {
        text = replaced(text, escape, " ");
    }
    return text;
}

struct CellAddress {
    std::size_t column = 0;
    int row = 0;
};

class WorkbookReader {
public:
    WorkbookReader(std::string file, std::string_view bytes) : file_(std::move(file)) {
        Owned<zip_source_t, zip_source_free> source(
            zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr));
        archive_.reset(zip_open_from_source(source.get(), ZIP_RDONLY, nullptr));
        if (!archive_) {
            refuse_damage("it is cut short, or is not a whole archive");
        }
        // The archive now owns its source.
        static_cast<void>(source.release());
    }

    std::vector<CellTable> read() {
        const std::string workbook = has_part("_rels/.rels") ? main_part() : "";
        if (!workbook.ends_with(".xml") ||
            local_name(part(workbook).document_element().name()) != "workbook") {
            throw Error("this is a document or an archive, but not an .xlsx workbook",
                        "save the list as .xlsx or CSV", {file_});
        }
        std::map<std::string, std::string> parts_by_id;
        for (const Relationship& link : relationships_of(workbook)) {
            parts_by_id[link.id] = link.part;
            if (link.type.ends_with("/sharedStrings")) {
                read_shared_strings(link.part);
            }
        }
        const pugi::xml_document index = part(workbook);
        const auto sheets = elements(element(index.document_element(), "sheets"), "sheet");
        if (sheets.size() > kMostTabs) {
            refuse_size(fmt::format("{} tabs", kMostTabs));
        }
        std::vector<CellTable> tables;
        for (const pugi::xml_node sheet : sheets) {
            const pugi::xml_attribute id = sheet.find_attribute(
                [](pugi::xml_attribute other) { return local_name(other.name()) == "id"; });
            CellTable& table = tables.emplace_back(read_tab(parts_by_id[id.value()]));
            table.tab = tidied(sheet.attribute("name").value());
            table.is_hidden = lowered(sheet.attribute("state").value()).ends_with("hidden");
        }
        return tables;
    }

private:
    struct Relationship {
        std::string id;
        std::string type;
        std::string part;
    };

    [[noreturn]] void refuse_damage(const std::string& cause) const {
        throw Error("this workbook is damaged: " + cause, "save it again, as .xlsx or CSV",
                    {file_});
    }

    [[noreturn]] void refuse_size(const std::string& limit) const {
        throw Error("this workbook holds more than the limit of " + limit,
                    "copy the class to a workbook of its own", {file_});
    }

    /// Counts what is unpacked or copied, so that a small file cannot fill the memory.
    void spend(std::size_t bytes) {
        spent_ += bytes;
        if (spent_ > kMostUnpackedBytes) {
            refuse_size(fmt::format("{} MB once unpacked", kMostUnpackedBytes >> 20U));
        }
    }

    bool has_part(const std::string& name) {
        return zip_name_locate(archive_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
    }

    pugi::xml_document part(const std::string& name) {
        const Owned<zip_file_t, zip_fclose> entry(
            zip_fopen(archive_.get(), name.c_str(), ZIP_FL_NOCASE));
        std::string text;
        std::array<char, 1U << 14U> chunk{};
        zip_int64_t count = -1;
        while (entry && (count = zip_fread(entry.get(), chunk.data(), chunk.size())) > 0) {
            spend(count);
            text.append(chunk.data(), count);
        }
        pugi::xml_document document;
        if (count < 0 ||
            !document.load_buffer(text.data(), text.size(),
                                  pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            refuse_damage("its part `" + excerpt(tidied(name)) + "` cannot be read");
        }
        return document;
    }

    /// An empty name stands for the package as a whole.
    std::vector<Relationship> relationships_of(const std::filesystem::path& name) {
        const std::filesystem::path folder = name.parent_path();
        const pugi::xml_document list =
            part((folder / "_rels" / name.filename()).string() + ".rels");
        std::vector<Relationship> links;
        for (const pugi::xml_node link : elements(list.document_element(), "Relationship")) {
            const auto target = (folder / link.attribute("Target").value()).lexically_normal();
            links.push_back({link.attribute("Id").value(), link.attribute("Type").value(),
                             target.relative_path().string()});
        }
        return links;
    }

    std::string main_part() {
        for (const Relationship& link : relationships_of("")) {
            if (link.type.ends_with("/officeDocument")) {
                return link.part;
            }
        }
        return "";
    }

    void read_shared_strings(const std::string& name) {
        const pugi::xml_document list = part(name);
        for (const pugi::xml_node item : elements(list.document_element(), "si")) {
            strings_.push_back(string_item_text(item));
        }
    }

    /// Reads an address such as `B12`.
    [[nodiscard]] CellAddress address_of(std::string_view text) const {
        const std::size_t letters = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        const auto row = letters <= 3 ? parse_whole(text.substr(letters)) : std::nullopt;
        if (letters == 0 || !row || *row > kLastRowNumber) {
            refuse_damage("`" + excerpt(tidied(text)) + "` is not the address of a cell");
        }
        std::size_t column = 0;
        for (const char letter : text.substr(0, letters)) {
            column = column * 26 + (letter - 'A' + 1);
        }
        return {column - 1, static_cast<int>(*row)};
    }

    [[nodiscard]] std::string cell_text(pugi::xml_node cell) const {
        const std::string_view type = cell.attribute("t").value();
        if (type == "inlineStr") {
            return string_item_text(element(cell, "is"));
        }
        std::string value = element(cell, "v").text().get();
        if (value.empty() && type != "str" && !element(cell, "f").empty()) {
            // A spreadsheet shows a similar mark for a formula that it could not work out.
            return "#N/A";
        }
        if (type != "s" || value.empty()) {
            return value;
        }
        const std::size_t index = parse_whole(value).value_or(strings_.size());
        if (index >= strings_.size()) {
            refuse_damage("the text of a cell is missing");
        }
        return strings_[index];
    }

    TableRow read_row(pugi::xml_node node, int line) {
        TableRow row{.line = line, .is_hidden = node.attribute("hidden").as_bool()};
        std::size_t column = 0;
        for (const pugi::xml_node cell : elements(node, "c")) {
            if (const pugi::xml_attribute address = cell.attribute("r"); !address.empty()) {
                column = address_of(address.value()).column;
            }
            if (column < row.cells.size()) {
                refuse_damage("its cells are out of order");
            }
            if (std::string text = cell_text(cell); !text.empty()) {
                spend(text.size() + (column - row.cells.size()) * sizeof(std::string));
                row.cells.resize(column);
                row.cells.push_back(std::move(text));
            }
            ++column;
        }
        return row;
    }

    void note_merge(std::string_view range, std::vector<TableRow>& rows) {
        const Strings corners = split(range, ':');
        const CellAddress top = address_of(corners.front());
        const int last_line = address_of(corners.back()).row;
        const auto first = std::ranges::lower_bound(rows, top.row, {}, &TableRow::line);
        if (first == rows.end() || first->line != top.row) {
            return;
        }
        for (auto row = first + 1; row != rows.end() && row->line <= last_line; ++row) {
            spend(first->cell(top.column).size() + sizeof(std::string));
            row->merged[top.column] = first->cell(top.column);
        }
    }

    CellTable read_tab(const std::string& name) {
        const pugi::xml_document document = part(name);
        const pugi::xml_node root = document.document_element();
        CellTable table;
        std::size_t line = 0;
        for (const pugi::xml_node node : elements(element(root, "sheetData"), "row")) {
            const std::size_t number = parse_whole(node.attribute("r").value()).value_or(line + 1);
            if (number <= line || number > kLastRowNumber) {
                refuse_damage("its rows are out of order");
            }
            line = number;
            table.add(read_row(node, static_cast<int>(line)), file_);
        }
        for (const pugi::xml_node merge : elements(element(root, "mergeCells"), "mergeCell")) {
            note_merge(merge.attribute("ref").value(), table.rows);
        }
        return table;
    }

    std::string file_;
    Owned<zip_t, zip_discard> archive_;
    Strings strings_;
    std::size_t spent_ = 0;
};

}  // namespace

std::vector<CellTable> read_workbook(const std::string& file, std::string_view bytes) {
    return WorkbookReader(file, bytes).read();
}

}  // namespace gridpress
