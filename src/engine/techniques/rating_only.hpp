#pragma once

#include "engine/techniques/techniques.hpp"

/// Techniques that the Explainer's scale counts but that are on no rung of ours. They decide
/// ratings only, never a level.
namespace gridpress::techniques {

/// Fills hidden singles until none is left, always of the easiest sort there is. Returns the
/// highest rating that it needed.
double fill_and_rate_hidden_singles(Board& board);

/// Two strong links whose ends may be groups of cells: empty rectangles and their kin.
Found grouped_strong_links(const Board& board);

/// A two-candidate cell and three cells of a house that have four candidates between them.
Found wxyz_wing(const Board& board);

/// Four cells in two rows, columns and boxes may not come down to the same two digits.
Found unique_rectangle(const Board& board);

/// Where all open cells but one have two candidates, that one holds the digit that breaks the tie.
Found last_extra_candidate(const Board& board);

}  // namespace gridpress::techniques
