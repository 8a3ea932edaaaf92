#pragma once

#include "core/budget.hpp"
#include "core/random.hpp"
#include "model/recipe.hpp"

namespace gridpress {

/// A random fleet with all its counts, and ship cells revealed without their shape, that needs
/// the recipe's fleet rungs. Nothing, if this try missed.
std::optional<Fleet> deal_fleet(const std::vector<int>& lengths, const Recipe& recipe,
                                Random& random, Budget& budget);

}  // namespace gridpress
