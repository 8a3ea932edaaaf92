#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/foreign.hpp"
#include "formats/json.hpp"

namespace gridpress {
namespace {

std::string symbol_text(const Json& value) {
    return value.is_string() ? value.get<std::string>() : json_text(value);
}

char cell_from(const Json& cell, const std::string& charset, const std::string& empty) {
    if (cell.is_object()) {
        const Json* given = json_find(cell, "given");
        if (given == nullptr) {
            given = json_find(cell, "value");
        }
        return given == nullptr ? '.' : cell_from(*given, charset, empty);
    }
    const std::string text = symbol_text(cell);
    if (cell.is_null() || text == empty || text.empty()) {
        return '.';
    }
    if (text.size() == 1 && charset.find(text[0]) < kMaxSize) {
        return digit_symbol(static_cast<Digit>(charset.find(text[0])) + 1);
    }
    const auto number = parse_whole(text);
    if (!number || *number > kMaxSize) {
        throw Error("the cell `" + excerpt(text) + "` is not in the puzzle's charset",
                    "export the file again");
    }
    return digit_symbol(static_cast<Digit>(*number));
}

Puzzle grid_from(const Json& document, const std::string& name) {
    const Json* charset = json_find(document, "charset");
    const Json* empty = json_find(document, "empty");
    const Json& rows = json_list(json_field(document, name), name);
    std::string cells;
    for (const Json& row : rows) {
        if (json_list(row, name).size() != rows.size()) {
            throw Error(
                fmt::format("`{}` has {} rows, and one of {} cells", name, rows.size(), row.size()),
                "a sudoku is square");
        }
        for (const Json& cell : row) {
            cells += cell_from(
                cell, charset != nullptr ? json_string(*charset, "charset") : "123456789ABCDEFG",
                empty != nullptr ? symbol_text(*empty) : "0");
        }
    }
    return classic_from(cells);
}

Json rows_json(const Grid& grid, int size) {
    Json rows = Json::array();
    for (int row = 0; row < size; ++row) {
        Json& cells = rows.emplace_back(Json::array());
        for (int column = 0; column < size; ++column) {
            const Digit digit = grid[row * size + column];
            cells.push_back(digit > 9 ? Json(std::string(1, digit_symbol(digit))) : Json(digit));
        }
    }
    return rows;
}

}  // namespace

Puzzle ipuz_from(const Json& document) {
    const std::string kind = json_text(document["kind"]);
    if (kind.find("ipuz.org/sudoku") == std::string::npos) {
        throw Error("this ipuz file is not a sudoku: its kind is " + excerpt(kind), "leave it out");
    }
    for (const char* rule : {"diagonal", "hyper", "cages", "comparisons", "regions"}) {
        const Json* value = json_find(document, rule);
        if ((value != nullptr && *value != false && !value->empty()) ||
            kind.find(rule) != std::string::npos) {
            throw Error(
                fmt::format("this puzzle has `{}`, a rule that gridpress does not read from ipuz",
                            rule),
                "leave the puzzle out");
        }
    }
    if (const Json* boxes = json_find(document, "boxes"); boxes != nullptr && *boxes == false) {
        throw Error("this puzzle has no `boxes`, a rule that gridpress does not know",
                    "leave the puzzle out");
    }
    for (const Json& named : document["kind"]) {
        if (json_string(named, "kind").find("ipuz.org/sudoku/") != std::string::npos) {
            throw Error(
                "this is a " + json_string(named, "kind") + ", a rule that gridpress does not know",
                "leave the puzzle out");
        }
    }
    Puzzle puzzle = grid_from(document, "puzzle");
    if (json_find(document, "solution") != nullptr) {
        puzzle.solution = grid_from(document, "solution").givens;
        if (puzzle.solution.size() != puzzle.givens.size()) {
            throw Error("`solution` and `puzzle` differ in size", "export the file again");
        }
    }
    return puzzle;
}

std::string ipuz_text(const Puzzle& puzzle) {
    Json document;
    document["version"] = "http://ipuz.org/v2";
    document["kind"] = Json::array({"http://ipuz.org/sudoku#1"});
    if (!puzzle.level.empty()) {
        document["difficulty"] = puzzle.level;
    }
    document["charset"] = std::string("123456789ABCDEFG").substr(0, puzzle.size);
    document["boxes"] = true;
    document["puzzle"] = rows_json(puzzle.givens, puzzle.size);
    if (!puzzle.solution.empty()) {
        document["solution"] = rows_json(puzzle.solution, puzzle.size);
    }
    return json_text(document);
}

}  // namespace gridpress
