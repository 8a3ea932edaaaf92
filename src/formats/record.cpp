#include "formats/record.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/json.hpp"

namespace gridpress {
namespace {

constexpr int kFormat = 1;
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

Json grade_json(const Grade& grade) {
    Json object;
    object["rating"] = grade.rating;
    object["effort"] = grade.effort;
    object["hardest"] = grade.hardest;
    object["steps"] = grade.steps;
    object["rung"] = static_cast<int>(grade.needs.digits);
    if (grade.needs.fleet != FleetRung::None) {
        object["fleet_rung"] = fleet_rung_name(grade.needs.fleet);
    }
    return object;
}

Json record_json(const Puzzle& puzzle) {
    Json record;
    record["format"] = kFormat;
    record["id"] = puzzle_id(puzzle);
    record["kind"] = puzzle.kind;
    record["size"] = puzzle.size;
    if (!puzzle.level.empty()) {
        record["level"] = puzzle.level;
    }
    if (!puzzle.givens.empty()) {
        record["givens"] = grid_text(puzzle.givens);
    }
    if (!puzzle.solution.empty()) {
        record["solution"] = grid_text(puzzle.solution);
    }
    if (puzzle.sums) {
        record["sums"]["rows"] = clues_json(puzzle.sums->rows);
        record["sums"]["cols"] = clues_json(puzzle.sums->columns);
    }
    if (puzzle.fleet) {
        record["fleet"] = fleet_json(*puzzle.fleet);
    }
    if (puzzle.grade) {
        record["grade"] = grade_json(*puzzle.grade);
    }
    if (!puzzle.family.empty()) {
        record["family"] = puzzle.family;
    }
    return record;
}

void expect_cell_count(std::string_view text, int size, std::string_view name) {
    const std::size_t cells = characters_of(text).size();
    if (cells != static_cast<std::size_t>(size) * size) {
        throw Error(fmt::format("`{}` has {}, but size {} needs {}", name,
                                counted(static_cast<int>(cells), "cell"), size, size * size),
                    "write one character a cell, with `.` for an empty one");
    }
}

LineClues line_clues_from(const Json& object, const std::string& name, int size) {
    const auto side = [&](const std::string& key) {
        std::vector<Clue> clues;
        for (const Json& clue : json_list(json_field(object, key), name + "." + key)) {
            clues.push_back(clue.is_null() ? Clue()
                                           : json_whole(clue, name + "." + key, 0, kLargestClue));
        }
        if (static_cast<int>(clues.size()) != size) {
            throw Error(fmt::format("`{}.{}` has {} numbers, but size {} needs {}", name, key,
                                    clues.size(), size, size),
                        "write `null` for one that is not shown");
        }
        return clues;
    };
    return {side("rows"), side("cols")};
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

/// A grade is ours to work out, so one that is not whole is dropped, not refused.
std::optional<Grade> grade_from(const Json& object) {
    for (const char* key : {"rating", "effort", "hardest", "steps", "rung"}) {
        if (json_find(object, key) == nullptr) {
            return std::nullopt;
        }
    }
    Grade grade{json_number(object["rating"], "grade.rating"),
                json_number(object["effort"], "grade.effort"),
                json_string(object["hardest"], "grade.hardest")};
    for (const auto& step : object["steps"].items()) {
        grade.steps[step.key()] = json_whole(step.value(), "grade.steps", 0, 100'000);
    }
    grade.needs.digits = static_cast<Rung>(
        json_whole(object["rung"], "grade.rung", 0, static_cast<int>(Rung::Beyond)));
    if (const Json* name = json_find(object, "fleet_rung")) {
        for (const FleetRung rung :
             {FleetRung::Counts, FleetRung::Lines, FleetRung::Fleet, FleetRung::Beyond}) {
            if (json_string(*name, "grade.fleet_rung") == fleet_rung_name(rung)) {
                grade.needs.fleet = rung;
            }
        }
    }
    return grade;
}

Json candidates_json(const std::vector<Candidate>& candidates) {
    Json list = Json::array();
    for (const Candidate candidate : candidates) {
        list.push_back({{"cell", candidate.cell}, {"digit", candidate.digit}});
    }
    return list;
}

Json step_json(const Step& step, const std::string& sentence) {
    Json object;
    object["technique"] = step.technique.name;
    if (step.technique.fleet_rung == FleetRung::None) {
        object["rung"] = static_cast<int>(step.technique.rung);
    } else {
        object["fleet_rung"] = fleet_rung_name(step.technique.fleet_rung);
    }
    object["text"] = sentence;
    object["cells"] = step.cells;
    object["digits"] = Json::array();
    for (const Digit digit : step.digits) {
        object["digits"].push_back(digit);
    }
    if (!step.chain.empty()) {
        object["chain"] = candidates_json(step.chain);
    }
    object["placed"] = candidates_json(step.placed);
    object["struck"] = candidates_json(step.struck);
    if (!step.ships.empty()) {
        object["ships"] = step.ships;
    }
    if (!step.water.empty()) {
        object["water"] = step.water;
    }
    object["open_moves"] = step.open_moves;
    return object;
}

}  // namespace

Grid parse_grid(std::string_view text, int size, std::string_view name) {
    expect_cell_count(text, size, name);
    Grid grid;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto digit = symbol_digit(text[i]);
        if (!digit || *digit > size) {
            throw Error(
                fmt::format("`{}` has `{}` in {}, which is no digit of size {}", name,
                            characters_of(text)[i], cell_name(static_cast<Cell>(i), size), size),
                fmt::format("use 1 to {}, and `.` for an empty cell", digit_symbol(size)));
        }
        grid.push_back(*digit);
    }
    return grid;
}

Puzzle record_from(const Json& record) {
    if (!record.is_object()) {
        throw Error("a record should be a JSON object", "write one {...} a line");
    }
    if (const Json* format = json_find(record, "format"); format != nullptr && *format != kFormat) {
        throw Error("unknown record format " + excerpt(json_text(*format)),
                    "this release reads format 1; a newer gridpress may read it");
    }
    Puzzle puzzle{.kind = plain_name(json_string(json_field(record, "kind"), "kind")),
                  .size = json_whole(json_field(record, "size"), "size", 4, kMaxSize)};
    // These fields are rules. To pass over one would be to check another puzzle.
    for (const char* rule : {"regions", "cages", "thermos", "arrows", "views"}) {
        if (json_find(record, rule) != nullptr) {
            throw Error(fmt::format("this {} puzzle has `{}`, a rule that gridpress does not know",
                                    excerpt(puzzle.kind), rule),
                        "leave the puzzle out");
        }
    }
    if (const Json* givens = json_find(record, "givens")) {
        puzzle.givens = parse_grid(json_string(*givens, "givens"), puzzle.size, "givens");
    }
    if (const Json* solution = json_find(record, "solution")) {
        puzzle.solution = parse_grid(json_string(*solution, "solution"), puzzle.size, "solution");
    }
    if (const Json* sums = json_find(record, "sums")) {
        puzzle.sums = line_clues_from(*sums, "sums", puzzle.size);
    }
    if (const Json* fleet = json_find(record, "fleet")) {
        puzzle.fleet = fleet_from(*fleet, puzzle.size);
    }
    if (const Json* level = json_find(record, "level")) {
        puzzle.level = json_string(*level, "level");
    }
    if (const Json* family = json_find(record, "family")) {
        puzzle.family = json_string(*family, "family");
    }
    if (const Json* grade = json_find(record, "grade")) {
        puzzle.grade = grade_from(*grade);
    }
    return puzzle;
}

Puzzle parse_record(std::string_view text, const Place& place) {
    return at_place(place, [&] { return record_from(parse_json(text, place)); });
}

std::string record_text(const Puzzle& puzzle, const RecordNotes& notes) {
    Json record = record_json(puzzle);
    if (notes.status) {
        record["status"] = status_name(*notes.status);
    }
    if (notes.solutions > 1) {
        record["solutions"] = notes.solutions;
    }
    if (!notes.fault.empty()) {
        record["fault"] = notes.fault;
    }
    if (!notes.repeats.empty()) {
        record["repeats"] = notes.repeats;
    }
    if (notes.example) {
        record["example"] = true;
    }
    return json_text(record);
}

std::string explanation_text(const Puzzle& puzzle, const Path& path,
                             const std::vector<std::string>& sentences) {
    Json record = record_json(puzzle);
    record["finished"] = !path.needs.beyond();
    Json steps = Json::array();
    for (std::size_t i = 0; i < path.steps.size(); ++i) {
        steps.push_back(step_json(path.steps[i], sentences.at(i)));
    }
    record["steps"] = std::move(steps);
    return json_text(record);
}

}  // namespace gridpress
