#pragma once

#include "publish/worksheet/class_set.hpp"

namespace gridpress {

/// The teacher's key: a block of answers for each sheet, in the order given.
std::vector<Page> draw_key(const WorksheetSpec& worksheet, Edition& edition,
                           const std::vector<Sheet>& sheets);

}  // namespace gridpress
