#pragma once

#include <map>

#include "core/strings.hpp"
#include "model/puzzle.hpp"
#include "model/step.hpp"

namespace gridpress {

/// What the player in a browser reads (templates/web/types.js).

struct WebEntry {
    std::string id;
    std::string page;
    std::string level;
    std::string level_name;
    int marks = 0;
    std::string date;
};

struct WebPuzzle {
    const Puzzle* puzzle = nullptr;
    std::string page;
    Strings symbols;
    std::vector<Cells> houses;
    /// For each cell, the cells outside its houses that must differ from it. Most kinds have none.
    std::vector<Cells> extra_peers;
    Strings about;
    /// In the order of the fleet list, each in the order of its listed digits.
    std::vector<Cells> ships;
    Path path;
    Strings sentences;
    bool shows_mistakes = true;
    std::map<std::string, std::string> words;
};

/// Each is JSON that can stand inside a script element, whatever its texts hold.
std::string web_puzzle_json(const WebPuzzle& web);
std::string web_edition_json(const std::vector<WebEntry>& entries);

}  // namespace gridpress
