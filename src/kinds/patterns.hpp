#pragma once

#include "kinds/kind.hpp"

/// What kinds have to do with a picture that fixes the givens.
namespace gridpress {

/// Throws at once if no puzzle of this kind can have the recipe's pattern.
void validate_pattern(const Kind& kind, const Recipe& recipe);

/// Gives a solved puzzle the recipe's pattern of givens, changing its solution as far as the clues
/// allow. Returns false if this try missed.
bool give_pattern(const Kind& kind, Puzzle& puzzle, const Recipe& recipe, Random& random,
                  Budget& budget);

/// What to tell a user when the search for a puzzle with the pattern has come to nothing.
Error pattern_refusal(const Kind& kind, const Recipe& recipe);

/// The picture that a puzzle's givens make.
Pattern pattern_of_givens(const Puzzle& puzzle);

/// A variation that leaves every given where a given was.
Variation variation_keeping_picture(const Kind& kind, const Puzzle& puzzle, Random& random);

}  // namespace gridpress
