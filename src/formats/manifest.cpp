#include "formats/manifest.hpp"

#include <cmath>

#include "formats/json.hpp"
#include "input/text_file.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kMostManifestBytes = 256U << 20U;
constexpr int kMostPages = 1'000'000;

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
    if (grid.upside_down) {
        entry["upside_down"] = true;
    }
    if (grid.unsolved) {
        entry["unsolved"] = true;
    }
    if (grid.answer_page > 0) {
        entry["answer_page"] = grid.answer_page;
    }
    return entry;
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
                      .unsolved = entry.contains("unsolved")};
    for (const Role role : {Role::Answer, Role::Example}) {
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
    return grid;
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
    head["files"] = Json::array();
    for (const ManifestFile& file : manifest.files) {
        head["files"].push_back({{"name", file.name}, {"part", file.part}});
    }

    // A grid a line, so that the file can be searched and compared as text.
    std::string text = json_text(head);
    text.pop_back();
    Strings grids;
    for (const ManifestGrid& grid : manifest.grids) {
        grids.push_back(json_text(grid_json(grid)));
    }
    return text + ",\"grids\":[\n" + joined(grids, ",\n") + "\n]}\n";
}

Manifest read_manifest(const std::filesystem::path& path) {
    const Place place{path.string(), 1};
    const Json document =
        parse_json(TextFile(path, Legacy::Refuse).rest(kMostManifestBytes), place);
    return at_place(place, [&] {
        if (json_field(document, "format") != 1) {
            throw Error("unknown manifest format", "a newer gridpress may read it");
        }
        Manifest manifest{text_in(document, "product"), text_in(document, "printer"),
                          text_in(document, "printer_profile"),
                          json_number(json_field(document, "least_type_pt"), "least_type_pt")};
        for (const Json& file : json_list(json_field(document, "files"), "files")) {
            manifest.files.push_back({text_in(file, "name"), text_in(file, "part")});
        }
        for (const Json& grid : json_list(json_field(document, "grids"), "grids")) {
            manifest.grids.push_back(grid_from(grid));
        }
        return manifest;
    });
}

}  // namespace gridpress
