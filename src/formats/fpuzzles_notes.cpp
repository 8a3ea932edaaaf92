// The parts of an f-puzzles document that hold no clue of their own, but may tell of a rule: its
// words, its metadata and its shading.
#include <algorithm>
#include <map>

#include "formats/fpuzzles_marks.hpp"
#include "formats/reading.hpp"
#include "formats/remarks.hpp"
#include "model/clue_fields.hpp"

namespace gridpress {
namespace {

void add_note(FpuzzlesNotes& notes, const std::string& name, const Json& value) {
    constexpr std::string_view kSwitches = " antiknight antiking nonconsecutive ";
    if (name == "rules" || name == "ruleset") {
        for (const Json& text : value.is_array() ? value : Json::array({value})) {
            notes.rules += json_plain_text(text) + "\n";
        }
    } else if (name == "solution") {
        notes.solution = value;
    } else if (json_is_on(value) && is_among(kSwitches, name)) {
        if (!is_among(" false no 0 ", lowered(json_plain_text(value)))) {
            notes.switches.push_back(name);
        }
    } else if (json_is_on(value) && name == "norowcol") {
        notes.unknown_rules.push_back(name);
    }
}

std::string colour_of(const Json& cell) {
    const Json* colour = json_find(cell, "c");
    if (colour == nullptr) {
        colour = json_find(cell, "cArray");
    }
    if (colour == nullptr || !json_is_on(*colour)) {
        return "";
    }
    const std::string name = lowered(json_plain_text(*colour));
    return name == "#ffffff" || name == "#fff" || name == "0" ? "" : name;
}

/// Whether cells of one area always have one colour.
bool follows_areas(const Strings& colours, const std::vector<int>& areas) {
    std::map<int, std::string> by_area;
    for (std::size_t cell = 0; cell < areas.size(); ++cell) {
        if (by_area.emplace(areas[cell], colours[cell]).first->second != colours[cell]) {
            return false;
        }
    }
    return !areas.empty();
}

/// The areas that the puzzle's own rule marks out. Cells in none of them are area 0.
std::vector<int> areas_of_rule(const Json& document, const Puzzle& puzzle) {
    const int size = puzzle.size;
    std::vector<int> areas(puzzle.givens.size());
    const Clues cages = clues_named(puzzle.clues, clue_fields::kCages.clue);
    for (std::size_t i = 0; i < cages.size(); ++i) {
        for (const Cell cell : cages[i].cells) {
            areas[cell] = static_cast<int>(i) + 1;
        }
    }
    const Json* diagonals = json_find(document, "diagonal+");
    for (int i = 0; i < size && diagonals != nullptr && json_is_on(*diagonals); ++i) {
        areas[i * size + i] += 1;
        areas[i * size + size - 1 - i] += 2;
    }
    if (fpuzzles_is_on(document, "extraregion")) {
        for (const Cells& window : fpuzzles_windows()) {
            for (const Cell cell : window) {
                areas[cell] += kMaxCells * window.front();
            }
        }
    }
    return areas;
}

}  // namespace

FpuzzlesNotes fpuzzles_notes(const Json& document) {
    FpuzzlesNotes notes;
    for (const char* name : {"ruleset", "solution"}) {
        if (const Json* value = json_find(document, name)) {
            add_note(notes, name, *value);
        }
    }
    if (const Json* metadata = json_find(document, "metadata")) {
        for (const auto& entry : metadata->items()) {
            add_note(notes, lowered(entry.key()), entry.value());
        }
    }
    // SudokuPad keeps metadata in cages too, as "name: value".
    const Json* cages = json_find(document, "cage");
    for (const Json& cage : cages == nullptr ? Json::array() : json_list(*cages, "cage")) {
        const Json* value = json_find(cage, "value");
        const std::string text = value == nullptr ? "" : json_plain_text(*value);
        const std::size_t colon = text.find(": ");
        const Json* cells = json_find(cage, "cells");
        if (colon != std::string::npos) {
            add_note(notes, lowered(text.substr(0, colon)), text.substr(colon + 2));
        } else if (cells != nullptr && !cells->empty()) {
            notes.unknown_rules.emplace_back("cage");
        }
    }
    return notes;
}

void expect_plain_shading(const Json& document, const Puzzle& puzzle, const ReadOptions& options) {
    Strings colours;
    for (const Json& row : document["grid"]) {
        std::transform(row.begin(), row.end(), std::back_inserter(colours), colour_of);
    }
    const Grid regions = puzzle.regions.empty() ? box_regions(puzzle.size) : puzzle.regions;
    if (options.ignore_remarks || follows_areas(colours, {regions.begin(), regions.end()}) ||
        follows_areas(colours, areas_of_rule(document, puzzle))) {
        return;
    }
    const auto shaded = std::find_if(colours.begin(), colours.end(),
                                     [](const std::string& colour) { return !colour.empty(); });
    refuse_remark("this puzzle has shading, from " +
                  cell_name(static_cast<Cell>(shaded - colours.begin()), puzzle.size) +
                  " on, that the rules of " + puzzle.kind + " sudoku do not account for");
}

}  // namespace gridpress
