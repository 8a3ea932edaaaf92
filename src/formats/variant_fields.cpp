#include "formats/variant_fields.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/strings.hpp"

namespace gridpress {
namespace {

using namespace clue_fields;

constexpr int kLargestClue = 999;

Json clues_json(const std::vector<LineNumber>& clues) {
    Json list = Json::array();
    for (const LineNumber& clue : clues) {
        list.push_back(clue ? Json(*clue) : Json());
    }
    return list;
}

Json fleet_json(const Fleet& fleet) {
    Json object;
    object["lengths"] = fleet.lengths;
    object["rows"] = clues_json(fleet.counts.rows);
    object["cols"] = clues_json(fleet.counts.columns);
    for (const std::vector<Digit>& ship : fleet.digits) {
        object["digits"].push_back(grid_text({ship.begin(), ship.end()}));
    }
    object["revealed"] = reveals_text(fleet.revealed);
    if (fleet.solution) {
        std::string grid(fleet.revealed.size(), '~');
        for (const Cell cell : *fleet.solution) {
            grid[cell] = '#';
        }
        object["solution"] = grid;
    }
    return object;
}

LineClues line_clues_from(const Json& object, const std::string& name, int size,
                          const char* of_rows = "rows", const char* of_columns = "cols") {
    const auto side = [&](const std::string& key) {
        std::vector<LineNumber> clues;
        const std::string path = name + "." + key;
        for (const Json& clue : json_list(json_field(object, key), path)) {
            clues.push_back(clue.is_null() ? LineNumber()
                                           : json_whole(clue, path, 0, kLargestClue));
        }
        if (static_cast<int>(clues.size()) != size) {
            throw Error(fmt::format("`{}.{}` has {} numbers, but size {} needs {}", name, key,
                                    clues.size(), size, size),
                        "write `null` for one that is not shown");
        }
        return clues;
    };
    return {side(of_rows), side(of_columns)};
}

std::string fleet_grid_text(const Json& value, const std::string& name, int size,
                            std::string_view symbols) {
    std::string text = json_string(value, name);
    expect_cell_count(text, size, name);
    if (text.find_first_not_of(symbols) != std::string::npos) {
        throw Error(fmt::format("`{}` holds an unknown symbol", name),
                    fmt::format("use only these: {}", symbols));
    }
    return text;
}

std::vector<std::vector<Digit>> ship_digits_from(const Json& list, const std::vector<int>& lengths,
                                                 int size) {
    std::vector<std::vector<Digit>> ships;
    for (const Json& item : json_list(list, "fleet.digits")) {
        std::vector<Digit>& ship = ships.emplace_back();
        for (const char symbol : json_string(item, "fleet.digits")) {
            ship.push_back(symbol_digit(symbol).value_or(0));
            if (ship.back() < 1 || ship.back() > size) {
                throw Error("`fleet.digits` holds something that is no digit of this grid",
                            "write each ship as its digits, such as \"4172\"");
            }
        }
    }
    std::stable_sort(ships.begin(), ships.end(),
                     [](const auto& one, const auto& other) { return one.size() > other.size(); });
    if (!std::equal(ships.begin(), ships.end(), lengths.begin(), lengths.end(),
                    [](const auto& ship, int length) { return std::ssize(ship) == length; })) {
        throw Error("`fleet.digits` does not list the ships of `fleet.lengths`",
                    "give one text a ship, with a digit for each of its cells");
    }
    return ships;
}

Fleet fleet_from(const Json& object, int size) {
    constexpr std::size_t kMostShips = 40;
    Fleet fleet;
    for (const Json& length : json_list(json_field(object, "lengths"), "fleet.lengths")) {
        fleet.lengths.push_back(json_whole(length, "fleet.lengths", 1, size));
    }
    if (fleet.lengths.empty() || fleet.lengths.size() > kMostShips) {
        throw Error(fmt::format("`fleet.lengths` should list 1 to {} ships", kMostShips),
                    "the usual fleet is [4,3,3,2,2,2,1,1,1,1]");
    }
    std::sort(fleet.lengths.rbegin(), fleet.lengths.rend());
    if (const Json* digits = json_find(object, "digits")) {
        fleet.digits = ship_digits_from(*digits, fleet.lengths, size);
    }
    fleet.counts = line_clues_from(object, "fleet", size);
    fleet.revealed.assign(static_cast<std::size_t>(size) * size, Reveal::Unknown);
    if (const Json* revealed = json_find(object, "revealed")) {
        const std::string text = fleet_grid_text(*revealed, "fleet.revealed", size, ".~#o<>^v+");
        std::transform(text.begin(), text.end(), fleet.revealed.begin(),
                       [](char symbol) { return static_cast<Reveal>(symbol); });
    }
    if (const Json* solution = json_find(object, "solution")) {
        const std::string text = fleet_grid_text(*solution, "fleet.solution", size, "#~");
        CellSet ships;
        for (Cell cell = 0; cell < size * size; ++cell) {
            if (text[cell] == '#') {
                ships.insert(cell);
            }
        }
        fleet.solution = ships;
    }
    return fleet;
}

Cells cells_from(const Json& list, const std::string& name, int size) {
    Cells cells;
    for (const Json& cell : json_list(list, name)) {
        cells.push_back(json_whole(cell, name, 0, size * size - 1));
    }
    return cells;
}

const Json& list_or_empty(const Json& record, const std::string& name, int most = kMaxCells) {
    static const Json none = Json::array();
    const Json* list = json_find(record, name);
    if (list != nullptr && std::ssize(*list) > most) {
        throw Error(fmt::format("more than the limit of {} `{}`", most, name), "check the record");
    }
    return list == nullptr ? none : json_list(*list, name);
}

void write_shared_clues(const Puzzle& puzzle, Json& record) {
    for (const Clue& clue : puzzle.clues) {
        if (key_for(clue.name) != kSharedKey) {
            continue;
        }
        Json entry{{"rule", clue.name}, {"cells", clue.cells}};
        if (clue.value) {
            entry["value"] = *clue.value;
        }
        record["clues"].push_back(entry);
    }
    if (!puzzle.complete.empty()) {
        record["complete"] = puzzle.complete;
    }
}

Clue shared_clue_from(const Json& entry, int size) {
    Clue clue{.name = plain_name(json_string(json_field(entry, "rule"), "clues.rule")),
              .cells = cells_from(json_field(entry, "cells"), "clues.cells", size)};
    if (const std::string_view key = key_for(clue.name); key != kSharedKey) {
        throw Error(fmt::format("`clues` cannot hold the clue `{}`", clue.name),
                    fmt::format("write it in the field `{}`", key));
    }
    if (const Json* value = json_find(entry, "value")) {
        clue.value = json_whole(*value, "clues.value", 0, kLargestClue);
    }
    return clue;
}

/// Other programs use the names `clues` and `complete` for counts and flags of their own. Those
/// are ignored like any unknown field, unless the record has clues in our form.
void read_shared_clues(const Json& record, Puzzle& puzzle) {
    const auto is_list_with = [&](const char* key, const auto& test) {
        const Json* list = json_find(record, key);
        return list != nullptr && list->is_array() && std::any_of(list->begin(), list->end(), test);
    };
    const bool has_clues =
        is_list_with("clues", [](const Json& item) { return item.contains("rule"); });
    if (has_clues) {
        for (const Json& entry : list_or_empty(record, "clues", 4 * kMaxCells)) {
            puzzle.clues.push_back(shared_clue_from(entry, puzzle.size));
        }
    }
    if (has_clues || is_list_with("complete", [](const Json& item) { return item.is_string(); })) {
        std::set<std::string> names;
        for (const Json& name : list_or_empty(record, "complete")) {
            names.insert(plain_name(json_string(name, "complete")));
        }
        puzzle.complete.assign(names.begin(), names.end());
    }
}

}  // namespace

void expect_cell_count(std::string_view text, int size, std::string_view name) {
    const std::size_t cells = character_count(text);
    if (cells != static_cast<std::size_t>(size) * size) {
        throw Error(fmt::format("`{}` has {}, but size {} needs {}", name,
                                counted(static_cast<int>(cells), "cell"), size, size * size),
                    "write one character a cell, with `.` for an empty one");
    }
}

Clue checked_cage(int sum, Cells cells, int size) {
    expect_shape(cells, ClueShape::Area, size, kCages.key);
    std::sort(cells.begin(), cells.end());
    return {std::string(kCages.clue), std::move(cells), sum};
}

Clue checked_path(Field field, Cells cells, int size, std::string_view list) {
    expect_shape(cells, ClueShape::Path, size, list);
    return {.name = std::string(field.clue), .cells = std::move(cells)};
}

Grid checked_regions(const Grid& labels, int size) {
    for (Cell cell = 0; cell < std::ssize(labels); ++cell) {
        if (const auto count = std::count(labels.begin(), labels.end(), labels[cell]);
            count != size) {
            throw Error(fmt::format("the region of {} has {}, and needs {}", cell_name(cell, size),
                                    counted(count, "cell"), size),
                        "correct `regions`");
        }
    }
    return renumbered(labels);
}

void write_variant_fields(const Puzzle& puzzle, Json& record) {
    if (puzzle.has_clue(kSums.clue)) {
        const LineClues sums = line_clues(puzzle.clues, kSums.clue, LineEnd::Near, puzzle.size);
        record["sums"] = {{"rows", clues_json(sums.rows)}, {"cols", clues_json(sums.columns)}};
    }
    if (puzzle.fleet) {
        record["fleet"] = fleet_json(*puzzle.fleet);
    }
    if (!puzzle.regions.empty()) {
        record["regions"] = grid_text(puzzle.regions);
    }
    for (const Clue& cage : clues_named(puzzle.clues, kCages.clue)) {
        record["cages"].push_back({{"sum", cage.value.value()}, {"cells", cage.cells}});
    }
    for (const Field field : {kThermos, kArrows}) {
        for (const Clue& path : clues_named(puzzle.clues, field.clue)) {
            record[std::string(field.key)].push_back(path.cells);
        }
    }
    if (puzzle.has_clue(kViews.clue)) {
        const LineClues near = line_clues(puzzle.clues, kViews.clue, LineEnd::Near, puzzle.size);
        const LineClues far = line_clues(puzzle.clues, kViews.clue, LineEnd::Far, puzzle.size);
        record["views"] = {{"top", clues_json(near.columns)},
                           {"bottom", clues_json(far.columns)},
                           {"left", clues_json(near.rows)},
                           {"right", clues_json(far.rows)}};
    }
    write_shared_clues(puzzle, record);
}

void read_variant_fields(const Json& record, Puzzle& puzzle) {
    const int size = puzzle.size;
    if (const Json* sums = json_find(record, "sums")) {
        add_line_clues(puzzle.clues, kSums.clue, LineEnd::Near,
                       line_clues_from(*sums, "sums", size));
    }
    if (const Json* fleet = json_find(record, "fleet")) {
        puzzle.fleet = fleet_from(*fleet, size);
    }
    if (const Json* regions = json_find(record, "regions")) {
        const std::string labels = json_string(*regions, "regions");
        expect_cell_count(labels, size, "regions");
        if (std::ssize(labels) != size * size) {
            throw Error("`regions` holds an unknown symbol", "use digits or plain letters");
        }
        puzzle.regions = checked_regions({labels.begin(), labels.end()}, size);
    }
    for (const Json& cage : list_or_empty(record, "cages")) {
        const int sum = json_whole(json_field(cage, "sum"), "cages.sum", 1, kLargestClue);
        puzzle.clues.push_back(
            checked_cage(sum, cells_from(json_field(cage, "cells"), "cages.cells", size), size));
    }
    for (const Field field : {kThermos, kArrows}) {
        const std::string key(field.key);
        for (const Json& path : list_or_empty(record, key)) {
            puzzle.clues.push_back(checked_path(field, cells_from(path, key, size), size, key));
        }
    }
    if (const Json* views = json_find(record, "views")) {
        add_line_clues(puzzle.clues, kViews.clue, LineEnd::Near,
                       line_clues_from(*views, "views", size, "left", "top"));
        add_line_clues(puzzle.clues, kViews.clue, LineEnd::Far,
                       line_clues_from(*views, "views", size, "right", "bottom"));
    }
    read_shared_clues(record, puzzle);
    group_by_name(puzzle.clues);
}

}  // namespace gridpress
