#pragma once

#include "formats/fpuzzles.hpp"

/// The rules of f-puzzles whose clues a record keeps in its shared field `clues`, and those that
/// have no clues: dots, letters, signs, lines, diagonal sums, windows and chess moves.
namespace gridpress {

/// Whether `read_fpuzzles_marks` reads this key of a document.
bool is_fpuzzles_mark_key(std::string_view key);
/// Whether a piece of drawn text is a greater-than sign, for which f-puzzles has no key.
bool is_drawn_sign(const Json& text);

/// Adds the clues to the puzzle, and returns the names of their rules. Throws for a form of a rule
/// that gridpress does not have, such as a dot with another ratio.
Strings read_fpuzzles_marks(const Json& document, Puzzle& puzzle);

/// How many of the puzzle's rules `write_fpuzzles_marks` can write in full.
int fpuzzles_mark_rules(const Puzzle& puzzle);
/// Adds the clues to the document, and the sentences that explain them to its `ruleset`.
void write_fpuzzles_marks(const Puzzle& puzzle, Json& document);

/// The cells of the four windows of a 9x9, each in rising order.
std::vector<Cells> fpuzzles_windows();

}  // namespace gridpress
