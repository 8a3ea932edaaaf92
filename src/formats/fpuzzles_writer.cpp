#include <algorithm>

#include <fmt/core.h>

#include "formats/fpuzzles_marks.hpp"
#include "formats/lz_string.hpp"
#include "formats/reading.hpp"
#include "model/clue_fields.hpp"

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
    for (const auto& [rule, sentence] : kSentences) {
        rules += has_rule(puzzle.kind, rule)
                     ? replaced(sentence, "{0}", std::to_string(puzzle.size))
                     : "";
    }
    return rules;
}

void write_edges(const LineClues& clues, int size, int outside, Json& list) {
    if (list.is_null()) {
        list = Json::array();
    }
    for (const HouseName line : all_lines(size)) {
        if (const LineNumber clue = clues[line]) {
            const Spot spot = line.type == HouseType::Row ? Spot{line.index + 1, outside}
                                                          : Spot{outside, line.index + 1};
            list.push_back({{"cell", spot.name()}, {"value", std::to_string(*clue)}});
        }
    }
}

}  // namespace

Json fpuzzles_names(const Cells& cells, int size) {
    Json names = Json::array();
    for (const Cell cell : cells) {
        names.push_back(Spot{cell / size + 1, cell % size + 1}.name());
    }
    return names;
}

bool fpuzzles_can_hold(const Puzzle& puzzle) {
    // Regions are written with the cells, and every other rule needs a key.
    const auto written = std::ranges::count_if(
        kFpuzzlesRules, [&](const auto& entry) { return has_rule(puzzle.kind, entry.second); });
    return puzzle.is_classic() ||
           written + fpuzzles_mark_rules(puzzle) + (puzzle.regions.empty() ? 0 : 1) ==
               std::ssize(rule_names(puzzle.kind));
}

std::string fpuzzles_link(const Puzzle& puzzle) {
    using namespace clue_fields;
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
    for (const auto& [key, rule] : kFpuzzlesRules) {
        if (has_rule(puzzle.kind, rule) && key.ends_with('+')) {
            document["diagonal+"] = true;
            document["diagonal-"] = true;
        }
    }
    const auto edge = [&](Field field, LineEnd end) {
        return line_clues(puzzle.clues, field.clue, end, size);
    };
    if (puzzle.has_clue(kSums.clue)) {
        write_edges(edge(kSums, LineEnd::Near), size, 0, document["sandwichsum"]);
    }
    if (puzzle.has_clue(kViews.clue)) {
        write_edges(edge(kViews, LineEnd::Near), size, 0, document["skyscraper"]);
        write_edges(edge(kViews, LineEnd::Far), size, size + 1, document["skyscraper"]);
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
    for (const Clue& cage : clues_named(puzzle.clues, kCages.clue)) {
        document["killercage"].push_back({{"cells", fpuzzles_names(cage.cells, size)},
                                          {"value", std::to_string(cage.value.value())}});
    }
    for (const Clue& thermo : clues_named(puzzle.clues, kThermos.clue)) {
        document["thermometer"].push_back(
            {{"lines", Json::array({fpuzzles_names(thermo.cells, size)})}});
    }
    for (const Clue& arrow : clues_named(puzzle.clues, kArrows.clue)) {
        document["arrow"].push_back({{"lines", Json::array({fpuzzles_names(arrow.cells, size)})},
                                     {"cells", fpuzzles_names({arrow.cells.front()}, size)}});
    }
    write_fpuzzles_marks(puzzle, document);
    if (!puzzle.solution.empty()) {
        document["solution"] = puzzle.solution;
    }
    // The packer takes each byte for a character, so signs beyond ASCII are written as escapes.
    const std::string ascii = document.dump(-1, ' ', /*ensure_ascii=*/true);
    return "https://www.f-puzzles.com/?load=" + lz_pack(ascii);
}

}  // namespace gridpress
