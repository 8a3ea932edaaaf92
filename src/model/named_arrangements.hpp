#pragma once

#include <string_view>
#include <vector>

#include "model/recipe.hpp"

namespace gridpress {

/// Overlapping grids are always of this size, and share whole boxes.
constexpr int kOverlappingSize = 9;
constexpr int kMostGrids = 25;

/// An arrangement of grids that has a name, which is also that of its rule.
struct NamedArrangement {
    std::string_view name;
    Arrangement grids;
    /// A job or a record may put its grids anywhere.
    bool is_free = false;
};

const std::vector<NamedArrangement>& named_arrangements();
/// The arrangement that one of a kind's rules names, or null if it has a single grid.
const NamedArrangement* arrangement_of(std::string_view kind);

/// The grids sorted into reading order. Throws an Error unless they make one puzzle.
Arrangement checked_arrangement(Arrangement grids);
/// Reads "0,0 6,6", with any brackets and separators between the numbers.
Arrangement parse_arrangement(std::string_view text);
/// "0,0 6,6". Ids and catalogues rest on it, so its form may never change.
std::string arrangement_text(const Arrangement& grids);

/// How many cells the grids have, with a shared one counted once.
int cells_in(const Arrangement& grids, int size);

/// Gives a recipe other grids, with as many more or fewer givens as those need.
void move_grids(Recipe& recipe, const Arrangement& grids);

}  // namespace gridpress
