#include "formats/web_data.hpp"

#include <algorithm>

#include "formats/json.hpp"

namespace gridpress {
namespace {

std::string script_text(const Json& value) {
    return replaced(json_text(value), "<", "\\u003c");
}

/// Each cell with its digits as bits.
std::map<Cell, unsigned> bits_by_cell(const std::vector<Candidate>& candidates) {
    std::map<Cell, unsigned> bits;
    for (const Candidate one : candidates) {
        bits[one.cell] |= 1U << one.digit;
    }
    return bits;
}

std::vector<std::ptrdiff_t> houses_named_by(const Step& step, const std::vector<WebHouse>& all) {
    std::vector<std::ptrdiff_t> positions;
    for (const HouseName name : step.houses) {
        const HouseName in_grid{name.type, name.index, step.grid};
        if (const auto house = std::ranges::find(all, in_grid, &WebHouse::id); house != all.end()) {
            positions.push_back(house - all.begin());
        }
    }
    return positions;
}

/// A page holds hundreds of steps, so whatever is empty, false or zero is left out.
Json step_json(const WebStep& web_step, const std::vector<WebHouse>& houses) {
    const Step& step = web_step.step;
    Json placed = Json::array();
    for (const Candidate one : step.placed) {
        placed.push_back({one.cell, one.digit});
    }
    if (web_step.reason.empty()) {
        return {{"placed", placed}};
    }
    const Json whole{{"reason", web_step.reason},
                     {"rating", step.technique.rating},
                     {"grid", std::max(0, step.grid - 1)},
                     {"aboutShips", step.technique.fleet_rung != FleetRung::None},
                     {"isPattern", web_step.is_pattern},
                     {"filled", web_step.filled},
                     {"empty", web_step.empty},
                     {"cells", step.cells},
                     {"houses", houses_named_by(step, houses)},
                     {"reliesOn", bits_by_cell(step.relies_on)},
                     {"placed", placed},
                     {"struck", bits_by_cell(step.struck)},
                     {"ships", step.ships},
                     {"water", step.water}};
    Json kept = Json::object();
    for (const auto& [key, value] : whole.items()) {
        if (!value.empty() && value != Json(false) && value != Json(0)) {
            kept[key] = value;
        }
    }
    return kept;
}

Json steps_json(const std::vector<WebStep>& steps, const std::vector<WebHouse>& houses) {
    Json list = Json::array();
    for (const WebStep& step : steps) {
        list.push_back(step_json(step, houses));
    }
    return list;
}

Json grids_json(const WebPuzzle& web) {
    const Arrangement& grids = web.puzzle->grids;
    Json list = Json::array();
    for (std::size_t i = 0; i < std::max<std::size_t>(1, grids.size()); ++i) {
        const GridCorner corner = grids.empty() ? GridCorner() : grids[i];
        list.push_back({{"top", corner.row},
                        {"left", corner.column},
                        {"opening", grids.empty() ? std::string() : web.grid_openings.at(i)}});
    }
    return list;
}

Json houses_json(const std::vector<WebHouse>& houses) {
    Json list = Json::array();
    for (const WebHouse& house : houses) {
        list.push_back({{"grid", std::max(0, house.id.grid - 1)},
                        {"name", house.name},
                        {"cells", house.cells},
                        {"isBox", house.id.is_box()}});
    }
    return list;
}

Json counts_json(const std::optional<Fleet>& fleet, const std::vector<WebHouse>& houses) {
    Json list = Json::array();
    for (const WebHouse& house : houses) {
        const bool is_line = house.id.type == HouseType::Row || house.id.type == HouseType::Column;
        if (const LineNumber count = fleet && is_line ? fleet->counts[house.id] : LineNumber()) {
            list.push_back({{"name", house.name}, {"cells", house.cells}, {"ships", *count}});
        }
    }
    return list;
}

}  // namespace

std::string web_puzzle_json(const WebPuzzle& web) {
    const Puzzle& puzzle = *web.puzzle;
    Json ships = Json::array();
    for (const Cells& ship : web.ships) {
        ships.push_back(
            {{"cells", ship}, {"listed", puzzle.fleet && !puzzle.fleet->digits.empty()}});
    }
    return script_text({{"id", puzzle_id(puzzle)},
                        {"page", web.page},
                        {"level", web.level},
                        {"size", puzzle.size},
                        {"rows", puzzle.extent().rows},
                        {"columns", puzzle.extent().columns},
                        {"grids", grids_json(web)},
                        {"givens", puzzle.givens},
                        {"solution", puzzle.solution},
                        {"symbols", web.symbols},
                        {"houses", houses_json(web.houses)},
                        {"extraPeers", web.extra_peers},
                        {"about", web.about},
                        {"word", puzzle.word ? puzzle.word->cells : Cells()},
                        {"revealed", puzzle.fleet ? reveals_text(puzzle.fleet->revealed) : ""},
                        {"ships", ships},
                        {"counts", counts_json(puzzle.fleet, web.houses)},
                        {"steps", steps_json(web.steps, web.houses)},
                        {"shortcuts", steps_json(web.shortcuts, web.houses)},
                        {"pencilMarks", web.pencil_marks},
                        {"showsMistakes", web.shows_mistakes},
                        {"words", web.words}});
}

std::string web_edition_json(const std::vector<WebEntry>& entries) {
    Json list = Json::array();
    for (const WebEntry& entry : entries) {
        list.push_back({{"id", entry.id},
                        {"page", entry.page},
                        {"level", entry.level},
                        {"levelName", entry.level_name},
                        {"marks", entry.marks},
                        {"date", entry.date}});
    }
    return script_text(list);
}

}  // namespace gridpress
