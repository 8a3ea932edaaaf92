#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/foreign.hpp"
#include "formats/json.hpp"
#include "formats/lz_string.hpp"
#include "formats/variant_fields.hpp"

namespace gridpress {
namespace {

/// The key that turns on each kind's rule.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kRules{
    {{"sandwichsum", "sandwich"},
     {"killercage", "killer"},
     {"thermometer", "thermo"},
     {"arrow", "arrow"},
     {"skyscraper", "skyscraper"},
     {"diagonal+", "diagonal"}}};

bool is_on(const Json& document, std::string_view key) {
    const Json* value = json_find(document, std::string(key));
    return value != nullptr && !value->empty() && *value != false;
}

[[noreturn]] void refuse(const std::string& what) {
    throw Error("this puzzle has " + what + ", a rule that gridpress does not know",
                "leave the puzzle out");
}

void refuse_unknown_rules(const Json& document) {
    Strings known{"size",
                  "grid",
                  "title",
                  "author",
                  "ruleset",
                  "solution",
                  "diagonal-",
                  "disabledlogic",
                  "truecandidatesoptions",
                  "highlightConflicts"};
    for (const auto& rule : kRules) {
        known.emplace_back(rule.first);
    }
    if (is_on(document, "diagonal+") != is_on(document, "diagonal-")) {
        refuse("one `diagonal` without the other");
    }
    Strings unknown;
    for (const auto& entry : document.items()) {
        if (is_on(document, entry.key()) &&
            std::find(known.begin(), known.end(), entry.key()) == known.end()) {
            unknown.push_back("`" + excerpt(entry.key()) + "`");
        }
    }
    if (!unknown.empty()) {
        throw Error(fmt::format("this puzzle has {}, {} that gridpress does not know",
                                joined(unknown, ", "), unknown.size() == 1 ? "a rule" : "rules"),
                    "leave the puzzle out");
    }
}

void read_cells(const Json& document, Puzzle& puzzle) {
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
            if (cell.contains("region")) {
                regions[givens.size()] = json_whole(cell["region"], "region", 0, size - 1) + 1;
            }
            if (json_find(cell, "givenPencilMarks") != nullptr) {
                refuse("`givenPencilMarks`");
            }
            const Json* given = json_find(cell, "given");
            givens.push_back(given != nullptr && *given == true
                                 ? json_whole(json_field(cell, "value"), "value", 1, size)
                                 : 0);
        }
    }
    if (givens.size() != boxes.size()) {
        throw Error(fmt::format("`grid` is not {} by {} cells", size, size),
                    "export the puzzle again");
    }
    if (renumbered(regions) != boxes) {
        puzzle.regions = checked_regions(regions, size);
    }
}

/// "R1C1" is the top left cell, and "R0C3" is above column 3.
struct Spot {
    int row = 0;
    int column = 0;

    [[nodiscard]] std::string name() const { return fmt::format("R{}C{}", row, column); }
};

Spot spot_from(const Json& value, int size) {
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

Cells cells_from(const Json& list, int size) {
    Cells cells;
    for (const Json& name : json_list(list, "cells")) {
        const auto [row, column] = spot_from(name, size);
        if (std::min(row, column) < 1 || std::max(row, column) > size) {
            throw Error("`" + Spot{row, column}.name() + "` is outside the grid",
                        "export the puzzle again");
        }
        cells.push_back((row - 1) * size + column - 1);
    }
    return cells;
}

Json cells_json(const Cells& cells, int size) {
    Json names = Json::array();
    for (const Cell cell : cells) {
        names.push_back(Spot{cell / size + 1, cell % size + 1}.name());
    }
    return names;
}

Clue value_of(const Json& entry) {
    const Json* value = json_find(entry, "value");
    if (value == nullptr || (value->is_string() && json_string(*value, "value").empty())) {
        return std::nullopt;
    }
    const auto typed =
        value->is_string() ? parse_whole(json_string(*value, "value")) : std::nullopt;
    return json_whole(typed ? Json(*typed) : *value, "value", 0, 999);
}

/// Numbers outside the grid. `far` takes those at the right and the bottom.
void read_edges(const Json& list, int size, LineClues& near, LineClues& far) {
    for (const Json& entry : json_list(list, "clues")) {
        const Spot spot = spot_from(json_field(entry, "cell"), size);
        const bool of_row = spot.row >= 1 && spot.row <= size;
        if (of_row == (spot.column >= 1 && spot.column <= size)) {
            throw Error("the clue at `" + spot.name() + "` is not beside a row or a column",
                        "export the puzzle again");
        }
        const HouseName line = of_row ? HouseName{HouseType::Row, spot.row - 1}
                                      : HouseName{HouseType::Column, spot.column - 1};
        Clue& clue = (std::min(spot.row, spot.column) == 0 ? near : far)[line];
        const Clue value = value_of(entry);
        if (clue && value && clue != value) {
            throw Error("the line at `" + spot.name() + "` has two different clues", "keep one");
        }
        clue = value ? value : clue;
    }
}

void write_edges(const LineClues& clues, int size, int outside, Json& list) {
    for (const HouseName line : all_lines(size)) {
        if (const Clue clue = clues[line]) {
            const Spot spot = line.type == HouseType::Row ? Spot{line.index + 1, outside}
                                                          : Spot{outside, line.index + 1};
            list.push_back({{"cell", spot.name()}, {"value", std::to_string(*clue)}});
        }
    }
}

void read_shapes(const Json& document, Puzzle& puzzle) {
    const int size = puzzle.size;
    const auto entries = [&](const char* key) {
        return is_on(document, key) ? json_list(document[key], key) : Json::array();
    };
    for (const Json& cage : entries("killercage")) {
        if (value_of(cage).value_or(0) == 0) {
            refuse("a `killercage` with no sum");
        }
        puzzle.cages.push_back(
            checked_cage(*value_of(cage), cells_from(json_field(cage, "cells"), size), size));
    }
    for (const Json& thermo : entries("thermometer")) {
        for (const Json& line : json_list(json_field(thermo, "lines"), "lines")) {
            puzzle.thermos.push_back(checked_path(cells_from(line, size), size, "thermometer"));
        }
    }
    for (const Json& arrow : entries("arrow")) {
        const Cells circle = cells_from(json_field(arrow, "cells"), size);
        for (const Json& line : json_list(json_field(arrow, "lines"), "lines")) {
            puzzle.arrows.push_back(checked_path(cells_from(line, size), size, "arrow"));
            if (circle != Cells{puzzle.arrows.back().front()}) {
                refuse("an `arrow` with a sum of several digits");
            }
        }
    }
}

}  // namespace

Puzzle fpuzzles_from(const Json& document) {
    Puzzle puzzle{.size = json_whole(json_field(document, "size"), "size", 4, kMaxSize)};
    refuse_unknown_rules(document);
    read_cells(document, puzzle);
    Strings kinds(puzzle.regions.empty() ? 0 : 1, "jigsaw");
    for (const auto& [key, kind] : kRules) {
        if (is_on(document, key)) {
            kinds.emplace_back(kind);
        }
    }
    if (kinds.size() > 1) {
        throw Error("this puzzle is " + joined(kinds, " and ") +
                        " at once, and gridpress takes one rule at a time",
                    "leave the puzzle out");
    }
    puzzle.kind = kinds.empty() ? "classic" : kinds.front();
    const LineClues none = LineClues::hidden(puzzle.size);
    if (is_on(document, "sandwichsum")) {
        LineClues& sums = puzzle.sums.emplace(none);
        read_edges(document["sandwichsum"], puzzle.size, sums, sums);
    }
    if (is_on(document, "skyscraper")) {
        Views& views = puzzle.views.emplace(Views{none, none});
        read_edges(document["skyscraper"], puzzle.size, views.near, views.far);
    }
    read_shapes(document, puzzle);
    // Setters save half-filled solutions too; only a whole one says anything.
    const Json* solution = json_find(document, "solution");
    const auto is_digit = [](const Json& cell) { return cell.is_number_integer() && cell > 0; };
    if (solution != nullptr && solution->size() == puzzle.givens.size() &&
        std::all_of(solution->begin(), solution->end(), is_digit)) {
        for (const Json& digit : *solution) {
            puzzle.solution.push_back(json_whole(digit, "solution", 1, puzzle.size));
        }
    }
    return puzzle;
}

std::optional<Puzzle> parse_fpuzzles_link(std::string_view line) {
    // Every packed JSON object starts so.
    constexpr std::string_view kPackedStart = "N4I";
    std::size_t start =
        line.starts_with(kPackedStart) && line.size() > 40 ? 0 : std::string_view::npos;
    for (const std::string_view mark : {"load=", "/fpuzzles", "=fpuzzles"}) {
        const std::size_t at = line.find(mark);
        if (at != std::string_view::npos &&
            line.substr(at + mark.size()).starts_with(kPackedStart)) {
            start = at + mark.size();
        }
    }
    if (start == std::string_view::npos) {
        if (line.find("f-puzzles.com/?id=") == std::string_view::npos) {
            return std::nullopt;
        }
        throw Error("this short f-puzzles link does not hold the puzzle",
                    "open it, then export the long link with ?load=");
    }
    std::string packed(line.substr(start));
    for (const char* plus : {"%2B", "%2b", "%20", " "}) {
        packed = replaced(packed, plus, "+");
    }
    for (const char* slash : {"%2F", "%2f"}) {
        packed = replaced(packed, slash, "/");
    }
    return fpuzzles_from(parse_json(lz_unpack(packed), {}));
}

std::string fpuzzles_link(const Puzzle& puzzle) {
    Json document;
    document["size"] = puzzle.size;
    for (Cell cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
        const int digit = puzzle.givens[cell];
        Json entry = digit == 0 ? Json::object() : Json{{"value", digit}, {"given", true}};
        if (!puzzle.regions.empty()) {
            entry["region"] = puzzle.regions[cell] - 1;
        }
        document["grid"][cell / puzzle.size].push_back(entry);
    }
    const int size = puzzle.size;
    for (const auto& [key, kind] : kRules) {
        if (kind == puzzle.kind && key.ends_with('+')) {
            document["diagonal+"] = true;
            document["diagonal-"] = true;
        }
    }
    if (puzzle.sums) {
        write_edges(*puzzle.sums, size, 0, document["sandwichsum"]);
    }
    if (puzzle.views) {
        write_edges(puzzle.views->near, size, 0, document["skyscraper"]);
        write_edges(puzzle.views->far, size, size + 1, document["skyscraper"]);
    }
    for (const Cage& cage : puzzle.cages) {
        document["killercage"].push_back(
            {{"cells", cells_json(cage.cells, size)}, {"value", std::to_string(cage.sum)}});
    }
    for (const Cells& thermo : puzzle.thermos) {
        document["thermometer"].push_back({{"lines", Json::array({cells_json(thermo, size)})}});
    }
    for (const Cells& arrow : puzzle.arrows) {
        document["arrow"].push_back({{"lines", Json::array({cells_json(arrow, size)})},
                                     {"cells", cells_json({arrow.front()}, size)}});
    }
    if (!puzzle.solution.empty()) {
        document["solution"] = puzzle.solution;
    }
    return "https://www.f-puzzles.com/?load=" + lz_pack(json_text(document));
}

}  // namespace gridpress
