#include "formats/record.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/extent_text.hpp"
#include "formats/overlapping_fields.hpp"
#include "formats/variant_fields.hpp"

namespace gridpress {
namespace {

constexpr int kFormat = 1;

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

void write_pattern_and_word(const Puzzle& puzzle, Json& record) {
    if (!puzzle.pattern.empty()) {
        record["pattern"] = puzzle.pattern;
    }
    if (puzzle.shades_givens) {
        record["shade_givens"] = true;
    }
    if (puzzle.word) {
        record["word"] = puzzle.word->text;
        record["word_cells"] = puzzle.word->cells;
        record["symbols"] = puzzle.word->letters;
    }
}

/// Another program's record may have a `pattern` or a `word` that means something else.
void read_pattern_and_word(const Json& record, Puzzle& puzzle) {
    if (const Json* name = json_find(record, "pattern"); name != nullptr && name->is_string()) {
        puzzle.pattern = json_string(*name, "pattern");
    }
    const Json* shades = json_find(record, "shade_givens");
    puzzle.shades_givens = shades != nullptr && json_is_on(*shades);
    const Json* cells = json_find(record, "word_cells");
    if (cells == nullptr) {
        return;
    }
    HiddenWord word{.text = json_string(json_field(record, "word"), "word")};
    for (const Json& letter : json_list(json_field(record, "symbols"), "symbols")) {
        word.letters.push_back(json_string(letter, "symbols"));
    }
    for (const Json& cell : json_list(*cells, "word_cells")) {
        word.cells.push_back(json_whole(cell, "word_cells", 0, puzzle.size * puzzle.size - 1));
    }
    puzzle.word = std::move(word);
}

Json record_json(const Puzzle& puzzle) {
    Json record;
    record["format"] = kFormat;
    record["id"] = puzzle_id(puzzle);
    record["kind"] = puzzle.kind;
    record["size"] = puzzle.size;
    write_grids(puzzle, record);
    if (!puzzle.level.empty()) {
        record["level"] = puzzle.level;
    }
    if (!puzzle.givens.empty()) {
        record["givens"] = extent_text(puzzle.givens, puzzle);
    }
    if (!puzzle.solution.empty()) {
        record["solution"] = extent_text(puzzle.solution, puzzle);
    }
    write_variant_fields(puzzle, record);
    write_pattern_and_word(puzzle, record);
    if (!puzzle.techniques.empty()) {
        record["only_techniques"] = puzzle.techniques;
    }
    if (puzzle.grade) {
        record["grade"] = grade_json(*puzzle.grade);
    }
    if (!puzzle.family.empty()) {
        record["family"] = puzzle.family;
    }
    return record;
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
    if (step.grid > 0) {
        object["grid"] = step.grid - 1;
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
    if (step.cases > 0) {
        object["cases"] = step.cases;
    }
    if (!step.relies_on.empty()) {
        object["relies_on"] = candidates_json(step.relies_on);
    }
    object["open_moves"] = step.open_moves;
    return object;
}

}  // namespace

Grid parse_grid(std::string_view text, int size, std::string_view name) {
    expect_cell_count(text, size, name);
    Grid grid(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto digit = symbol_digit(text[i]);
        if (!digit || *digit > size) {
            throw Error(
                fmt::format("`{}` has `{}` in {}, which is no digit of size {}", name,
                            characters_of(text)[i], cell_name(static_cast<Cell>(i), size), size),
                fmt::format("use 1 to {}, and `.` for an empty cell", digit_symbol(size)));
        }
        grid[i] = *digit;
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
    Puzzle puzzle{.kind = standard_kind_name(json_string(json_field(record, "kind"), "kind")),
                  .size = json_whole(json_field(record, "size"), "size", 4, kMaxSize)};
    read_grids(record, puzzle);
    if (const Json* givens = json_find(record, "givens")) {
        puzzle.givens = parse_extent(json_string(*givens, "givens"), puzzle, "givens");
    }
    if (const Json* solution = json_find(record, "solution")) {
        puzzle.solution = parse_extent(json_string(*solution, "solution"), puzzle, "solution");
    }
    read_variant_fields(record, puzzle);
    read_pattern_and_word(record, puzzle);
    if (const Json* names = json_find(record, "only_techniques")) {
        for (const Json& name : json_list(*names, "only_techniques")) {
            puzzle.techniques.push_back(json_string(name, "only_techniques"));
        }
        std::ranges::sort(puzzle.techniques);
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

Puzzle parse_record(std::string_view text, const SourceLocation& place) {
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
    for (const auto& [name, value] :
         {std::pair{"label", &notes.label}, {"date", &notes.date}, {"pupil", &notes.pupil}}) {
        if (!value->empty()) {
            record[name] = *value;
        }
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
