#include <fmt/core.h>

#include "formats/fpuzzles.hpp"
#include "formats/lz_string.hpp"
#include "formats/reading.hpp"

namespace gridpress {
namespace {

/// SudokuPad shows this to the player, and has no other way to say what a mark means.
std::string ruleset_of(const Puzzle& puzzle) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kSentences{{
        {"diagonal", " Digits may not repeat along the two marked diagonals."},
        {"killer",
         " The digits in a cage add up to the small number in its corner. Digits may not repeat in "
         "a cage."},
        {"thermo", " Along each thermometer, the digits increase from the bulb to the tip."},
        {"arrow", " The digits along an arrow add up to the digit in its circle."},
        {"sandwich",
         " A number outside the grid is the sum of the digits between the 1 and the {0} in its row "
         "or column."},
        {"skyscraper",
         " Each digit is the height of a building. A number outside the grid counts the buildings "
         "seen from there, and taller ones hide shorter ones behind them."},
    }};
    std::string rules =
        fmt::format("Place the digits 1 to {} once each in every row, column and {}.", puzzle.size,
                    puzzle.regions.empty() ? "box" : "outlined region");
    for (const auto& [kind, sentence] : kSentences) {
        rules += kind == puzzle.kind ? replaced(sentence, "{0}", std::to_string(puzzle.size)) : "";
    }
    return rules;
}

Json cells_json(const Cells& cells, int size) {
    Json names = Json::array();
    for (const Cell cell : cells) {
        names.push_back(Spot{cell / size + 1, cell % size + 1}.name());
    }
    return names;
}

void write_edges(const LineClues& clues, int size, int outside, Json& list) {
    if (list.is_null()) {
        list = Json::array();
    }
    for (const HouseName line : all_lines(size)) {
        if (const Clue clue = clues[line]) {
            const Spot spot = line.type == HouseType::Row ? Spot{line.index + 1, outside}
                                                          : Spot{outside, line.index + 1};
            list.push_back({{"cell", spot.name()}, {"value", std::to_string(*clue)}});
        }
    }
}

}  // namespace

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
    document["ruleset"] = ruleset_of(puzzle);
    for (const auto& [key, kind] : kFpuzzlesRules) {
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
        // The key belongs to an add-on, so f-puzzles itself and SudokuPad draw only this text.
        Json texts = Json::array();
        for (const Json& clue : document["skyscraper"]) {
            texts.push_back({{"cells", Json::array({clue["cell"]})},
                             {"value", clue["value"]},
                             {"fontC", "#000000"},
                             {"size", 0.7},
                             {"fromConstraint", "Skyscraper"}});
        }
        document["text"] = texts;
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
