#pragma once

#include "kinds/rule.hpp"

/// Which rules can stand in one puzzle. It goes by their traits, and knows none by name.
namespace gridpress {

/// Throws, with the reason, if two of the rules contradict each other or could not be told apart
/// in print.
void expect_joinable(const std::vector<const Rule*>& rules);

/// Whether the rule gives shaded cells a meaning.
bool shades_cells(const Rule& rule);

}  // namespace gridpress
