#pragma once

#include "publish/teaching/diagram_setter.hpp"

namespace gridpress {

/// How much a walkthrough says of the steps between its diagrams.
enum class OtherSteps { Counted, Listed };

/// Draws a puzzle's turning points, each with its reason. `label` is what the manifest calls them.
/// The path starts from `position`, which is the givens and any digits that a reader has written.
content::Blocks walkthrough_of(const StyledPuzzle& styled, const Grid& position, const Path& path,
                               const std::string& label, OtherSteps others,
                               const DiagramSetter& setter);

}  // namespace gridpress
