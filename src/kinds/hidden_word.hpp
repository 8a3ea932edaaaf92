#pragma once

#include "kinds/kind.hpp"

/// A hidden word lies along a row, or along the diagonal from the top left corner. The puzzle is
/// dealt in digits, which are then renamed so that the line spells the word.
namespace gridpress {

/// Throws if the recipe's word cannot be hidden in puzzles of this kind.
void validate_word(const Kind& kind, const Recipe& recipe);
/// Throws if a record's word is not whole, or if its solution spells something else.
void validate_word(const Kind& kind, const Puzzle& puzzle);

/// Chooses the line for the recipe's word.
Cells cells_for_word(const Recipe& recipe, Random& random);
/// A row's digits differ in any solution, but a diagonal's must be made to.
inline bool is_diagonal(const Cells& line) {
    return line[1] != line[0] + 1;
}
/// Those of the word's cells that must be empty, so that the givens do not give it away.
CellSet unshown_letters(const Cells& cells, const Recipe& recipe, Random& random);

/// Renames the digits so that the cells, whose digits must all differ, spell the word.
Puzzle with_word(const Kind& kind, const Puzzle& puzzle, const Strings& word, const Cells& cells);
/// Hides the word of `original` in a variation of it, in a line that shows no more of the word.
/// Nothing, if the variation has no such line.
std::optional<Puzzle> with_word_of(const Puzzle& original, const Kind& kind,
                                   const Puzzle& variation, Random& random);

}  // namespace gridpress
