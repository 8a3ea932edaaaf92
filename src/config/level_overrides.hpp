#pragma once

#include "config/requests.hpp"

/// A job's section and a house level change a level with the same keys, such as `givens`.
namespace gridpress {

/// The size of a level or a request that states none.
constexpr int kPlainSize = 9;

void read_overrides(const Yaml& map, RecipeRequest& request);
void apply_overrides(const RecipeRequest& request, Recipe& recipe);

}  // namespace gridpress
