#pragma once

#include "kinds/rule.hpp"

namespace gridpress {

/// Takes cages away from a fully caged puzzle until `count` are left. A cage stays or goes with its
/// symmetric partner, and those that lie on other rules' marks go first. Returns false if there
/// are too few.
bool keep_some_cages(Puzzle& puzzle, Range<int> count, const ClueRequest& request, Random& random);

}  // namespace gridpress
