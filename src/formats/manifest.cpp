#include "formats/manifest.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "formats/diagram_json.hpp"
#include "formats/json.hpp"
#include "input/text_file.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kMostManifestBytes = 256U << 20U;
constexpr int kMostPages = 1'000'000;
/// Cells count across all of a puzzle's grids, which at worst lie along a diagonal.
constexpr int kLastCell = kMostGrids * kMostGrids * kOverlappingSize * kOverlappingSize - 1;

Json box_json(const std::array<double, 4>& box) {
    Json list = Json::array();
    for (const double millimetres : box) {
        list.push_back(std::round(millimetres * 1000) / 1000);
    }
    return list;
}

Json grid_json(const ManifestGrid& grid) {
    Json entry;
    entry["puzzle"] = grid.puzzle;
    entry["role"] = role_name(grid.role);
    entry["label"] = grid.label;
    entry["file"] = grid.file;
    entry["page"] = grid.page;
    entry["box_mm"] = box_json(grid.box_mm);
    entry["panel_mm"] = box_json(grid.panel_mm);
    if (!grid.date.empty()) {
        entry["date"] = grid.date;
    }
    if (!grid.solves.empty()) {
        entry["solves"] = grid.solves;
    }
    if (!grid.pupil.empty()) {
        entry["pupil"] = grid.pupil;
    }
    if (!grid.symbols.empty()) {
        entry["symbols"] = grid.symbols;
    }
    if (grid.drawn_symbols) {
        entry["drawn_symbols"] = true;
    }
    if (grid.has_symbol_strip) {
        entry["symbol_strip"] = true;
    }
    if (grid.upside_down) {
        entry["upside_down"] = true;
    }
    if (grid.is_plain_answer) {
        entry["plain_answer"] = true;
    }
    if (grid.unsolved) {
        entry["unsolved"] = true;
    }
    if (grid.answer_page > 0) {
        entry["answer_page"] = grid.answer_page;
    }
    if (grid.number > 0) {
        entry["number"] = grid.number;
    }
    if (grid.restarts_numbers) {
        entry["restarts_numbers"] = true;
    }
    if (!grid.solution_due.empty()) {
        entry["solution_due"] = grid.solution_due;
        entry["prize_cells"] = grid.prize_cells;
    }
    if (grid.diagram) {
        entry["diagram"] = diagram_json(*grid.diagram);
    }
    return entry;
}

Json file_json(const ManifestFile& file) {
    Json entry{{"name", file.name}, {"part", file.part}};
    if (!file.sha256.empty()) {
        entry["sha256"] = file.sha256;
    }
    if (!file.date.empty()) {
        entry["date"] = file.date;
        entry["publication"] = file.publication;
    }
    return entry;
}

/// An item a line, so that the file can be searched and compared as text.
template <typename Item, typename ToJson>
std::string list_text(const std::string& name, const std::vector<Item>& items, ToJson to_json) {
    Strings lines;
    for (const Item& item : items) {
        lines.push_back("\n" + json_text(to_json(item)));
    }
    return json_text(name) + ":[" + joined(lines, ",") + "\n]";
}

std::string history_text(const Publication& history) {
    Strings lists;
    for (const Table& table : tables_of(history)) {
        lists.push_back(list_text(table.name, table.rows, [&](const Strings& row) {
            Json object = Json::object();
            for (std::size_t i = 0; i < row.size(); ++i) {
                if (!row[i].empty()) {
                    object[table.columns[i]] = row[i];
                }
            }
            return object;
        }));
    }
    return "\"history\":{" + joined(lists, ",") + "}";
}

std::string text_in(const Json& object, const std::string& name) {
    const Json* value = json_find(object, name);
    return value == nullptr ? "" : json_string(*value, name);
}

std::array<double, 4> box_from(const Json& entry, const std::string& name) {
    const Json& list = json_list(json_field(entry, name), name);
    std::array<double, 4> box{};
    if (list.size() != box.size()) {
        throw Error("`" + name + "` should hold four numbers", "build again");
    }
    for (std::size_t i = 0; i < box.size(); ++i) {
        box[i] = json_number(list[i], name);
    }
    if (box[2] <= 0 || box[3] <= 0) {
        throw Error("`" + name + "` has no area", "build again");
    }
    return box;
}

ManifestGrid grid_from(const Json& entry) {
    ManifestGrid grid{.puzzle = text_in(entry, "puzzle"),
                      .label = text_in(entry, "label"),
                      .file = text_in(entry, "file"),
                      .page = json_whole(json_field(entry, "page"), "page", 1, kMostPages),
                      .box_mm = box_from(entry, "box_mm"),
                      .panel_mm = box_from(entry, "panel_mm"),
                      .date = text_in(entry, "date"),
                      .solves = text_in(entry, "solves"),
                      .pupil = text_in(entry, "pupil"),
                      .drawn_symbols = entry.contains("drawn_symbols"),
                      .upside_down = entry.contains("upside_down"),
                      .unsolved = entry.contains("unsolved"),
                      .is_plain_answer = entry.contains("plain_answer"),
                      .restarts_numbers = entry.contains("restarts_numbers"),
                      .solution_due = text_in(entry, "solution_due"),
                      .has_symbol_strip = entry.contains("symbol_strip")};
    if (const Json* cells = json_find(entry, "prize_cells")) {
        for (const Json& cell : json_list(*cells, "prize_cells")) {
            grid.prize_cells.push_back(json_whole(cell, "prize_cells", 0, kLastCell));
        }
    }
    if (const Json* number = json_find(entry, "number")) {
        grid.number = json_whole(*number, "number", 1, std::numeric_limits<int>::max());
    }
    for (const Role role : {Role::Answer, Role::Example, Role::Diagram}) {
        if (text_in(entry, "role") == role_name(role)) {
            grid.role = role;
        }
    }
    if (const Json* symbols = json_find(entry, "symbols")) {
        for (const Json& symbol : json_list(*symbols, "symbols")) {
            grid.symbols.push_back(json_string(symbol, "symbols"));
        }
    }
    if (const Json* page = json_find(entry, "answer_page")) {
        grid.answer_page = json_whole(*page, "answer_page", 1, kMostPages);
    }
    if (const Json* diagram = json_find(entry, "diagram")) {
        grid.diagram = std::make_shared<const Diagram>(diagram_from(*diagram));
    }
    return grid;
}

ManifestFile file_from(const Json& entry) {
    return {text_in(entry, "name"), text_in(entry, "part"), text_in(entry, "sha256"),
            text_in(entry, "date"), text_in(entry, "publication")};
}

template <typename FromJson>
auto list_from(const Json& object, const std::string& name, FromJson from_json) {
    std::vector<decltype(from_json(object))> items;
    for (const Json& item : json_list(json_field(object, name), name)) {
        items.push_back(from_json(item));
    }
    return items;
}

Publication history_from(const Json& history) {
    std::vector<Table> tables = tables_of({});
    for (Table& table : tables) {
        // A manifest of an earlier release has no such table.
        if (table.name == "lessons" && !history.contains(table.name)) {
            continue;
        }
        table.rows = list_from(history, table.name, [&](const Json& object) {
            Strings row;
            for (const std::string& column : table.columns) {
                row.push_back(text_in(object, column));
            }
            return row;
        });
    }
    if (tables.front().rows.empty()) {
        throw Error("`history` names no publication", "build again");
    }
    return publication_from(tables);
}

/// The first release dated a daily's grids but not its files, so each file takes its grids' date.
void date_panels(Manifest& manifest) {
    std::map<std::string, std::string> dates;
    for (const ManifestGrid& grid : manifest.grids) {
        dates[grid.file] = grid.date;
    }
    for (ManifestFile& file : manifest.files) {
        if (file.name != "proof.pdf") {
            file.date = dates[file.name];
        }
    }
}

/// Returns an empty list if the field is missing.
Strings names_in(const Json& document, const std::string& field) {
    const auto name_from = [&](const Json& name) { return json_string(name, field); };
    return document.contains(field) ? list_from(document, field, name_from) : Strings();
}

}  // namespace

std::string manifest_text(const Manifest& manifest) {
    Json head;
    head["format"] = 1;
    head["product"] = manifest.product;
    head["printer"] = manifest.printer;
    if (!manifest.printer_profile.empty()) {
        head["printer_profile"] = manifest.printer_profile;
    }
    head["least_type_pt"] = manifest.least_type_pt;
    head["colour"] = manifest.colour;
    if (manifest.has_optional_bleed) {
        head["optional_bleed"] = true;
    }
    if (manifest.is_hardcover) {
        head["hardcover"] = true;
    }
    head["publication"] = manifest.publication;
    if (!manifest.subfolder.empty()) {
        head["subfolder"] = manifest.subfolder;
    }
    if (!manifest.send_again.empty()) {
        head["send_again"] = manifest.send_again;
    }
    if (!manifest.earlier_send_again.empty()) {
        head["earlier_send_again"] = manifest.earlier_send_again;
    }
    std::string opening = json_text(head);
    opening.pop_back();
    Strings members{opening, list_text("files", manifest.files, file_json),
                    list_text("grids", manifest.grids, grid_json)};
    if (!manifest.earlier_files.empty()) {
        members.push_back(list_text("earlier_files", manifest.earlier_files, file_json));
        members.push_back(list_text("earlier_grids", manifest.earlier_grids, grid_json));
    }
    if (manifest.history) {
        members.push_back(history_text(*manifest.history));
    }
    return joined(members, ",") + "}\n";
}

Manifest read_manifest(const std::filesystem::path& path) {
    return parse_manifest(TextFile(path, Legacy::Refuse).rest(kMostManifestBytes), path.string());
}

bool Manifest::is_to_send_again(const std::string& name) const {
    return std::ranges::count(send_again, name) + std::ranges::count(earlier_send_again, name) > 0;
}

Manifest parse_manifest(std::string_view text, const std::string& file_name) {
    const SourceLocation place{file_name, 1};
    const Json document = parse_json(text, place);
    return at_place(place, [&] {
        if (json_field(document, "format") != 1) {
            throw Error("unknown manifest format", "a newer gridpress may read it");
        }
        Manifest manifest{text_in(document, "product"), text_in(document, "printer"),
                          text_in(document, "printer_profile"),
                          json_number(json_field(document, "least_type_pt"), "least_type_pt")};
        manifest.files = list_from(document, "files", file_from);
        manifest.grids = list_from(document, "grids", grid_from);
        manifest.publication = text_in(document, "publication");
        manifest.subfolder = text_in(document, "subfolder");
        if (document.contains("colour")) {
            manifest.colour = text_in(document, "colour");
        }
        manifest.has_optional_bleed = document.contains("optional_bleed");
        manifest.is_hardcover = document.contains("hardcover");
        manifest.send_again = names_in(document, "send_again");
        manifest.earlier_send_again = names_in(document, "earlier_send_again");
        if (document.contains("earlier_files")) {
            manifest.earlier_files = list_from(document, "earlier_files", file_from);
            manifest.earlier_grids = list_from(document, "earlier_grids", grid_from);
        }
        if (const Json* history = json_find(document, "history")) {
            manifest.history = history_from(*history);
        }
        if (!document.contains("publication")) {
            date_panels(manifest);
        }
        return manifest;
    });
}

}  // namespace gridpress
