#pragma once

#include <map>

#include "core/strings.hpp"
#include "model/puzzle.hpp"
#include "model/step.hpp"

namespace gridpress {

/// What the player in a browser reads (templates/web/types.js). Cells count across the extent.

struct WebEntry {
    std::string id;
    std::string page;
    std::string level;
    std::string level_name;
    int marks = 0;
    std::string date;
};

struct WebHouse {
    HouseName id;
    /// What a sentence calls it.
    std::string name;
    Cells cells;
};

struct WebStep {
    Step step;
    /// Without the conclusion, which the player words from what the reader still lacks. It is
    /// empty for a single, which the player finds by itself.
    std::string reason;
    /// Its reason holds only of empty cells, unlike that of a clue.
    bool is_pattern = false;
    /// For a step that is not on the path: the cells that its reason takes to be filled, and empty.
    Cells filled;
    Cells empty;
};

struct WebPuzzle {
    const Puzzle* puzzle = nullptr;
    std::string page;
    /// Empty where it is not shown.
    std::string level;
    Strings symbols;
    /// For each of several grids, what a sentence about it starts with.
    Strings grid_openings;
    std::vector<WebHouse> houses;
    /// For each cell, the cells outside its houses that must differ from it. Most kinds have none.
    std::vector<Cells> extra_peers;
    Strings about;
    /// In the order of the fleet list, each in the order of its listed digits.
    std::vector<Cells> ships;
    std::vector<WebStep> steps;
    std::vector<WebStep> shortcuts;
    bool pencil_marks = false;
    bool shows_mistakes = true;
    std::map<std::string, std::string> words;
};

/// Each is JSON that can stand inside a script element, whatever its texts hold.
std::string web_puzzle_json(const WebPuzzle& web);
std::string web_edition_json(const std::vector<WebEntry>& entries);

}  // namespace gridpress
