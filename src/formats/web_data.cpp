#include "formats/web_data.hpp"

#include "formats/json.hpp"

namespace gridpress {
namespace {

std::string script_text(const Json& value) {
    return replaced(json_text(value), "<", "\\u003c");
}

Json hint_json(const Step& step, const std::string& sentence) {
    std::vector<std::pair<Cell, Digit>> placed;
    placed.reserve(step.placed.size());
    for (const Candidate one : step.placed) {
        placed.emplace_back(one.cell, one.digit);
    }
    std::map<Cell, unsigned> struck;
    for (const Candidate one : step.struck) {
        struck[one.cell] |= 1U << one.digit;
    }
    return {{"text", sentence},    {"aboutShips", step.technique.fleet_rung != FleetRung::None},
            {"cells", step.cells}, {"placed", placed},
            {"struck", struck},    {"ships", step.ships},
            {"water", step.water}};
}

}  // namespace

std::string web_puzzle_json(const WebPuzzle& web) {
    const Puzzle& puzzle = *web.puzzle;
    Json data{{"id", puzzle_id(puzzle)},
              {"page", web.page},
              {"level", puzzle.level},
              {"size", puzzle.size},
              {"givens", puzzle.givens},
              {"solution", puzzle.solution},
              {"symbols", web.symbols},
              {"houses", web.houses},
              {"extraPeers", web.extra_peers},
              {"about", web.about},
              {"revealed", puzzle.fleet ? reveals_text(puzzle.fleet->revealed) : ""},
              {"showsMistakes", web.shows_mistakes},
              {"words", web.words},
              {"ships", Json::array()},
              {"steps", Json::array()}};
    for (const Cells& ship : web.ships) {
        data["ships"].push_back({{"cells", ship}, {"listed", !puzzle.fleet->digits.empty()}});
    }
    for (std::size_t i = 0; i < web.path.steps.size(); ++i) {
        data["steps"].push_back(hint_json(web.path.steps[i], web.sentences.at(i)));
    }
    return script_text(data);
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
