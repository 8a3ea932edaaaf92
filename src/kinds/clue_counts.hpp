#pragma once

#include "kinds/kind.hpp"

/// How a recipe's numbers of clues fall to the rules of its kind.
namespace gridpress {

/// The recipe as one rule sees it: `clues` is its own count and `longest` its own limit. With no
/// count a rule shows its usual number, which is all of them if its clues may be complete.
Recipe recipe_of_rule(const Kind& kind, const Rule& rule, const Recipe& recipe);

/// Throws for counts that name no rule of the kind, or that its rules cannot share or keep.
void validate_clue_counts(const Kind& kind, const Recipe& recipe);

}  // namespace gridpress
