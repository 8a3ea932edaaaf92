#pragma once

#include "publish/worksheet/class_set.hpp"

namespace gridpress {

/// A screen for each puzzle of the sheets, or for each answer, with the grid as high as the screen
/// and the words beside it.
std::vector<Page> draw_screens(const WorksheetSpec& worksheet, Edition& edition,
                               const std::vector<Sheet>& sheets, Role role);

}  // namespace gridpress
