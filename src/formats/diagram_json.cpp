#include "formats/diagram_json.hpp"

#include <algorithm>
#include <array>

namespace gridpress {
namespace {

constexpr std::array kLayerNames{"digits", "ships", "both"};

constexpr std::array<std::pair<const char*, Cells Diagram::*>, 7> kCellFields{
    {{"ships", &Diagram::ships},
     {"water", &Diagram::water},
     {"shaded", &Diagram::shaded},
     {"pattern", &Diagram::pattern},
     {"ringed_digits", &Diagram::ringed_digits},
     {"new_ships", &Diagram::new_ships},
     {"new_water", &Diagram::new_water}}};

constexpr std::array<std::pair<const char*, std::vector<Candidate> Diagram::*>, 4> kCandidateFields{
    {{"ringed_notes", &Diagram::ringed_notes},
     {"placed", &Diagram::placed},
     {"struck", &Diagram::struck},
     {"crossed", &Diagram::crossed}}};

/// Returns the items of a list that may be missing.
Json optional_list(const Json& object, const std::string& name) {
    const Json* list = json_find(object, name);
    return list == nullptr ? Json::array() : json_list(*list, name);
}

const Json& list_of_length(const Json& value, std::size_t length, const std::string& name) {
    if (json_list(value, name).size() != length) {
        throw Error("an item of a diagram's `" + name + "` has the wrong length", "build again");
    }
    return value;
}

Cell diagram_cell(const Json& value, const std::string& name) {
    return json_whole(value, name, 0, kMaxCells - 1);
}

Candidate candidate_at(const Json& list, std::size_t index, const std::string& name) {
    return {diagram_cell(list[index], name), json_whole(list[index + 1], name, 0, kMaxSize)};
}

Grid digits_in(const Json& value, const std::string& name) {
    Grid digits;
    for (const char symbol : json_string(value, name)) {
        const std::optional<Digit> digit = symbol_digit(symbol);
        if (!digit) {
            throw Error("a diagram's `" + name + "` holds something that is no digit",
                        "build again");
        }
        digits.push_back(static_cast<std::uint8_t>(*digit));
    }
    return digits;
}

void read_lines_and_notes(const Json& object, Diagram& diagram) {
    for (const Json& item : optional_list(object, "notes")) {
        PencilMarks marks{diagram_cell(list_of_length(item, 2, "notes")[0], "notes")};
        for (const Digit digit : digits_in(item[1], "notes")) {
            marks.digits |= DigitSet::of(digit) - DigitSet::of(0);
        }
        diagram.notes.push_back(marks);
    }
    for (const bool is_strong : {true, false}) {
        const std::string name = is_strong ? "strong_links" : "weak_links";
        for (const Json& item : optional_list(object, name)) {
            const Json& ends = list_of_length(item, 4, name);
            diagram.links.push_back(
                {candidate_at(ends, 0, name), candidate_at(ends, 2, name), is_strong});
        }
    }
    for (const Json& item : optional_list(object, "rays")) {
        const Json& ends = list_of_length(item, 2, "rays");
        diagram.rays.emplace_back(diagram_cell(ends[0], "rays"), diagram_cell(ends[1], "rays"));
    }
}

}  // namespace

Json diagram_json(const Diagram& diagram) {
    Json object;
    object["layers"] = kLayerNames.at(static_cast<std::size_t>(diagram.layers));
    if (diagram.grid > 0) {
        object["grid"] = diagram.grid;
    }
    if (!diagram.has_clues) {
        object["without_clues"] = true;
    }
    if (diagram.has_plain_labels) {
        object["plain_labels"] = true;
    }
    if (const Diagram usual;
        diagram.row_letter != usual.row_letter || diagram.column_letter != usual.column_letter) {
        object["label_letters"] = Json::array({diagram.row_letter, diagram.column_letter});
    }
    object["digits"] = grid_text(diagram.digits);
    for (const PencilMarks& marks : diagram.notes) {
        std::string digits;
        for (const Digit digit : marks.digits) {
            digits += digit_symbol(digit);
        }
        object["notes"].push_back(Json::array({marks.cell, digits}));
    }
    for (const auto& [name, field] : kCellFields) {
        if (!(diagram.*field).empty()) {
            object[name] = diagram.*field;
        }
    }
    for (const auto& [name, field] : kCandidateFields) {
        for (const Candidate candidate : diagram.*field) {
            object[name].push_back(Json::array({candidate.cell, candidate.digit}));
        }
    }
    for (const auto& [from, to, is_strong] : diagram.links) {
        object[is_strong ? "strong_links" : "weak_links"].push_back(
            Json::array({from.cell, from.digit, to.cell, to.digit}));
    }
    for (const auto& [from, to] : diagram.rays) {
        object["rays"].push_back(Json::array({from, to}));
    }
    return object;
}

Diagram diagram_from(const Json& object) {
    const std::string layers = json_string(json_field(object, "layers"), "layers");
    const auto named = std::ranges::find(kLayerNames, layers);
    if (named == kLayerNames.end()) {
        throw Error("a diagram's `layers` are unknown", "a newer gridpress may read them");
    }
    Diagram diagram{.layers = static_cast<Diagram::Layers>(named - kLayerNames.begin()),
                    .has_clues = !object.contains("without_clues"),
                    .has_plain_labels = object.contains("plain_labels"),
                    .digits = digits_in(json_field(object, "digits"), "digits")};
    if (const Json* found = json_find(object, "label_letters")) {
        const Json& letters = list_of_length(*found, 2, "label_letters");
        diagram.row_letter = json_string(letters[0], "label_letters");
        diagram.column_letter = json_string(letters[1], "label_letters");
    }
    if (const Json* grid = json_find(object, "grid")) {
        diagram.grid = json_whole(*grid, "grid", 1, kMaxCells);
    }
    for (const auto& [name, field] : kCellFields) {
        for (const Json& item : optional_list(object, name)) {
            (diagram.*field).push_back(diagram_cell(item, name));
        }
    }
    for (const auto& [name, field] : kCandidateFields) {
        for (const Json& item : optional_list(object, name)) {
            (diagram.*field).push_back(candidate_at(list_of_length(item, 2, name), 0, name));
        }
    }
    read_lines_and_notes(object, diagram);
    return diagram;
}

}  // namespace gridpress
