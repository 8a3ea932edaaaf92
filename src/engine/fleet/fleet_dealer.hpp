#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "model/recipe.hpp"

namespace gridpress {

/// The usual fleet for a size from 6 to 12, laid at random, with all its counts and no reveals.
Fleet random_fleet(int size, Random& random);

/// Takes away reveals until the fleet has the recipe's number and needs its fleet rungs.
/// False if this try missed.
bool thin_reveals(Fleet& fleet, const Recipe& recipe, Random& random, Budget& budget);

}  // namespace gridpress
