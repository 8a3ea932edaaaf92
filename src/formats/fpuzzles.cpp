#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/foreign.hpp"
#include "formats/json.hpp"
#include "formats/lz_string.hpp"

namespace gridpress {
namespace {

void refuse_unknown_rules(const Json& document) {
    const Strings harmless{"size",
                           "grid",
                           "title",
                           "author",
                           "ruleset",
                           "solution",
                           "sandwichsum",
                           "disabledlogic",
                           "truecandidatesoptions",
                           "highlightConflicts"};
    Strings unknown;
    for (const auto& entry : document.items()) {
        const bool is_off = entry.value().empty() || entry.value() == false;
        if (!is_off && std::find(harmless.begin(), harmless.end(), entry.key()) == harmless.end()) {
            unknown.push_back("`" + excerpt(entry.key()) + "`");
        }
    }
    if (!unknown.empty()) {
        throw Error(fmt::format("this puzzle has {}, {} that gridpress does not know",
                                joined(unknown, ", "), unknown.size() == 1 ? "a rule" : "rules"),
                    "leave the puzzle out");
    }
}

Grid givens_from(const Json& document, int size) {
    const Grid boxes = box_regions(size);
    const Json& rows = json_list(json_field(document, "grid"), "grid");
    Grid givens;
    for (const Json& row : rows) {
        if (static_cast<int>(rows.size()) != size || json_list(row, "grid").size() != rows.size()) {
            break;
        }
        for (const Json& cell : row) {
            if (cell.contains("region") && cell["region"] != boxes[givens.size()] - 1) {
                throw Error(
                    "this puzzle has its own `region`s (jigsaw), a rule that gridpress does not "
                    "know",
                    "leave the puzzle out");
            }
            if (json_find(cell, "givenPencilMarks") != nullptr) {
                throw Error(
                    "this puzzle has `givenPencilMarks`, a rule that gridpress does not know",
                    "leave the puzzle out");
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
    return givens;
}

/// A sum stands in a cell outside the grid: "R0C3" is above column 3.
HouseName line_beside(const std::string& name, int size) {
    const Strings parts = split(lowered(name), 'c');
    const bool well_formed = parts.size() == 2 && parts[0].starts_with('r');
    const auto row = parse_whole(well_formed ? parts[0].substr(1) : "");
    const auto column = parse_whole(parts.back());
    const auto inside = [&](std::uint64_t index) {
        return index >= 1 && index <= static_cast<std::uint64_t>(size);
    };
    if (!row || !column || inside(*row) == inside(*column)) {
        throw Error("the sandwich sum at `" + excerpt(name) + "` is not beside a row or a column",
                    "export the puzzle again");
    }
    return inside(*row) ? HouseName{HouseType::Row, static_cast<int>(*row) - 1}
                        : HouseName{HouseType::Column, static_cast<int>(*column) - 1};
}

LineClues sums_from(const Json& list, int size) {
    LineClues sums = LineClues::hidden(size);
    for (const Json& entry : json_list(list, "sandwichsum")) {
        const std::string cell = json_string(json_field(entry, "cell"), "cell");
        const Json* value = json_find(entry, "value");
        if (value == nullptr || (value->is_string() && json_string(*value, "value").empty())) {
            continue;
        }
        const auto typed =
            value->is_string() ? parse_whole(json_string(*value, "value")) : std::nullopt;
        const int sum = json_whole(typed ? Json(*typed) : *value, "value", 0, 999);
        Clue& clue = sums[line_beside(cell, size)];
        if (clue.value_or(sum) != sum) {
            throw Error("the line at `" + excerpt(cell) + "` has two different sums", "keep one");
        }
        clue = sum;
    }
    return sums;
}

}  // namespace

Puzzle fpuzzles_from(const Json& document) {
    Puzzle puzzle{.kind = "classic",
                  .size = json_whole(json_field(document, "size"), "size", 1, kMaxSize)};
    refuse_unknown_rules(document);
    puzzle.givens = givens_from(document, puzzle.size);
    if (const Json* sums = json_find(document, "sandwichsum"); sums != nullptr && !sums->empty()) {
        puzzle.kind = "sandwich";
        puzzle.sums = sums_from(*sums, puzzle.size);
    }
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
        document["grid"][cell / puzzle.size].push_back(
            digit == 0 ? Json::object() : Json{{"value", digit}, {"given", true}});
    }
    for (const HouseName line : all_lines(puzzle.size)) {
        const Clue sum = puzzle.sums ? (*puzzle.sums)[line] : std::nullopt;
        if (!sum) {
            continue;
        }
        const std::string cell = line.type == HouseType::Row ? fmt::format("R{}C0", line.index + 1)
                                                             : fmt::format("R0C{}", line.index + 1);
        document["sandwichsum"].push_back({{"cell", cell}, {"value", std::to_string(*sum)}});
    }
    if (!puzzle.solution.empty()) {
        document["solution"] = puzzle.solution;
    }
    return "https://www.f-puzzles.com/?load=" + lz_pack(json_text(document));
}

}  // namespace gridpress
