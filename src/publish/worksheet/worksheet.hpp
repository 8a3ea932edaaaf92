#pragma once

#include "publish/edition.hpp"
#include "publish/supply.hpp"

namespace gridpress {

/// The pupils' sheets and the teacher's key.
void make_worksheet(const WorksheetSpec& worksheet, Edition& edition, Supply& supply);

}  // namespace gridpress
