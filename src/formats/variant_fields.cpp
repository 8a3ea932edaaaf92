#include "formats/variant_fields.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "model/recipe.hpp"

namespace gridpress {
namespace {

constexpr int kLargestClue = 999;

Json clues_json(const std::vector<Clue>& clues) {
    Json list = Json::array();
    for (const Clue& clue : clues) {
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
        std::string sea(fleet.revealed.size(), '~');
        for (const Cell cell : *fleet.solution) {
            sea[cell] = '#';
        }
        object["solution"] = sea;
    }
    return object;
}

LineClues line_clues_from(const Json& object, const std::string& name, int size,
                          const char* of_rows = "rows", const char* of_columns = "cols") {
    const auto side = [&](const std::string& key) {
        std::vector<Clue> clues;
        const std::string path = name + "." + key;
        for (const Json& clue : json_list(json_field(object, key), path)) {
            clues.push_back(clue.is_null() ? Clue() : json_whole(clue, path, 0, kLargestClue));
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

std::string sea_text(const Json& value, const std::string& name, int size,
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
        const std::string text = sea_text(*revealed, "fleet.revealed", size, ".~#o<>^v+");
        std::transform(text.begin(), text.end(), fleet.revealed.begin(),
                       [](char symbol) { return static_cast<Reveal>(symbol); });
    }
    if (const Json* solution = json_find(object, "solution")) {
        const std::string text = sea_text(*solution, "fleet.solution", size, "#~");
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

const Json& list_or_empty(const Json& record, const std::string& name) {
    constexpr std::size_t kMostShapes = 256;
    static const Json none = Json::array();
    const Json* list = json_find(record, name);
    if (list != nullptr && list->size() > kMostShapes) {
        throw Error(fmt::format("more than the limit of {} `{}`", kMostShapes, name),
                    "check the record");
    }
    return list == nullptr ? none : json_list(*list, name);
}

void expect_distinct(const Cells& cells, Range<int> count, const std::string& name) {
    if (!count.contains(static_cast<int>(cells.size())) ||
        CellSet::of(cells).size() != std::ssize(cells)) {
        throw Error(fmt::format("each of `{}` needs {} different cells", name, range_text(count)),
                    "correct its cells");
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

Cage checked_cage(int sum, Cells cells, int size) {
    expect_distinct(cells, {1, size}, "cages");
    std::sort(cells.begin(), cells.end());
    return {sum, std::move(cells)};
}

Cells checked_path(Cells cells, int size, const std::string& name) {
    expect_distinct(cells, {2, kMaxSize}, name);
    for (std::size_t i = 1; i < cells.size(); ++i) {
        if (std::abs(cells[i] / size - cells[i - 1] / size) > 1 ||
            std::abs(cells[i] % size - cells[i - 1] % size) > 1) {
            throw Error(fmt::format("one of `{}` jumps from {} to {}", name,
                                    cell_name(cells[i - 1], size), cell_name(cells[i], size)),
                        "list every cell that it passes through");
        }
    }
    return cells;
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
    if (puzzle.sums) {
        record["sums"]["rows"] = clues_json(puzzle.sums->rows);
        record["sums"]["cols"] = clues_json(puzzle.sums->columns);
    }
    if (puzzle.fleet) {
        record["fleet"] = fleet_json(*puzzle.fleet);
    }
    if (!puzzle.regions.empty()) {
        record["regions"] = grid_text(puzzle.regions);
    }
    for (const Cage& cage : puzzle.cages) {
        record["cages"].push_back({{"sum", cage.sum}, {"cells", cage.cells}});
    }
    for (const Cells& thermo : puzzle.thermos) {
        record["thermos"].push_back(thermo);
    }
    for (const Cells& arrow : puzzle.arrows) {
        record["arrows"].push_back(arrow);
    }
    if (const auto& views = puzzle.views) {
        record["views"] = {{"top", clues_json(views->near.columns)},
                           {"bottom", clues_json(views->far.columns)},
                           {"left", clues_json(views->near.rows)},
                           {"right", clues_json(views->far.rows)}};
    }
}

void read_variant_fields(const Json& record, Puzzle& puzzle) {
    const int size = puzzle.size;
    if (const Json* sums = json_find(record, "sums")) {
        puzzle.sums = line_clues_from(*sums, "sums", size);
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
        puzzle.cages.push_back(
            checked_cage(sum, cells_from(json_field(cage, "cells"), "cages.cells", size), size));
    }
    for (const Json& thermo : list_or_empty(record, "thermos")) {
        puzzle.thermos.push_back(
            checked_path(cells_from(thermo, "thermos", size), size, "thermos"));
    }
    for (const Json& arrow : list_or_empty(record, "arrows")) {
        puzzle.arrows.push_back(checked_path(cells_from(arrow, "arrows", size), size, "arrows"));
    }
    if (const Json* views = json_find(record, "views")) {
        puzzle.views = {line_clues_from(*views, "views", size, "left", "top"),
                        line_clues_from(*views, "views", size, "right", "bottom")};
    }
}

}  // namespace gridpress
