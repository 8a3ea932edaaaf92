#pragma once

#include "engine/constraint.hpp"
#include "formats/web_data.hpp"
#include "publish/step_writer.hpp"

namespace gridpress {

/// A reader who fills the grid in another order than the path finds clues in states that the path
/// never meets, such as a cage with one cell left. These are the plainest readings of such states.
std::vector<WebStep> shortcuts_of(const Puzzle& puzzle, const SolverRules& rules,
                                  const StepWriter& writer);

}  // namespace gridpress
