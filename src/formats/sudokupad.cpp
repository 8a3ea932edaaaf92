// SudokuPad's own format, which its `scl` and `ctc` links hold. It says what to draw and not what
// it means, so only givens, regions and cages can be read. They are handed on as f-puzzles JSON.
#include <algorithm>

#include <fmt/core.h>

#include "formats/json.hpp"
#include "formats/lz_string.hpp"
#include "formats/reading.hpp"
#include "formats/word_lists.hpp"

namespace gridpress {
namespace {

std::string long_key(std::string_view key) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kShortKeys{
        {{"ca", "cages"},
         {"ce", "cells"},
         {"cs", "cellSize"},
         {"re", "regions"},
         {"v", "value"},
         {"t", "title"},
         {"a", "arrows"},
         {"l", "lines"},
         {"o", "overlays"},
         {"u", "underlays"},
         {"vd", "videos"},
         {"d", "duration"}}};
    const auto* found = std::find_if(kShortKeys.begin(), kShortKeys.end(),
                                     [&](const auto& entry) { return entry.first == key; });
    return std::string(found == kShortKeys.end() ? key : found->second);
}

/// Takes a string in single quotes off the front of the text, and gives it in double quotes.
std::string take_quoted(std::string_view& text) {
    std::string quoted = "\"";
    std::size_t i = 1;
    for (; i < text.size() && text[i] != '\''; ++i) {
        if (text[i] == '\\' && i + 1 < text.size()) {
            // An apostrophe loses its backslash, and any other escape is JSON's own.
            quoted += text[++i] == '\'' ? "" : "\\";
        }
        quoted += text[i];
    }
    text.remove_prefix(std::min(i + 1, text.size()));
    return quoted + "\"";
}

std::string bare_value(std::string_view word) {
    if (word == "t" || word == "f") {
        return word == "t" ? "true" : "false";
    }
    // A colour is six digits without its #.
    const bool is_number = word.size() != 6 && word.find_first_not_of("-.0123456789") == word.npos;
    const bool is_json = is_number || word == "null" || word == "true" || word == "false";
    return is_json ? std::string(word) : "\"" + std::string(word) + "\"";
}

/// Links hold JSON that is shortened: keys are abbreviated and bare, strings have single quotes,
/// and an empty object in a list is left out.
std::string unzipped(std::string_view text) {
    constexpr std::string_view kPunctuation = "{}[],:'";
    std::string json;
    while (!text.empty()) {
        const char next = text.front();
        if (next == '\'') {
            json += take_quoted(text);
        } else if (kPunctuation.find(next) != std::string_view::npos) {
            const bool is_gap = (next == ',' && (json.ends_with(',') || json.ends_with('['))) ||
                                (next == ']' && json.ends_with(','));
            json.append(is_gap ? "{}" : "").push_back(next);
            text.remove_prefix(1);
        } else {
            const std::string_view word = text.substr(0, text.find_first_of(kPunctuation));
            text.remove_prefix(word.size());
            json += text.starts_with(':') ? "\"" + long_key(word) + "\"" : bare_value(word);
        }
    }
    return json;
}

/// Each cell as [row, column], from 0.
std::vector<std::pair<int, int>> positions_of(const Json& cells, int size) {
    std::vector<std::pair<int, int>> positions;
    for (const Json& cell : json_list(cells, "cells")) {
        if (json_list(cell, "cells").size() != 2) {
            throw Error("a cell should be a row and a column", "export the puzzle again");
        }
        positions.emplace_back(json_whole(cell[0], "row", 0, size - 1),
                               json_whole(cell[1], "column", 0, size - 1));
    }
    return positions;
}

Json grid_with_givens(const Json& rows) {
    Json grid = Json::array();
    for (const Json& row : rows) {
        if (json_list(row, "cells").size() != rows.size()) {
            refuse_rule("a grid that is not square");
        }
        Json& cells = grid.emplace_back(Json::array());
        for (const Json& cell : row) {
            const Json* value = json_find(cell, "value");
            const bool is_given = value != nullptr && !json_plain_text(*value).empty();
            cells.push_back(is_given ? Json{{"value", *value}, {"given", true}} : Json::object());
        }
    }
    return grid;
}

void add_regions(const Json& document, int size, Json& grid) {
    const Json* regions = json_find(document, "regions");
    if (regions == nullptr || std::ssize(json_list(*regions, "regions")) != size) {
        refuse_rule("other regions than one for each digit");
    }
    for (int region = 0; region < size; ++region) {
        for (const auto& [row, column] : positions_of((*regions)[region], size)) {
            grid[row][column]["region"] = region;
        }
    }
}

void add_cages(const Json& cages, int size, Json& converted) {
    for (const Json& cage : json_list(cages, "cages")) {
        const Json* cells = json_find(cage, "cells");
        const Json* value = json_find(cage, "value");
        Json entry{{"cells", Json::array()}, {"value", value == nullptr ? Json() : *value}};
        for (const auto& [row, column] :
             positions_of(cells == nullptr ? Json::array() : *cells, size)) {
            entry["cells"].push_back(fmt::format("R{}C{}", row + 1, column + 1));
        }
        const Json* unique = json_find(cage, "unique");
        if (!entry["cells"].empty() && unique != nullptr && *unique == false) {
            refuse_rule("a cage whose digits may repeat");
        }
        // A cage with no cells holds a title, the rules or the solution.
        converted[entry["cells"].empty() ? "cage" : "killercage"].push_back(entry);
    }
}

}  // namespace

Puzzle sudokupad_from(const Json& document, const ReadOptions& options) {
    const Json& rows = json_list(json_field(document, "cells"), "cells");
    const int size = json_whole(rows.size(), "the size", 4, kMaxSize);
    Json converted{{"size", size}, {"grid", grid_with_givens(rows)}};
    if (options.as_classic) {
        return fpuzzles_from(converted, options);
    }
    add_regions(document, size, converted["grid"]);
    constexpr std::string_view kHarmless =
        " id cellSize cells regions title author videos duration settings source ";
    for (const auto& [key, value] : document.items()) {
        if (key == "cages") {
            add_cages(value, size, converted);
        } else if (key == "metadata" || key == "metaData" || key == "rules" || key == "solution") {
            converted[key == "rules" ? "ruleset" : lowered(key)] = value;
        } else if (json_is_on(value) && !is_among(kHarmless, key)) {
            refuse_rule("`" + excerpt(key) +
                        "`, which SudokuPad draws without saying what it means");
        }
    }
    return fpuzzles_from(converted, options);
}

Puzzle unpack_sudokupad(std::string_view packed, const ReadOptions& options) {
    const std::string text = lz_unpack(packed);
    return sudokupad_from(parse_json(text.starts_with("{\"") ? text : unzipped(text), {}), options);
}

}  // namespace gridpress
