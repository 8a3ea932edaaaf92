#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "formats/reading.hpp"
#include "formats/remarks.hpp"
#include "formats/word_lists.hpp"

namespace gridpress {
namespace {

/// Null for a cell that holds no digit.
Json value_in(const Json& cell) {
    if (!cell.is_object()) {
        return cell;
    }
    const Json* given = json_find(cell, "given");
    given = given == nullptr ? json_find(cell, "value") : given;
    return given == nullptr ? Json() : *given;
}

char symbol_from(const std::string& text, const std::string& charset) {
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

std::vector<Json> cells_in(const Json& document, const std::string& name) {
    const Json& rows = json_list(json_field(document, name), name);
    std::vector<Json> cells;
    for (const Json& row : rows) {
        if (json_list(row, name).size() != rows.size()) {
            throw Error(
                fmt::format("`{}` has {} rows, and one of {} cells", name, rows.size(), row.size()),
                "a sudoku is square");
        }
        cells.insert(cells.end(), row.begin(), row.end());
    }
    return cells;
}

Puzzle grid_from(const Json& document, const std::string& name) {
    const Json* own_charset = json_find(document, "charset");
    const Json* own_empty = json_find(document, "empty");
    const std::string charset =
        own_charset != nullptr ? json_string(*own_charset, "charset") : "123456789ABCDEFG";
    const std::string empty = own_empty != nullptr ? json_plain_text(*own_empty) : "0";
    std::vector<Json> values = cells_in(document, name);
    std::transform(values.begin(), values.end(), values.begin(), value_in);

    // With a charset of 0 to F, the text "0" is a digit, and so is the number unless blanks need
    // it.
    const bool empty_is_symbol = empty.size() == 1 && charset.find(empty) != std::string::npos;
    const bool numbers_are_symbols =
        name == "solution" || !std::all_of(values.begin(), values.end(), json_is_on);
    std::string cells;
    for (const Json& value : values) {
        const std::string text = json_plain_text(value);
        const bool is_symbol = empty_is_symbol && (value.is_string() || numbers_are_symbols);
        const bool is_empty = value.is_null() || text.empty() || (text == empty && !is_symbol);
        cells += is_empty ? '.' : symbol_from(text, charset);
    }
    return classic_from(cells);
}

void expect_plain_fields(const Json& document) {
    constexpr std::string_view kPlainFields =
        " version kind copyright publisher publication url uniqueid title intro explanation "
        "annotation author editor date notes difficulty origin block empty styles checksum saved "
        "volatile charset displaycharset dimensions boxes showoperators cageborder puzzle "
        "solution ";
    for (const Json& kind : document["kind"]) {
        const std::string name = json_string(kind, "kind");
        if (!name.substr(0, name.find('#')).ends_with("ipuz.org/sudoku")) {
            refuse_rule("the kind " + excerpt(name.substr(name.rfind('/') + 1)) +
                        ", whose rule gridpress does not read from ipuz");
        }
    }
    for (const auto& [key, value] : document.items()) {
        // A name with a colon is a program's own extension, which the format lets a reader ignore.
        if (json_is_on(value) && key.find(':') == std::string::npos &&
            !is_among(kPlainFields, key)) {
            refuse_rule(fmt::format("`{}`, {} that gridpress does not read from ipuz", excerpt(key),
                                    key == "zones" ? "extra regions" : "a rule"));
        }
    }
    if (const Json* boxes = json_find(document, "boxes"); boxes != nullptr && *boxes == false) {
        refuse_unknown_rule("no `boxes`");
    }
}

/// A cell's style may draw a sign, a bar, a shape or a tint, and any of them may be a clue.
void expect_plain_cells(const Json& document, int size, const ReadOptions& options) {
    const std::vector<Json> cells = cells_in(document, "puzzle");
    const Json* named_styles = json_find(document, "styles");
    for (Cell cell = 0; cell < std::ssize(cells); ++cell) {
        const Json* style = json_find(cells[cell], "style");
        if (style != nullptr && style->is_string() && named_styles != nullptr) {
            style = json_find(*named_styles, json_plain_text(*style));
        }
        if (style == nullptr) {
            continue;
        }
        for (const auto& [key, value] : style->items()) {
            if (!json_is_on(value) || key == "colortext" || key == "named") {
                continue;
            }
            const std::string mark = "`" + excerpt(key) + "` in " + cell_name(cell, size);
            if (key == "lessthan" || key == "greaterthan" || key == "equal") {
                refuse_rule("the sign " + mark + ", a rule that gridpress does not read from ipuz");
            }
            if (!options.ignore_remarks) {
                refuse_remark("this puzzle has the mark " + mark + ", which may be a clue");
            }
        }
    }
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

Puzzle ipuz_from(const Json& document, const ReadOptions& options) {
    const std::string kind = json_text(document["kind"]);
    if (kind.find("ipuz.org/sudoku") == std::string::npos) {
        throw Error("this ipuz file is not a sudoku: its kind is " + excerpt(kind), "leave it out");
    }
    if (options.as_classic) {
        return grid_from(document, "puzzle");
    }
    expect_plain_fields(document);
    Puzzle puzzle = grid_from(document, "puzzle");
    expect_plain_cells(document, puzzle.size, options);
    for (const char* name : {"intro", "notes", "explanation"}) {
        if (const Json* remark = json_find(document, name)) {
            expect_no_rule(json_plain_text(*remark), options);
        }
    }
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
