#pragma once

#include <array>

#include "formats/json.hpp"

/// What the f-puzzles reader's parts and its writer share.
namespace gridpress {

/// The key that turns on each kind's rule.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kFpuzzlesRules{
    {{"sandwichsum", "sandwich"},
     {"killercage", "killer"},
     {"thermometer", "thermo"},
     {"arrow", "arrow"},
     {"skyscraper", "skyscraper"},
     {"diagonal+", "diagonal"}}};

/// "R1C1" is the top left cell, and "R0C3" is above column 3.
struct Spot {
    int row = 0;
    int column = 0;

    [[nodiscard]] std::string name() const {
        return "R" + std::to_string(row) + "C" + std::to_string(column);
    }
};

bool fpuzzles_is_on(const Json& document, std::string_view key);
/// The list under a key. It is empty if the key is missing or switched off.
Json fpuzzles_list(const Json& document, const std::string& key);
/// Each throws for a name that is no place on or beside the grid. Cells must be on it.
Spot fpuzzles_spot(const Json& value, int size);
Cells fpuzzles_cells(const Json& list, int size);
Json fpuzzles_names(const Cells& cells, int size);
/// The number that was typed into a clue, if one was.
LineNumber fpuzzles_number(const Json& entry);

/// What a document says in words, wherever it keeps them.
// Moving a Json never throws, but the linter cannot tell.
// NOLINTNEXTLINE(bugprone-exception-escape)
struct FpuzzlesNotes {
    std::string rules;
    /// A list of digits, or a string of them.
    Json solution;
    /// The keys of rules that the metadata switches on.
    Strings switches;
    Strings unknown_rules;
};

FpuzzlesNotes fpuzzles_notes(const Json& document);

/// Throws unless the cells' colours only pick out the puzzle's boxes, regions, cages, diagonals
/// or windows.
void expect_plain_shading(const Json& document, const Puzzle& puzzle, const ReadOptions& options);

}  // namespace gridpress
