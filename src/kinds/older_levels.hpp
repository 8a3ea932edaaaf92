#pragma once

#include "core/error.hpp"
#include "kinds/kind.hpp"

/// The first release read each clue in full on rung 1, under one technique's name. Users' levels
/// that were written for it must still be met, though clues are now read in small steps.
namespace gridpress {

/// As `puzzle_meeting`, but a special case of the recipe's `technique` will do in its place.
std::optional<Puzzle> puzzle_with_special_case(const Kind& kind, const Recipe& recipe,
                                               Random& random, Budget& budget);

/// As `puzzle_meeting`, but the recipe's rungs need finish the puzzle only if its clues are read in
/// full. Its grade is the true one, and so may be on rung 3.
std::optional<Puzzle> puzzle_read_in_full(const Kind& kind, const Recipe& recipe, Random& random,
                                          Budget& budget);

/// Makes a graded puzzle for a recipe that the usual search has failed to meet, if the recipe may
/// be such a level.
std::optional<Puzzle> puzzle_for_older_level(const Kind& kind, const Recipe& recipe,
                                             Random& random);

/// What to tell the user, if a puzzle that was dealt for the recipe meets it only by a full
/// reading.
std::optional<Error> full_reading_warning(const Recipe& recipe, const Puzzle& puzzle);

}  // namespace gridpress
