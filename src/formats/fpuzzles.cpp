#include "formats/fpuzzles.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/fpuzzles_marks.hpp"
#include "formats/lz_string.hpp"
#include "formats/reading.hpp"
#include "formats/record.hpp"
#include "formats/remarks.hpp"
#include "formats/variant_fields.hpp"
#include "formats/word_lists.hpp"

namespace gridpress {
namespace {

void expect_known_keys(const Json& document, Strings unknown) {
    constexpr std::string_view kKnown =
        " size grid title author ruleset solution metadata cage text diagonal- disabledlogic "
        "truecandidatesoptions highlightConflicts ";
    if (fpuzzles_is_on(document, "diagonal+") != fpuzzles_is_on(document, "diagonal-")) {
        refuse_unknown_rule("one `diagonal` without the other");
    }
    for (const auto& entry : document.items()) {
        const auto is_this = [&](const auto& rule) { return rule.first == entry.key(); };
        if (json_is_on(entry.value()) && !is_fpuzzles_mark_key(entry.key()) &&
            std::none_of(kFpuzzlesRules.begin(), kFpuzzlesRules.end(), is_this) &&
            !is_among(kKnown, entry.key())) {
            unknown.push_back(excerpt(entry.key()));
        }
    }
    if (!unknown.empty()) {
        refuse_rule(fmt::format("`{}`, {} that gridpress does not know", joined(unknown, "`, `"),
                                unknown.size() == 1 ? "a rule" : "rules"));
    }
}

/// f-puzzles keeps a typed number as text.
int typed_number(const Json& value, int least, int most) {
    const auto typed = parse_whole(json_plain_text(value));
    return json_whole(typed ? Json(*typed) : value, "value", least, most);
}

void read_cells(const Json& document, Puzzle& puzzle, bool as_classic) {
    const int size = puzzle.size;
    const Grid boxes =
        box_shape(size) ? box_regions(size) : Grid(static_cast<std::size_t>(size) * size);
    Grid regions = boxes;
    const Json& rows = json_list(json_field(document, "grid"), "grid");
    Grid& givens = puzzle.givens;
    for (const Json& row : rows) {
        if (static_cast<int>(rows.size()) != size || json_list(row, "grid").size() != rows.size()) {
            break;
        }
        for (const Json& cell : row) {
            if (!cell.is_object()) {
                throw Error("each cell of `grid` should be an object", "export the puzzle again");
            }
            if (!as_classic && cell.contains("region")) {
                if (cell["region"].is_null()) {
                    refuse_unknown_rule("a cell that is in no region");
                }
                regions[givens.size()] = json_whole(cell["region"], "region", 0, size - 1) + 1;
            }
            if (!as_classic && fpuzzles_is_on(cell, "givenPencilMarks")) {
                refuse_unknown_rule("`givenPencilMarks`");
            }
            const Json* given = json_find(cell, "given");
            givens.push_back(given != nullptr && *given == true
                                 ? typed_number(json_field(cell, "value"), 1, size)
                                 : 0);
        }
    }
    if (givens.size() != boxes.size()) {
        throw Error(fmt::format("`grid` is not {} by {} cells", size, size),
                    "export the puzzle again");
    }
    if (as_classic) {
        required_box_shape(size);
    } else if (renumbered(regions) != boxes) {
        puzzle.regions = checked_regions(regions, size);
    }
}

/// Numbers outside the grid. `far` takes those at the right and the bottom.
void read_edges(const Json& list, int size, LineClues& near, LineClues& far) {
    for (const Json& entry : json_list(list, "clues")) {
        const Spot spot = fpuzzles_spot(json_field(entry, "cell"), size);
        const bool of_row = spot.row >= 1 && spot.row <= size;
        if (of_row == (spot.column >= 1 && spot.column <= size)) {
            throw Error("the clue at `" + spot.name() + "` is not beside a row or a column",
                        "export the puzzle again");
        }
        const HouseName line = of_row ? HouseName{HouseType::Row, spot.row - 1}
                                      : HouseName{HouseType::Column, spot.column - 1};
        LineNumber& clue = (std::min(spot.row, spot.column) == 0 ? near : far)[line];
        const LineNumber value = fpuzzles_number(entry);
        if (clue && value && clue != value) {
            throw Error("the line at `" + spot.name() + "` has two different clues", "keep one");
        }
        clue = value ? value : clue;
    }
}

void read_shapes(const Json& document, Puzzle& puzzle) {
    const int size = puzzle.size;
    for (const Json& cage : fpuzzles_list(document, "killercage")) {
        if (fpuzzles_number(cage).value_or(0) == 0) {
            refuse_unknown_rule("a `killercage` with no sum");
        }
        puzzle.clues.push_back(checked_cage(*fpuzzles_number(cage),
                                            fpuzzles_cells(json_field(cage, "cells"), size), size));
    }
    for (const Json& thermo : fpuzzles_list(document, "thermometer")) {
        for (const Json& line : json_list(json_field(thermo, "lines"), "lines")) {
            puzzle.clues.push_back(checked_path(clue_fields::kThermos, fpuzzles_cells(line, size),
                                                size, "thermometer"));
        }
    }
    for (const Json& arrow : fpuzzles_list(document, "arrow")) {
        const Cells circle = fpuzzles_cells(json_field(arrow, "cells"), size);
        for (const Json& line : json_list(json_field(arrow, "lines"), "lines")) {
            puzzle.clues.push_back(
                checked_path(clue_fields::kArrows, fpuzzles_cells(line, size), size, "arrow"));
            if (circle != Cells{puzzle.clues.back().cells.front()}) {
                refuse_unknown_rule("an `arrow` with a sum of several digits");
            }
        }
    }
}

/// The key of the rule that a piece of drawn text is a clue of. Tools that add a rule to f-puzzles
/// name it in `fromConstraint`, and otherwise only the words can tell.
std::string rule_of_text(const Json& text, const std::string& words) {
    const Json* source = json_find(text, "fromConstraint");
    const std::string name = lowered(source != nullptr ? json_plain_text(*source) : words);
    const bool is_skyscraper = name.find("skyscraper") != std::string::npos;
    const bool is_sandwich = name.find("sandwich") != std::string::npos;
    const Json* cells = json_find(text, "cells");
    if (is_skyscraper == is_sandwich || cells == nullptr ||
        json_list(*cells, "cells").size() != 1 || !parse_whole(json_plain_text(text["value"]))) {
        refuse_rule("`text` drawn on it, which no rule that gridpress knows accounts for");
    }
    return is_skyscraper ? "skyscraper" : "sandwichsum";
}

/// The document with each number that is drawn as text among the clues of its rule.
Json with_text_as_clues(Json document, const std::string& words) {
    const Json texts = fpuzzles_list(document, "text");
    for (const Json& text : texts) {
        if (!fpuzzles_is_on(text, "value") || is_drawn_sign(text)) {
            continue;
        }
        const std::string key = rule_of_text(text, words);
        Json clues = fpuzzles_list(document, key);
        if (clues.size() > 8 * static_cast<std::size_t>(kMaxSize)) {
            throw Error("there are more numbers than the grid has edges",
                        "export the puzzle again");
        }
        clues.push_back({{"cell", text["cells"][0]}, {"value", text["value"]}});
        document[key] = clues;
    }
    return document;
}

void read_rules(const Json& document, Puzzle& puzzle) {
    Strings kinds(puzzle.regions.empty() ? 0 : 1, "jigsaw");
    for (const auto& [key, kind] : kFpuzzlesRules) {
        if (fpuzzles_is_on(document, key)) {
            kinds.emplace_back(kind);
        }
    }
    std::ranges::move(read_fpuzzles_marks(document, puzzle), std::back_inserter(kinds));
    puzzle.kind = kind_with(kinds);
    const LineClues none = LineClues::hidden(puzzle.size);
    if (fpuzzles_is_on(document, "sandwichsum")) {
        LineClues sums = none;
        read_edges(document["sandwichsum"], puzzle.size, sums, sums);
        add_line_clues(puzzle.clues, clue_fields::kSums.clue, LineEnd::Near, sums);
    }
    if (fpuzzles_is_on(document, "skyscraper")) {
        LineClues near = none;
        LineClues far = none;
        read_edges(document["skyscraper"], puzzle.size, near, far);
        add_line_clues(puzzle.clues, clue_fields::kViews.clue, LineEnd::Near, near);
        add_line_clues(puzzle.clues, clue_fields::kViews.clue, LineEnd::Far, far);
    }
    read_shapes(document, puzzle);
    group_by_name(puzzle.clues);
}

/// Setters save half-filled solutions too, and only a whole one says anything.
Grid whole_solution(const Json& solution, const Puzzle& puzzle) {
    const std::string text = json_plain_text(solution);
    const std::string cells = listed_cells(text).value_or(text);
    if (cells.size() != puzzle.givens.size() ||
        !std::all_of(cells.begin(), cells.end(),
                     [](char symbol) { return symbol_digit(symbol).value_or(0) > 0; })) {
        return {};
    }
    return parse_grid(cells, puzzle.size, "solution");
}

}  // namespace

bool fpuzzles_is_on(const Json& document, std::string_view key) {
    const Json* value = json_find(document, std::string(key));
    return value != nullptr && json_is_on(*value);
}

Json fpuzzles_list(const Json& document, const std::string& key) {
    return fpuzzles_is_on(document, key) ? json_list(document[key], key) : Json::array();
}

Spot fpuzzles_spot(const Json& value, int size) {
    const std::string name = json_string(value, "cell");
    const Strings parts = split(lowered(name), 'c');
    const bool well_formed = parts.size() == 2 && parts[0].starts_with('r');
    const auto row = parse_whole(well_formed ? parts[0].substr(1) : "");
    const auto column = parse_whole(parts.back());
    if (!row || !column || std::max(*row, *column) > static_cast<std::uint64_t>(size) + 1) {
        throw Error("there is no cell `" + excerpt(name) + "`", "export the puzzle again");
    }
    return {static_cast<int>(*row), static_cast<int>(*column)};
}

Cells fpuzzles_cells(const Json& list, int size) {
    Cells cells;
    for (const Json& name : json_list(list, "cells")) {
        const auto [row, column] = fpuzzles_spot(name, size);
        if (std::min(row, column) < 1 || std::max(row, column) > size) {
            throw Error("`" + Spot{row, column}.name() + "` is outside the grid",
                        "export the puzzle again");
        }
        cells.push_back((row - 1) * size + column - 1);
    }
    return cells;
}

LineNumber fpuzzles_number(const Json& entry) {
    const Json* value = json_find(entry, "value");
    if (value == nullptr || (value->is_string() && json_string(*value, "value").empty())) {
        return std::nullopt;
    }
    return typed_number(*value, 0, 999);
}

Puzzle fpuzzles_from(const Json& document, const ReadOptions& options) {
    Puzzle puzzle{.kind = std::string(kClassic),
                  .size = json_whole(json_field(document, "size"), "size", 4, kMaxSize)};
    read_cells(document, puzzle, options.as_classic);
    if (options.as_classic) {
        return puzzle;
    }
    const FpuzzlesNotes notes = fpuzzles_notes(document);
    expect_known_keys(document, notes.unknown_rules);
    Json with_all_rules = with_text_as_clues(document, notes.rules);
    for (const std::string& key : notes.switches) {
        with_all_rules[key] = true;
    }
    read_rules(with_all_rules, puzzle);
    expect_known_rules(notes.rules, puzzle, options);
    expect_plain_shading(document, puzzle, options);
    puzzle.solution = whole_solution(notes.solution, puzzle);
    return puzzle;
}

Puzzle unpack_fpuzzles(std::string_view packed, const ReadOptions& options) {
    return fpuzzles_from(parse_json(lz_unpack(packed), {}), options);
}

}  // namespace gridpress
