#pragma once

#include "publish/teaching/diagram_setter.hpp"

namespace gridpress {

/// How much a walkthrough says of the steps between its diagrams.
enum class OtherSteps { Counted, Listed };

/// Draws a puzzle's turning points, each with its reason. `label` is what the manifest calls them.
/// The path may start from a reader's position, whose digits are then the puzzle's givens.
content::Blocks walkthrough_of(const StyledPuzzle& styled, const Path& path,
                               const std::string& label, OtherSteps others, Edition& edition,
                               Size body, Length type_size, Reader reader);

}  // namespace gridpress
